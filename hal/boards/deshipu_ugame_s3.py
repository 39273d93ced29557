"""The uGame S3."""

from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B

ENTRY = {  # no battery: its divider is not published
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
    "audio": ("audiobusio", "I2SOut", "AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DATA"),
    "gain": ("AUDIO_GAIN", False),
    "labels": {"A": "O", "B": "X", "Start": "Z", "Select": "O+X"},
}
