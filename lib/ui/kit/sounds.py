"""The sound effects: pairs of a MIDI note and its length in frames."""

from hal.speaker import BLIPS, TUNES

CURSOR = (BLIPS, bytes((84, 2)))
CONFIRM = (BLIPS, bytes((91, 6)))
BACK = (BLIPS, bytes((77, 6)))
READY = (TUNES, bytes((74, 4, 0, 2, 81, 8)))
SHIFT = (BLIPS, bytes((81, 1)))
TURN = (BLIPS, bytes((86, 1, 91, 1)))
HOLD = (BLIPS, bytes((76, 2, 83, 2, 79, 2)))
LOCK = (BLIPS, bytes((62, 2, 57, 2)))
HARD_DROP = (BLIPS, bytes((74, 1, 65, 1, 57, 1, 50, 3)))
CLEARS = (
    (TUNES, bytes((74, 3, 81, 6))),
    (TUNES, bytes((74, 3, 78, 3, 83, 6))),
    (TUNES, bytes((74, 3, 78, 3, 81, 3, 86, 7))),
    (TUNES, bytes((74, 3, 81, 3, 86, 3, 85, 2, 88, 3, 90, 3, 93, 12))),
)
RUMBLE = (TUNES, bytes((52, 2, 55, 2, 53, 2, 58, 5)))
SPIN = (TUNES, bytes((88, 2, 82, 2, 90, 2, 84, 2, 92, 2, 86, 2, 95, 8)))
LEVEL_UP = (TUNES, bytes((79, 4, 81, 4, 86, 4, 0, 2, 83, 4, 88, 4, 91, 12)))
WIN = (TUNES, bytes((74, 6, 81, 6, 78, 6, 86, 12, 83, 6, 88, 6, 85, 6, 90, 8, 93, 8, 98, 24)))
LOSE = (TUNES, bytes((77, 8, 72, 8, 74, 8, 68, 10, 65, 10, 0, 4, 62, 24)))
