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


def moves_drawn(puzzle: Puzzle, picture: str) -> list[int]:
    """The other way round, for a flat puzzle whose pieces all differ in shade."""
    moves = []
    stride = puzzle.width + 1
    for number, kind in enumerate(puzzle.kinds):
        places = []
        at = picture.find(chr(_FIRST_LETTER + kind.shade))
        while at >= 0:
            places.append(at)
            at = picture.find(picture[at], at + 1)
        if places:
            left = min([at % stride for at in places])
            top = places[0] // stride
            form = bytes([at // stride - top << 4 | at % stride - left for at in places])
            moves.append(puzzle.move(number, kind.forms.index(form), left, top))
    return moves
