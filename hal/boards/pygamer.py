"""The PyGamer."""

from core.buttons import SELECT, START, A, B

ENTRY = {
    "keys": (B, A, START, SELECT),
    "shift_pins": ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH"),
    "stick": ("JOYSTICK_X", "JOYSTICK_Y"),
    "audio": ("audioio", "AudioOut", "SPEAKER"),
    "amplifier": "SPEAKER_ENABLE",
    "battery": ("A6", 2),
    "lights": ("NEOPIXEL", 5),
}
