"""Deals that take a search to solve come from a table, each record in eight symmetries.

A record has a byte for each piece or bare cell, in the reading order of their first cells:
`(kind * 8 + turn) + span * dot`. `span` is one more than eight times the kinds, and `span - 1` is
a bare cell. `dot` counts from 1 along the piece's cells, or is 0. Zeros pad the record.
"""

from __future__ import annotations

from core.tiling.moves import kind_of, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.puzzle import Puzzle

    Reader = Callable[[str, int, int], bytes]  # a file's name, an offset and a length

RECORD_BYTES = 18


def read_record(table: str, number: int, read: Reader) -> bytes:
    record = read(table, (number >> 3) * RECORD_BYTES, RECORD_BYTES)
    if len(record) < RECORD_BYTES:
        raise ValueError(table + " is cut short")
    return record


def deal_from_table(puzzle: Puzzle, record: bytes, number: int) -> None:
    """Sets the solution on a whole square. Bare cells are gaps if there are dots, else holes."""
    side = puzzle.width
    span = len(puzzle.kinds) * 8 + 1
    free = puzzle.rows[:]
    dots = [0] * side
    bare = []
    moves = []
    at = 0
    for first in range(side * side):
        y, x = divmod(first, side)
        if not free[y] >> x & 1:
            continue
        dot, form = divmod(record[at], span)
        at += 1
        cells = [(x, y)]
        if form < span - 1:
            kind, turn = divmod(form, 8)
            move = pack(kind, turn, x - puzzle.kinds[kind].forms[turn][0], y)
            puzzle.toggle(move, free)
            cells = puzzle.cells(move)
        cells = image(cells, number, side - 1)
        if dot:
            dots[cells[dot - 1][1]] |= 1 << cells[dot - 1][0]
        if form < span - 1:
            moves.append(move_over(puzzle, kind_of(move), cells))
        else:
            bare.append(cells[0])
    puzzle.solution = moves
    if any(dots):
        puzzle.dots = dots
        puzzle.gaps = len(bare)
    else:
        for x, y in bare:
            puzzle.rows[y] ^= 1 << x


def move_over(puzzle: Puzzle, kind: int, cells: list[tuple[int, int]]) -> int:
    """The move that lays this kind on these cells; ValueError if it has another shape."""
    left = min(cells)[0]
    top = min([y for _, y in cells])
    form = bytes(sorted([y - top << 4 | x - left for x, y in cells]))
    return puzzle.move(kind, puzzle.kinds[kind].forms.index(form), left, top)


def image(cells: list[tuple[int, int]], symmetry: int, last: int) -> list[tuple[int, int]]:
    cells = [(last - x if symmetry & 1 else x, last - y if symmetry & 2 else y) for x, y in cells]
    return [(y, x) for x, y in cells] if symmetry & 4 else cells
