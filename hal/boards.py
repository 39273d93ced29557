"""The supported handhelds, by `board.board_id`. Pins are names in the `board` module.

keys       the button that each key stands for, in the scanner's order
key_pins   a pin a key, low when pressed; or
shift_pins clock, data and latch of a shift register, high when pressed
stick      x and y of an analog stick, in place of a d-pad
audio      the output's module and class, and its pins
gain       a pin that sets an amplifier's gain, and its level
amplifier  a pin that switches the speaker on when high
battery    an analog pin, and what the battery's voltage is divided by on its way there
screen     how to start a screen that the firmware has not, or not as we need it
lights     the NeoPixels' pin and their number
labels     what is printed on a button, where that differs from its name

Where no key is Select, A+B is.
"""

from __future__ import annotations

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SW_PINS = ("SW_UP", "SW_DOWN", "SW_LEFT", "SW_RIGHT", "SW_A", "SW_B", "SW_X", "SW_Y")
_D_PAD = ("BUTTON_UP", "BUTTON_DOWN", "BUTTON_LEFT", "BUTTON_RIGHT")

BOARDS: dict[str, dict[str, Any]] = {
    "pybadge": {
        "keys": (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
        "shift_pins": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
        "audio": ("audioio", "AudioOut", "SPEAKER"),
        "amplifier": "SPEAKER_ENABLE",
        "battery": ("A6", 2),
        "lights": ("NEOPIXEL", 5),
    },
    "pygamer": {
        "keys": (B, A, START, SELECT),
        "shift_pins": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
        "stick": ("JOYSTICK_X", "JOYSTICK_Y"),
        "audio": ("audioio", "AudioOut", "SPEAKER"),
        "amplifier": "SPEAKER_ENABLE",
        "battery": ("A6", 2),
        "lights": ("NEOPIXEL", 5),
    },
    "pimoroni_picosystem": {
        "keys": (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT),
        "key_pins": _SW_PINS,
        "audio": ("audiopwmio", "PWMAudioOut", "AUDIO"),
        "battery": ("BAT_SENSE", 3),
        "labels": {"Start": "X", "Select": "Y"},
    },
    "pajenicko_picopad": {  # no battery: it measures the supply, behind a diode
        "keys": (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT),
        "key_pins": _SW_PINS,
        "audio": ("audiopwmio", "PWMAudioOut", "AUDIO"),
        "labels": {"Start": "X", "Select": "Y"},
    },
    "ugame22": {
        "keys": (UP, DOWN, LEFT, RIGHT, A, B, START),
        "key_pins": _D_PAD + ("BUTTON_O", "BUTTON_X", "BUTTON_Z"),
        "audio": ("audiobusio", "I2SOut", "I2S_BCLK", "I2S_LRCLK", "I2S_DIN"),
        "gain": ("GAIN", True),
        "labels": {"A": "O", "B": "X", "Start": "Z", "Select": "O+X"},
    },
    "deshipu_ugame_s3": {  # no battery: its divider is not published
        "keys": (UP, DOWN, LEFT, RIGHT, A, B, START),
        "key_pins": _D_PAD + ("BUTTON_O", "BUTTON_X", "BUTTON_Z"),
        "audio": ("audiobusio", "I2SOut", "AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DATA"),
        "gain": ("AUDIO_GAIN", False),
        "labels": {"A": "O", "B": "X", "Start": "Z", "Select": "O+X"},
    },
    "tinycircuits_thumby_color": {
        "keys": (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT, SELECT),
        "key_pins": _D_PAD
        + ("BUTTON_A", "BUTTON_B", "BUTTON_MENU", "BUTTON_BUMPER_LEFT", "BUTTON_BUMPER_RIGHT"),
        "audio": ("audiopwmio", "PWMAudioOut", "SPEAKER"),
        "amplifier": "SPEAKER_ENABLE",
        "battery": ("VOLTAGE_MONITOR", 2),
        # The firmware dims the backlight with the speaker's timer: start anew, without dimming.
        "screen": {
            "chip": "gc9107", "size": (128, 128), "offset": (0, 0), "dimmable": False,
            "clock": "GPIO18", "data": "GPIO19", "dc": "GPIO16", "cs": "GPIO17", "reset": "GPIO4",
            "backlight": "GPIO7",
        },
        "labels": {"Start": "Menu", "Select": "Bumper"},
    },
}  # fmt: skip

UNKNOWN_BOARD = """Pocketomino does not know
the board %s.
Describe it in a file
named handheld.txt, or
add it to hal/boards.py.
See docs/boards.md."""
