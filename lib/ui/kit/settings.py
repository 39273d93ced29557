"""Where things stand in the save. A number keeps its meaning for good (docs/saves.md)."""

from __future__ import annotations

from core.buttons import NAMES
from core.handling import FIRST_SIZE, USUAL_HANDLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store

SETTINGS = 1  # the store's sections
FALLING = 2  # the suspended game
PUZZLE = 3  # a half-done one
TABLE = 5  # the half-played turn-based game
TABLE_RECORDS = 6
OWN_RECORDS = 7  # of the player's own games
TOTALS = 14
DRILLS_DONE = 15
GOALS_SEEN = 48
GENTLE_RECORDS = 49
ALBUM = 50
MADE = 51  # the editor's puzzles
LAST_PUZZLE = 55  # the section of the half-done puzzle that was saved last
PUZZLES = b"\x03\x38\x39\x3a\x3b\x3c"  # `PUZZLE`, and 56 to 60
WIDE_RECORDS = 16  # these three plus a falling game's number; this one is moved to the next
RECORDS = 96
BEST_REPLAYS = 128
MOST_GAMES = 32

# The settings are a byte each, at these places. The first seven are `core.handling`'s, and the
# catalogue assigns 29 to 44, 48 to 70 and 76 to 85 to the games' options.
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
MORE_HANDLING = 72  # two: the rest of `core.handling`'s
QUICK_RESTART = 74
LIVE_FIGURES = 75
UNSET = 255

NEVER = 0  # values of those two; between them is "where the game calls for it"
ALWAYS = 2

SIZE = 86
SUSPENDED = (FALLING, PUZZLE, TABLE)


def defaults() -> bytearray:
    usual = bytearray([UNSET] * SIZE)
    usual[:FIRST_SIZE] = USUAL_HANDLING[:FIRST_SIZE]
    usual[BUTTON_MAP:GHOST] = b"\0\1\2\3\4\5\6\7"
    usual[GHOST:LAST_GAME] = bytes((1, 5, 0, 30, 4, 3, 100, 60, 0, 0)) + b"AAA"
    usual[MORE_HANDLING : LIVE_FIGURES + 1] = USUAL_HANDLING[FIRST_SIZE:] + b"\1\1"
    return usual


def button_name(chosen: bytearray, action: int) -> str:
    """The button that acts as the one at this place, as `Canvas.name_buttons` takes it."""
    name = NAMES[chosen[BUTTON_MAP + action]]
    name = name[0] + name[1:].lower()
    return "{%s}" % name if name[0] in "ABS" else name


def half_done(store: Store) -> list[tuple[int, bytes]]:
    """The puzzles that are, each with its section. The one saved last comes first."""
    last = store.get(LAST_PUZZLE)
    keys = last + bytes([key for key in PUZZLES if key not in last])
    return [(key, store.get(key)) for key in keys if store.get(key)]
