"""A puzzle as long integers: one holds a set of cells, another the pieces used so far."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from core.tiling.hint_pieces import ease
from core.tiling.kinds import form_width
from core.tiling.puzzle import Puzzle, area
from core.tiling.sums import sums

Option = tuple[int, int, int]  # its cells, what it adds to `used`, its move
Place = tuple[int, int, int]  # x, y and the layer

GAP = -1  # the move that leaves a cell uncovered
MOST_PLACEMENTS = 300000


class TooLarge(ValueError):
    """The placements alone would take too much memory."""


class Shape(NamedTuple):
    """A piece in one turn. The kind of a gap is `GAP`."""

    offsets: list[int]
    corners: int  # where it fits
    need: int
    kind: int
    turn: int


class Counter(NamedTuple):
    one: int  # its unit in `used`
    supply: int
    least: int
    carry: int  # the bit above it


def bits(cells: int) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        cells ^= lowest
        yield lowest.bit_length() - 1


class Problem:
    """A cell is bit `x + y * stride + layer * plane`. An empty column keeps the rows apart, and an
    empty row the layers. A flat puzzle's `plane` is 0.

    `used` has a counter for each kind that can run out. It is all ones when the last piece is
    taken, so one piece too many carries into a bit of `overdrawn`, and one test checks all kinds.
    Adding `top_up` carries into the bits of `due` for the kinds that are used often enough.
    """

    def __init__(self, puzzle: Puzzle, pause: Callable[[], None] = lambda: None) -> None:
        self.puzzle = puzzle
        self.pause = pause  # called between the steps of a long set-up
        self.stride = puzzle.width + 1
        self.plane = self.stride * (puzzle.depth + 1) * puzzle.is_solid
        self.board = self.cells_of(puzzle.rows)
        self.unused = self.overdrawn = self.top_up = self.due = 0
        self.counters: list[Counter] = []
        self.shapes: list[Shape] = []
        cells = area(puzzle.rows)
        needed = cells - puzzle.gaps
        supplies = [(kind.size, kind.supply) for kind in puzzle.kinds]
        spare = sum([size * supply for size, supply in supplies]) - needed
        # Awkward pieces are tried first: what they leave has the most tilings.
        for number, kind in sorted(enumerate(puzzle.kinds), key=lambda each: ease(each[1])):
            most = min(kind.supply, needed // kind.size)
            if most and (kind.least or most < needed // kind.size):
                least = max(kind.least, kind.supply - spare // kind.size)
                self._add_shapes(number, self._counter(most, min(least, most)))
            elif most:
                self._add_shapes(number, 0)
        if puzzle.gaps:
            self.shapes.append(Shape([0], self.board, self._counter(*[puzzle.gaps] * 2), GAP, 0))
        placements = sum([shape.corners.bit_count() for shape in self.shapes])
        if placements > MOST_PLACEMENTS:
            raise TooLarge(
                f"{placements:,} ways to place a piece; the limit is {MOST_PLACEMENTS:,}"
            )
        self.options: list[Option] = []
        self.spots: dict[int, list[int]] = {}  # the bits of each option's cells
        for shape in self.shapes:
            for corner in bits(shape.corners):
                self.options.append(option := self.option(shape, corner))
                self.spots[option[0]] = [corner + offset for offset in shape.offsets]
        self._areas = sums([*supplies, (1, puzzle.gaps)], cells)

    def bit(self, x: int, y: int) -> int:
        """Of a cell as the puzzle gives it."""
        return x + (y + y // self.puzzle.depth) * self.stride

    def place(self, bit: int) -> Place:
        y, x = divmod(bit, self.stride)
        layer, y = divmod(y, self.puzzle.depth + 1)
        return x, y, layer

    def cells_of(self, rows: Sequence[int]) -> int:
        return sum([row << self.bit(0, y) for y, row in enumerate(rows)])

    def cells_at(self, cells: Iterable[tuple[int, int]]) -> int:
        return sum([1 << self.bit(x, y) for x, y in cells])

    def _counter(self, supply: int, least: int) -> int:
        """Adds one to `used`, and returns its unit."""
        one = 1 << self.overdrawn.bit_length()
        carry = one << supply.bit_length()
        self.unused += carry - (supply + 1) * one
        self.overdrawn |= carry
        self.counters.append(Counter(one, supply, least, carry))
        if least > 0:
            self.top_up += (supply - least + 1) * one
            self.due |= carry
        return one

    def _add_shapes(self, number: int, need: int) -> None:
        puzzle = self.puzzle
        kind = puzzle.kinds[number]
        self.pause()
        for turn in kind.turns:
            form = kind.forms[turn]
            offsets = [(c >> 8) * self.plane + (c >> 4 & 15) * self.stride + (c & 15) for c in form]
            is_low = max([cell >> 4 & 15 for cell in form]) < puzzle.depth
            corners = -(is_low and form_width(form) <= puzzle.width)
            for offset in offsets:
                corners &= self.board >> offset
            shape = Shape(offsets, corners, need, number, turn)
            if puzzle.dots or puzzle.banned:
                for corner in bits(corners):
                    if not puzzle.fits(self.option(shape, corner)[2], puzzle.rows):
                        corners ^= 1 << corner
            if corners:
                self.shapes.append(shape._replace(corners=corners))

    def option(self, shape: Shape, corner: int) -> Option:
        offsets, _, need, kind, turn = shape
        y, x = divmod(corner, self.stride)
        y -= y // (self.puzzle.depth + 1)
        move = GAP if kind == GAP else self.puzzle.move(kind, turn, x, y)
        return sum([1 << offset for offset in offsets]) << corner, need, move

    def taken(self, used: int) -> list[int]:
        """How many pieces each counter has counted."""
        return [(used - self.unused) % carry // one for one, _, _, carry in self.counters]

    def is_enough(self, used: int) -> bool:
        """Whether every piece that has to be used is."""
        return not self.due & ~(used + self.top_up)

    def sides(self, cells: int) -> list[int]:
        """The cells, moved one step in each direction."""
        steps = (1, self.stride, self.plane) if self.plane else (1, self.stride)
        return [cells << step for step in steps] + [cells >> step for step in steps]

    def spread(self, seeds: int, free: int) -> int:
        """The free cells that are joined to the seeds."""
        stride, plane = self.stride, self.plane
        while True:
            grown = seeds | seeds << 1 | seeds >> 1 | seeds << stride | seeds >> stride
            if plane:
                grown |= seeds << plane | seeds >> plane
            grown &= free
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
