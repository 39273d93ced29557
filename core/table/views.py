"""A square board's eight views, so that a book need hold a position in only one."""

from __future__ import annotations

from core.tiling.moves import PLACE_MASK, Y_SHIFT, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle

MIRROR = 1  # a view's bits, in the order in which they apply
UPSIDE_DOWN = 2
TRANSPOSED = 4


def viewed_move(puzzle: Puzzle, move: int, view: int) -> int:
    """The move as it lies in that view. Its mirror image may be another kind of piece."""
    left = last = puzzle.width - 1
    cells = []
    for cell in puzzle.form(move):
        x = (move & PLACE_MASK) + (cell & 15)
        y = (move >> Y_SHIFT & PLACE_MASK) + (cell >> 4)
        x = last - x if view & MIRROR else x
        y = last - y if view & UPSIDE_DOWN else y
        cells.append(x << 4 | y if view & TRANSPOSED else y << 4 | x)
        left = min(left, cells[-1] & 15)
    cells.sort()
    corner = cells[0] & 0xF0 | left
    form = bytes([cell - corner for cell in cells])
    kind = 0
    while form not in puzzle.kinds[kind].forms:
        kind += 1
    return pack(kind, puzzle.kinds[kind].forms.index(form), left, corner >> 4)
