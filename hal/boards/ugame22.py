"""The uGame22."""

from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B

ENTRY = {
    "keys": (UP, DOWN, LEFT, RIGHT, A, B, START),
    "key_pins": (
        "BUTTON_UP",
        "BUTTON_DOWN",
        "BUTTON_LEFT",
        "BUTTON_RIGHT",
        "BUTTON_O",
        "BUTTON_X",
        "BUTTON_Z",
    ),
    "audio": ("audiobusio", "I2SOut", "I2S_BCLK", "I2S_LRCLK", "I2S_DIN"),
    "gain": ("GAIN", True),
    "labels": {"A": "O", "B": "X", "Start": "Z", "Select": "O+X"},
}
