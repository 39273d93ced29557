"""Golomb's construction: an L in the middle leaves each quarter of a square short of one cell."""

from __future__ import annotations

from core.tiling.moves import TURN_SHIFT, Y_SHIFT

_TURN_WITHOUT = b"\3\0\2\1"  # the L that leaves out each quarter, in reading order


def by_quarters(side: int, hole: tuple[int, int]) -> list[int]:
    """The moves for a square whose side is a power of two."""
    moves = []
    missing = [hole[1] << Y_SHIFT | hole[0]]  # one cell of each square of this size
    while side > 1:
        half = side >> 1
        smaller = []
        for cell in missing:
            middle = (cell & ~((side - 1) * 33)) + (half - 1) * 33
            quarter = (2 if cell >> Y_SHIFT & half else 0) + (1 if cell & half else 0)
            moves.append(_TURN_WITHOUT[quarter] << TURN_SHIFT | middle)
            for n in range(4 if half > 1 else 0):
                smaller.append(cell if n == quarter else middle + (n >> 1 << Y_SHIFT | n & 1))
        missing = smaller
        side = half
    return moves
