"""Which four holes in an 8x8 square the twelve pentominoes cannot go round."""

from __future__ import annotations

from core.tiling.puzzle import area

# Up to symmetry, and with no region cut off, only these three. Each hole is y << 3 | x.
_HOPELESS = (b"\x02\x05\x10\x17", b"\x02\x10\x2f\x3d", b"\x03\x08\x0a\x18")


def obstacle(rows: list[int], holes: list[tuple[int, int]]) -> str:
    """Why there is no solution, or "" if there is one."""
    size = _odd_region(rows)
    if size:
        return "%d cells are cut off" % size if size > 1 else "1 cell is cut off"
    for symmetry in range(8):
        image = [y << 3 | x if symmetry & 4 else x << 3 | y for x, y in holes]
        mirror = (symmetry & 1) * 7 + (symmetry & 2) * 28
        cells = bytes(sorted([cell ^ mirror for cell in image]))
        if cells in _HOPELESS:
            return "No piece can fill that corner" if 3 in cells else "Two corners need the one P"
    return ""


def _odd_region(rows: list[int]) -> int:
    """The size of the smallest region that is no multiple of five, or 0."""
    free = [0] + rows + [0]
    sizes = []
    for top in range(1, 9):
        while free[top]:
            region = [0] * 10
            region[top] = free[top] & -free[top]
            before: list[int] = []
            while region != before:
                before = region[:]
                for y in range(1, 9):
                    row = region[y]
                    grown = row | row << 1 | row >> 1 | region[y - 1] | region[y + 1]
                    region[y] = grown & free[y]
            free = [free[y] ^ region[y] for y in range(10)]
            size = area(region)
            if size % 5:
                sizes.append(size)
    return min(sizes) if sizes else 0
