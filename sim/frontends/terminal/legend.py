"""The keys, beside the picture."""

from .scene import COLUMNS, ROWS
from .sheet import Sheet

LEGEND_COLUMNS = 16
CASE, _KEY_CAP, _INK, _FAINT = 0x100C20, 0x40387A, 0xFFFFFF, 0xB0A8D8
_ARROWS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}
_KEYS = _ARROWS | {"A": "X", "B": "Z", "SELECT": "C", "START": "Enter"}

Keys = list[tuple[str, str]]
MENU_KEYS = [("Arrows", "move"), ("X Space", "A"), ("Z", "B"), ("Enter", "Start"), ("C", "Select")]
PUT_BACK_KEY = ("Esc", "put back")


def play_keys(buttons: dict[str, str]) -> Keys:
    """`buttons` gives, for each usual button, the one that the player has put in its place."""
    key = {usual: _KEYS[button] for usual, button in buttons.items()}
    return [
        (f"{key['LEFT']} {key['RIGHT']}", "move"),
        (key["DOWN"], "soft drop"),
        (f"{key['UP']} Space", "drop"),
        (key["A"], "turn right"),
        (key["B"], "turn left"),
        (key["SELECT"], "hold"),
        ("Enter", "pause"),
    ]


def draw_legend(sheet: Sheet, keys: Keys) -> None:
    sheet.paint(COLUMNS, 0, LEGEND_COLUMNS, ROWS * 2, CASE)
    for place, (key, action) in enumerate([*keys, ("Q", "quit")]):
        row = ROWS - 2 if place == len(keys) else 1 + place * 2
        sheet.write(COLUMNS + 1, row, f" {key} ", _INK, _KEY_CAP)
        sheet.write(COLUMNS + len(key) + 4, row, action, _FAINT, CASE)
