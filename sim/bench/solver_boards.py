"""The puzzles on which the solver is timed, each as the text of its file."""

from collections.abc import Iterable
from random import Random

_ONE_SIDED = "pieces: one-sided-pentominoes\n"


def _drawn(width: int, height: int, holes: Iterable[tuple[int, int]]) -> str:
    gone = set(holes)
    rows = ["".join(".#"[(x, y) not in gone] for x in range(width)) for y in range(height)]
    return "\n".join(rows)


def _scattered_dominoes() -> str:
    """Forty holes of each colour, none beside another."""
    chance = Random(1)
    holes: list[tuple[int, int]] = []
    while len(holes) < 80:
        x, y = chance.randrange(32), chance.randrange(32)
        if (x + y) % 2 == len(holes) % 2 and all(abs(x - u) + abs(y - v) > 2 for u, v in holes):
            holes.append((x, y))
    return "pieces: dominoes\n" + _drawn(32, 32, holes)


RACES = {
    "10x6": "box: 10x6",
    "12x5": "box: 12x5",
    "15x4": "box: 15x4",
    "8x8 less its centre": _drawn(8, 8, [(3, 3), (3, 4), (4, 3), (4, 4)]),
    "8x8 less its corners": _drawn(8, 8, [(0, 0), (0, 7), (7, 0), (7, 7)]),
    "8x8 less four scattered cells": _drawn(8, 8, [(1, 1), (6, 2), (0, 5), (4, 7)]),
    "8x8 less four inner cells": _drawn(8, 8, [(2, 2), (2, 5), (5, 2), (5, 5)]),
    "9x7 less three cells": _drawn(9, 7, [(0, 0), (8, 3), (3, 6)]),
    "8x8, with a square tetromino": "pieces: pentominoes 4O\nbox: 8x8",
    "7x5, any seven pentominoes": "box: 7x5",
    "30x3 one-sided": _ONE_SIDED + "box: 30x3",
    "8x5, two sets of tetrominoes": "pieces: tetrominoes*2\nbox: 8x5",
    "8x7, two one-sided sets": "pieces: one-sided-tetrominoes*2\nbox: 8x7",
    "8x6 dominoes": "pieces: dominoes\nbox: 8x6",
    "8x7 dominoes": "pieces: dominoes\nbox: 8x7",
    "9x8 L trominoes": "pieces: 3L*\nbox: 9x8",
    "12x12 T tetrominoes": "pieces: 4T*\nbox: 12x12",
    "15x10 Y pentominoes": "pieces: 5Y*\nbox: 15x10",
    "Soma cube": "pieces: soma\nbox: 3x3x3",
    "3x3x4 dominoes": "pieces: dominoes\nbox: 3x3x4",
    "2x3x10": "box: 2x3x10",
    "2x5x6": "box: 2x5x6",
    "3x4x5": "box: 3x4x5",
}
# Each with its distinct tilings, and the most seconds and megabytes.
LONG_COUNTS = {
    "One-sided 18x5": (_ONE_SIDED + "box: 18x5", 686_628, 120, 2000),
    "One-sided 15x6": (_ONE_SIDED + "box: 15x6", 2_567_183, 600, 4000),
    "One-sided 10x9": (_ONE_SIDED + "box: 10x9", 10_440_433, 600, 4000),
}
# Each with the most seconds.
FINDS = {
    "15x15 by Y pentominoes": ("pieces: 5Y*45\nbox: 15x15", 10),
    "Dominoes on 32x32 less 80 cells": (_scattered_dominoes(), 1),
    "The hexominoes round a hole in 15x15": (
        "pieces: hexominoes\n" + _drawn(15, 15, [(x, y) for x in range(5, 10) for y in (6, 7, 8)]),
        None,
    ),
}
