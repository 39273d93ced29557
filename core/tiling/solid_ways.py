"""The ways in which a solid piece can fill one cell."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle


def ways_over(puzzle: Puzzle, kind: int, x: int, y: int, free: list[int]) -> list[int]:
    """The moves that fit and cover that cell. Those that lie lowest come first."""
    depth = puzzle.depth
    layers = puzzle.height // depth
    layer, row = divmod(y, depth)
    found = []
    for turn, form in enumerate(puzzle.kinds[kind].forms):
        for anchor in form:
            left = x - (anchor & 15)
            top = row - (anchor >> 4 & 15)
            bottom = layer - (anchor >> 8)
            if left | top | bottom < 0 or bottom + (form[-1] >> 8) >= layers:
                continue
            height = 0
            for cube in form:
                v = top + (cube >> 4 & 15)
                z = bottom + (cube >> 8)
                if v >= depth or not free[z * depth + v] >> left + (cube & 15) & 1:
                    break
                height += z
            else:
                found.append((height, puzzle.move(kind, turn, left, bottom * depth + top)))
    return [move for _, move in sorted(found)]
