"""A puzzle as long integers: one holds a set of cells, another the pieces used so far."""

from collections.abc import Callable, Iterator, Sequence

from core.tiling.kinds import form_width
from core.tiling.moves import Y_SHIFT
from core.tiling.puzzle import Puzzle, area
from core.tiling.sums import sums

Option = tuple[int, int, int]  # its cells, what it adds to `used`, its move
# A piece in one turn: its bits, the corners where it fits, and the rest of its option at bit 0.
Shape = tuple[list[int], int, int, int]

GAP = -1  # the move that leaves a cell uncovered
MOST_PLACEMENTS = 300000


class TooLarge(ValueError):
    """The placements alone would take too much memory."""


def bits(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        cells ^= lowest
        yield lowest.bit_length() - 1


class Problem:
    """Cell (x, y) is bit `y * stride + x`; an empty column keeps the rows apart.

    `used` has a counter for each kind that can run out. It is all ones when the last piece is
    taken, so one piece too many carries into a bit of `overdrawn`, and one test checks all kinds.
    """

    def __init__(self, puzzle: Puzzle, pause: Callable[[], None] = lambda: None) -> None:
        self.puzzle = puzzle
        self.pause = pause  # called between the steps of a long set-up
        self.stride = puzzle.width + 1
        self.board = self.cells_of(puzzle.rows)
        self.unused = self.overdrawn = 0
        self.counters: list[tuple[int, int]] = []  # each one's unit, and the supply
        self.required: list[int] = []  # the counters that every tiling fills
        self.shapes: list[Shape] = []
        cells = area(puzzle.rows)
        needed = cells - puzzle.gaps
        supplies = [(kind.size, kind.supply) for kind in puzzle.kinds]
        spare = sum([size * supply for size, supply in supplies]) - needed
        for number, (size, supply) in enumerate(supplies):
            if supply:
                is_plenty = supply >= needed // size
                self._add_shapes(number, 0 if is_plenty else self._counter(supply, spare < size))
        if puzzle.gaps:
            self.shapes.append(([0], self.board, self._counter(puzzle.gaps, True), GAP))
        placements = sum([shape[1].bit_count() for shape in self.shapes])
        if placements > MOST_PLACEMENTS:
            raise TooLarge(
                f"{placements:,} ways to place a piece; the limit is {MOST_PLACEMENTS:,}"
            )
        self.options = [
            self.option(offsets, corner, need, move)
            for offsets, corners, need, move in self.shapes
            for corner in bits(corners)
        ]
        self._areas = sums([*supplies, (1, puzzle.gaps)], cells)

    def cells_of(self, rows: Sequence[int]) -> int:
        return sum([row << y * self.stride for y, row in enumerate(rows)])

    def _counter(self, supply: int, is_required: bool) -> int:
        """Adds one to `used`, and returns its unit."""
        one = 1 << self.overdrawn.bit_length()
        full = (one << supply.bit_length()) - one
        self.unused += full - supply * one
        self.overdrawn |= full + one
        self.counters.append((one, supply))
        if is_required:
            self.required.append(full)
        return one

    def _add_shapes(self, number: int, need: int) -> None:
        puzzle = self.puzzle
        kind = puzzle.kinds[number]
        for turn in kind.turns:
            form = kind.forms[turn]
            offsets = [(cell >> 4) * self.stride + (cell & 15) for cell in form]
            move = puzzle.move(number, turn, 0, 0)
            corners = -1 if form_width(form) <= puzzle.width else 0
            for offset in offsets:
                corners &= self.board >> offset
            if puzzle.dots or puzzle.banned:
                for corner in bits(corners):
                    if not puzzle.fits(self.option(offsets, corner, need, move)[2], puzzle.rows):
                        corners ^= 1 << corner
            if corners:
                self.shapes.append((offsets, corners, need, move))

    def option(self, offsets: list[int], corner: int, need: int, move: int) -> Option:
        y, x = divmod(corner, self.stride)
        return sum([1 << offset for offset in offsets]) << corner, need, move | y << Y_SHIFT | x

    def weight(self, used: int) -> int:
        """How many tilings one stands for: a pinned piece writes this above the counters."""
        return used >> self.overdrawn.bit_length() or 1

    def spread(self, seeds: int, free: int) -> int:
        """The free cells that are joined to the seeds."""
        stride = self.stride
        while True:
            grown = (seeds | seeds << 1 | seeds >> 1 | seeds << stride | seeds >> stride) & free
            if grown == seeds:
                return seeds
            seeds = grown

    def regions(self, free: int) -> Iterator[int]:
        while free:
            region = self.spread(free & -free, free)
            free ^= region
            yield region

    def may_fill(self, free: int) -> bool:
        """Whether each region has an area that some pieces add up to."""
        return all(self._areas[region.bit_count()] for region in self.regions(free))
