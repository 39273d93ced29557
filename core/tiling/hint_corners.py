"""Chooses the cell that a search covers next: a tight one, and one that has given trouble."""

from __future__ import annotations

from core.tiling.bits import BIT_NUMBERS
from core.tiling.moves import Y_SHIFT

_RECENT = 10  # extra weight of the cell that failed last
_HEAVIEST = 240


class Corners:
    """Cells are `y << Y_SHIFT | x`. The first and last two of the rows `free` are empty."""

    def __init__(self, free: list[int]) -> None:
        self.work = 0
        self.is_alone = False  # the cell last chosen has no free neighbour
        self._free = free
        self._marks = free[:]
        self._weights = bytearray(32 * len(free))

    def begin(self, sweeps: bool) -> None:
        self.prefers_tips = True
        # Sweeping a large board from the left keeps what remains in one piece.
        row = bytes([31 - x for x in range(32)]) if sweeps else bytes(32)
        for at in range(0, len(self._weights), 32):
            self._weights[at : at + 32] = row
        self._failed = 0
        self._weights[0] = _RECENT

    def blame(self, cell: int) -> None:
        """Nothing fits there."""
        weights = self._weights
        weights[cell] += weights[cell] < _HEAVIEST
        if not self.is_alone:
            weights[self._failed] -= _RECENT
            weights[cell] += _RECENT
            self._failed = cell

    def tightest(self) -> int:
        """A lone cell; or else the heaviest corner, or tip if tips are preferred.

        A corner has no two opposite neighbours free, and a tip only one neighbour.
        """
        free = self._free
        marks = self._marks
        stop = len(free) - 2
        first_tip = up = 0
        row = free[2]
        work = 45
        for y in range(2, stop):
            down = free[y + 1]
            if row:
                right = row & row >> 1
                left = right << 1
                tight = row & ~(left & right | up & down)
                tips = tight & ~((left | right) & (up | down))
                if tips:
                    lone = tips & ~(left | right | up | down)
                    if lone:
                        self.is_alone = True
                        self.work = work + 9 * y
                        return y << Y_SHIFT | BIT_NUMBERS[(lone & -lone) % 37]
                    if self.prefers_tips and not first_tip:
                        first_tip = y
                marks[y] = tips if first_tip else tight
                work += 34
            else:
                marks[y] = 0
            up = row
            row = down
        weights = self._weights
        best = cell = -1
        for y in range(first_tip or 2, stop):
            row = marks[y]
            while row:
                bit = row & -row
                row ^= bit
                other = y << Y_SHIFT | BIT_NUMBERS[bit % 37]
                if weights[other] > best:
                    best = weights[other]
                    cell = other
                work += 22
        self.is_alone = False
        self.work = work + 14 * stop
        return cell
