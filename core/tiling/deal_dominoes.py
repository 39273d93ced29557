"""Gomory's construction: two holes of different colours cut a loop into paths of even length."""

from __future__ import annotations

from core.tiling.moves import pack


def along_loop(holes: list[tuple[int, int]]) -> list[int]:
    """The moves for an 8x8 board. The loop snakes down columns 1-7 and returns up column 0."""
    loop = [(7 - n if y % 2 else n + 1, y) for y in range(8) for n in range(7)]
    loop += [(0, 7 - n) for n in range(8)]
    start = loop.index(holes[0])
    path = loop[start + 1 :] + loop[:start]
    path.remove(holes[1])
    moves = []
    for n in range(0, len(path), 2):
        x, y = min(path[n], path[n + 1])
        is_upright = path[n][0] == path[n + 1][0]
        moves.append(pack(0, int(is_upright), x, y))
    return moves
