"""The PyBadge, PyBadge LC and EdgeBadge."""

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

ENTRY = {
    "keys": (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
    "shift_pins": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    "audio": ("audioio", "AudioOut", "SPEAKER"),
    "amplifier": "SPEAKER_ENABLE",
    "battery": ("A6", 2),
    "lights": ("NEOPIXEL", 5),
}
