"""The Thumby Color."""

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

ENTRY = {
    "keys": (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT, SELECT),
    "key_pins": (
        "BUTTON_UP",
        "BUTTON_DOWN",
        "BUTTON_LEFT",
        "BUTTON_RIGHT",
        "BUTTON_A",
        "BUTTON_B",
        "BUTTON_MENU",
        "BUTTON_BUMPER_LEFT",
        "BUTTON_BUMPER_RIGHT",
    ),
    "audio": ("audiopwmio", "PWMAudioOut", "SPEAKER"),
    "amplifier": "SPEAKER_ENABLE",
    "battery": ("VOLTAGE_MONITOR", 2),
    # The firmware dims the backlight with the speaker's timer: start anew, without dimming.
    "screen": {
        "chip": "gc9107",
        "size": (128, 128),
        "offset": (0, 0),
        "baud": 80_000_000,
        "timer": "SPEAKER",
        "clock": "GPIO18",
        "data": "GPIO19",
        "dc": "GPIO16",
        "cs": "GPIO17",
        "reset": "GPIO4",
        "backlight": "GPIO7",
    },
    "labels": {"Start": "Menu", "Select": "Bumper"},
}
