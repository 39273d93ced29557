"""A square board's eight views, so that a book need hold a position in only one."""

from __future__ import annotations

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
        x = (move & 31) + (cell & 15)
        y = (move >> 5 & 31) + (cell >> 4)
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
    return kind << 13 | puzzle.kinds[kind].forms.index(form) << 10 | corner >> 4 << 5 | left
