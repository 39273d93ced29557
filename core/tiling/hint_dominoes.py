"""Completes a position of dominoes, as a perfect matching between neighbouring cells."""

from __future__ import annotations

from core.tiling.moves import TURN_SHIFT, Y_SHIFT
from core.tiling.puzzle import area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.tiling.puzzle import Puzzle

# A cell is `(y + 1) << Y_SHIFT | x`.
# It holds 0 if it is not free, else the way to its mate, or _SINGLE.
_STEPS = (0, 1, 32, -32, -1)  # way and 5 - way are opposite
_SINGLE = 5


class Matching:
    has_given_up = False

    def __init__(self, puzzle: Puzzle) -> None:
        self.solution: list[int] | None = None
        self._puzzle = puzzle

    def complete(self, placed: list[int], rows: list[int]) -> Iterator[int]:
        """`rows` are the cells still free. Yields the work done.

        At its end `solution` holds `placed` and the rest, or is None if there is none.
        """
        puzzle = self._puzzle
        self.solution = None
        if area(puzzle.rows) > 2 * puzzle.kinds[0].supply:
            return
        yield 100 * len(rows)
        mates = bytearray(len(rows) + 2 << Y_SHIFT)
        ways = bytearray(len(mates))
        for y, row in enumerate(rows):
            for x in range(puzzle.width):
                mates[y + 1 << Y_SHIFT | x] = _SINGLE * (row >> x & 1)
            yield 60 + 16 * puzzle.width
        blank = bytes(ways)
        for y in range(1, len(rows) + 1):
            for start in range(y << Y_SHIFT, (y << Y_SHIFT) + puzzle.width):
                if mates[start] == _SINGLE:
                    ways[:] = blank
                    yield from _pair(start, mates, ways)
                    if mates[start] == _SINGLE:
                        return
            yield 60 + 10 * puzzle.width
        flat = puzzle.kinds[0].forms[0][1] & 1
        solution = placed[:]
        for y in range(len(rows)):
            for cell in range(y << Y_SHIFT, (y << Y_SHIFT) + puzzle.width):
                if 0 < mates[cell + 32] < 3:
                    solution.append((mates[cell + 32] - flat & 1) << TURN_SHIFT | cell)
            yield 60 + 22 * puzzle.width
        self.solution = solution


def _pair(start: int, mates: bytearray, ways: bytearray) -> Iterator[int]:
    """Shift dominoes along a chain from `start` to another single cell, if there is a chain."""
    queue = [start]
    end = 0
    for cell in queue:
        for way in range(1, 5):
            other = cell + _STEPS[way]
            if mates[other] and not ways[other]:
                ways[other] = way  # how each cell of the other colour was reached
                if mates[other] == _SINGLE:
                    end = end or other
                else:
                    queue.append(other + _STEPS[mates[other]])
        yield 170
        if end:
            break
    while end:
        way = ways[end]
        cell = end - _STEPS[way]
        mates[end] = 5 - way
        end = 0 if cell == start else cell + _STEPS[mates[cell]]
        mates[cell] = way
        yield 230 if cell == start else 80
