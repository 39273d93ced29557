"""A puzzle with pieces on it, as a card's picture (docs/box.md)."""

from __future__ import annotations

from core.tiling.moves import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.tiling.puzzle import Puzzle

_FIRST_LETTER = 65
_COMMON_SHADES = 12


def picture_of(puzzle: Puzzle, moves: Sequence[int]) -> str:
    """Pieces of one kind get different shades, since letters are all that parts them."""
    rows = [bytearray([b".-"[row >> x & 1] for x in range(puzzle.width)]) for row in puzzle.rows]
    counts = [0] * len(puzzle.kinds)
    for move in moves:
        shade = puzzle.shade(move)
        if counts[kind_of(move)] and len(counts) > 1:
            shade = (shade + counts[kind_of(move)] * 5) % _COMMON_SHADES
        counts[kind_of(move)] += 1
        for x, y in puzzle.cells(move):
            rows[y][x] = _FIRST_LETTER + shade
    lines = [row.decode() for row in rows]
    depth = puzzle.depth
    return "/".join(["|".join(lines[y : y + depth]) for y in range(0, len(lines), depth)])
