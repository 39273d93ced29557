"""Writes the tables of deals that core/tiling/deal_table.py reads.

A seeded generator alone decides the dots and holes. The solver only adds a solution, and a record
that is already right is kept, so a code always means the same.
"""

from collections.abc import Iterator

from core.rng import Generator
from core.tiling.deal_holes import obstacle
from core.tiling.deal_table import RECORD_BYTES, deal_from_table, image, read_record
from core.tiling.moves import kind_of, turn_of
from core.tiling.puzzle import Puzzle

from .entries import Entry
from .findings import first_solution, solves

Cells = list[tuple[int, int]]

RECORDS = 1250  # in eight symmetries: one for each code
_DOTS = 12
_MOST_GAPS = 9  # a record has no room for more


def _draws(side: int, count: int) -> Iterator[Cells]:
    """Random sets of cells, of which no two images are the same."""
    generator = Generator(count)
    seen: set[frozenset[tuple[int, int]]] = set()
    while True:
        unused = [(x, y) for y in range(side) for x in range(side)]
        cells = [unused.pop(generator.below(len(unused))) for _ in range(count)]
        images = {frozenset(image(cells, symmetry, side - 1)) for symmetry in range(8)}
        if len(images) == 8 and not images & seen:
            seen |= images
            yield cells


def _masks(cells: Cells, side: int) -> list[int]:
    return [sum(1 << x for x, y in cells if y == row) for row in range(side)]


def _record(puzzle: Puzzle) -> bytes:
    span = len(puzzle.kinds) * 8 + 1
    parts = [(puzzle.cells(move), kind_of(move) * 8 + turn_of(move)) for move in puzzle.solution]
    covered = {cell for cells, _ in parts for cell in cells}
    square = [(x, y) for y in range(puzzle.height) for x in range(puzzle.width)]
    parts += [([cell], span - 1) for cell in square if cell not in covered]
    record = bytearray()
    for cells, form in sorted(parts, key=lambda part: square.index(part[0][0])):
        dotted = [n for n, (x, y) in enumerate(cells, 1) if puzzle.dots and puzzle.dots[y] >> x & 1]
        record.append(form + span * sum(dotted))
    return bytes(record.ljust(RECORD_BYTES, b"\0"))


def _shipped(entry: Entry, table: bytes, index: int) -> Puzzle | None:
    puzzle = entry.puzzle()
    try:
        record = read_record(entry.dealer, index * 8, lambda _, at, n: table[at : at + n])
        deal_from_table(puzzle, record, index * 8)
    except (ValueError, IndexError):
        return None
    return puzzle if solves(puzzle, puzzle.solution) else None


def _with_fewest_gaps(puzzle: Puzzle) -> Puzzle | None:
    """Each smaller number of gaps is ruled out by a search to the end."""
    for puzzle.gaps in range(0, _MOST_GAPS + 1 if puzzle.dots else 1, 3):  # noqa: B020
        puzzle.solution = first_solution(puzzle)
        if puzzle.solution:
            return puzzle
    return None


def deal_table(entry: Entry, shipped: bytes) -> bytes:
    side = len(entry.board)
    draws = _draws(side, entry.holes or _DOTS)
    records: list[bytes] = []
    while len(records) < RECORDS:
        cells = next(draws)
        puzzle = entry.puzzle()
        if entry.holes:
            puzzle.rows = [
                row ^ holes for row, holes in zip(puzzle.rows, _masks(cells, side), strict=True)
            ]
            if obstacle(puzzle.rows, cells):
                continue
        else:
            puzzle.dots = _masks(cells, side)
        solved = _shipped(entry, shipped, len(records))
        if not solved or (solved.rows, solved.dots) != (puzzle.rows, puzzle.dots):
            solved = _with_fewest_gaps(puzzle)
        if solved:
            records.append(_record(solved))
    return b"".join(records)
