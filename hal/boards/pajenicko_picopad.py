"""The Picopad."""

from core.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

ENTRY = {  # no battery: it measures the supply, behind a diode
    "keys": (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT),
    "key_pins": ("SW_UP", "SW_DOWN", "SW_LEFT", "SW_RIGHT", "SW_A", "SW_B", "SW_X", "SW_Y"),
    "audio": ("audiopwmio", "PWMAudioOut", "AUDIO"),
    "labels": {"Start": "X", "Select": "Y"},
}
