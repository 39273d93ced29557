"""Where things stand in the save. A number keeps its meaning for good (docs/saves.md)."""

from __future__ import annotations

from core.buttons import NAMES
from core.handling import USUAL_HANDLING

SETTINGS = 1  # the store's sections
FALLING = 2  # the suspended game
PUZZLE = 3  # the half-done one
TABLE = 5  # the half-played turn-based game
TABLE_RECORDS = 6
OWN_RECORDS = 7  # of the player's own games
RECORDS = 16  # plus a falling game's number

# The settings are a byte each, at these places. The first seven are `core.handling`'s, and the
# catalogue assigns 29 to 44 and 48 to 70 to the games' options.
BUTTON_MAP = 7  # eight: for each button as games know it, the place of the one that acts as it
GHOST = 15
PREVIEWS = 16
PATTERNS = 17
COUNTDOWN = 18  # frames for each of 3, 2 and 1
EFFECTS = 19
MUSIC = 20
BRIGHTNESS = 21  # percent
DIM_AFTER = 22  # seconds; 0 is never
LIGHTS = 23
METER = 24
INITIALS = 25  # three
LAST_GAME = 28
COUNTER = 45  # of a book's solutions; shown unless 0
RACERS = 46
LAST_SUSPENDED = 47  # a place in `SUSPENDED`
PAPER_LEARNED = 71  # 1 once the lessons of paper blocks were finished or skipped
UNSET = 255

SIZE = 72
SUSPENDED = (FALLING, PUZZLE, TABLE)


def defaults() -> bytearray:
    usual = USUAL_HANDLING + b"\0\1\2\3\4\5\6\7" + bytes((1, 5, 0, 30, 4, 3, 100, 60, 0, 0))
    return bytearray(usual + b"AAA" + bytes([UNSET]) * (SIZE - LAST_GAME))


def button_name(chosen: bytearray, action: int) -> str:
    """The button that acts as the one at this place, as `Canvas.name_buttons` takes it."""
    name = NAMES[chosen[BUTTON_MAP + action]]
    name = name[0] + name[1:].lower()
    return "{%s}" % name if name[0] in "ABS" else name
