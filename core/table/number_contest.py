"""Each player in turn fills a grid of their own. A full row or column scores its number."""

from __future__ import annotations

from core.rng import Generator
from core.table.grid import Grid
from core.table.turns import ALL_PLAYED
from core.tiling.moves import NOT_LAID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DONE = NOT_LAID  # the move that ends a seat's turn; the screen makes it when time is up
SIDE = 10


class Game(Grid):
    """`grids` holds each seat's empty cells."""

    def __init__(self, recipe: dict[str, str]) -> None:
        chance = Generator(int(recipe["seed"]))
        self.row_numbers = chance.shuffled(range(1, SIDE + 1))
        self.column_numbers = chance.shuffled(range(1, SIDE + 1))
        super().__init__(recipe, SIDE, "4I*2 4O*2 4T*2 4L*2 4J*2 4S*2 4Z*2", False)

    def reset(self) -> None:
        super().reset()
        self.grids = [list(self.puzzle.rows) for _ in range(self.seats)]
        self.free = self.grids[self.seat]
        self._waiting = self.seats

    def is_legal(self, move: int) -> bool:
        return move == DONE or super().is_legal(move)

    def legal_moves(self) -> Iterator[int]:
        yield from super().legal_moves()
        yield DONE

    def apply(self, move: int) -> int:
        if move != DONE:
            super().apply(move)
            return self.seat
        self._waiting -= 1
        seat = (self.seat + 1) % self.seats
        self.free = self.grids[seat]
        return seat

    def find_ending(self) -> int:
        return 0 if self._waiting else ALL_PLAYED

    def full_lines(self, seat: int) -> int:
        """Bit y for a row, and bit 10 + x for a column."""
        lines = gaps = 0
        for y, row in enumerate(self.grids[seat]):
            gaps |= row
            lines |= (not row) << y
        return lines | (~gaps & (1 << SIDE) - 1) << SIDE

    def scores(self) -> list[int]:
        numbers = list(enumerate(self.row_numbers + self.column_numbers))
        lines = [self.full_lines(seat) for seat in range(self.seats)]
        return [sum([number for n, number in numbers if full >> n & 1]) for full in lines]
