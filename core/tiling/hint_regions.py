"""Rules a position out by the sizes of its separate regions."""

from __future__ import annotations

from core.tiling.bits import bit_counts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle

BIT_COUNTS = bit_counts(8)
_STEP = 1000


class Regions:
    """After `begin`, call `advance` until it returns 0, then read `gaps`. Nothing allocates."""

    def __init__(self, puzzle: Puzzle, margin: int) -> None:
        self.gaps = 0  # how many cells may still stay uncovered: below 0, the position is dead
        self._rest = [0] * (puzzle.height + 2 * margin)
        self._reach = self._rest[:]
        self._dots = [0] * margin + list(puzzle.dots) if puzzle.dots else None
        sizes = {kind.size for kind in puzzle.kinds}
        self._unit = self._largest = max(sizes)
        while sum([size % self._unit for size in sizes]):
            self._unit -= 1
        self._top = self._y = self._size = self._dotted = 0

    def begin(self, free: list[int], gaps: int) -> None:
        rest = self._rest
        reach = self._reach
        for y in range(len(free)):
            rest[y] = free[y]
            reach[y] = 0
        self.gaps = gaps
        self._top = self._y = self._size = self._dotted = 0

    def advance(self) -> int:
        """Returns the work done."""
        work = 0
        rest = self._rest
        while work < _STEP:
            if self._y:
                work += self._flood()
                continue
            waste = self._size % self._unit
            if self._dots:
                waste = max(waste, self._size - self._dotted * self._largest)
            self.gaps -= waste
            self._size = self._dotted = 0
            top = self._top
            while top < len(rest) and not rest[top]:
                top += 1
            self._top = top
            if top == len(rest) or self.gaps < 0:
                break
            self._reach[top] = rest[top] & -rest[top]
            self._y = top
            work += 110
        return work

    def _flood(self) -> int:
        """Take more rows of the present region out of the rest. At its end `_y` is 0."""
        rest = self._rest
        reach = self._reach
        dots = self._dots
        y = self._y
        size = 0
        work = 50
        while y and work < _STEP:
            row = rest[y]
            run = reach[y] & row
            if not run:
                y = y + 1 if reach[y] else 0
                work += 22
                continue
            joined = row & row >> 1
            run |= joined + (run & joined) ^ joined  # the carry runs to the right end
            stride = 1
            while run >> stride & joined & ~run:
                run |= run >> stride & joined
                joined &= joined >> stride
                stride <<= 1
                work += 20
            rest[y] = row ^ run
            reach[y - 1] |= run
            reach[y + 1] |= run
            dotted = run & dots[y] if dots else 0
            y += -1 if run & rest[y - 1] else 1
            while run:
                size += BIT_COUNTS[run & 255]
                run >>= 8
                work += 10
            while dotted:
                dotted &= dotted - 1
                self._dotted += 1
                work += 15
            work += 65
        self._y = y
        self._size += size
        return work
