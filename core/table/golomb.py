"""Golomb's game: one set of pentominoes on a chessboard, and the last to move wins."""

from __future__ import annotations

from core.rng import Generator
from core.table.grid import Grid
from core.tiling.moves import NOT_LAID, kind_of, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

OPEN = 0  # the recipe's `hold`
DRAFT = 1
CARDS = 2
TWO = 0  # its `table`; teams have four seats
TEAMS = 1
EACH = 2
PIECES = 12


class Game(Grid):
    """While the `pool` has any, a move picks one: `NOT_LAID | pack(kind)`."""

    def __init__(self, recipe: dict[str, str]) -> None:
        self.hold = int(recipe.get("hold", OPEN))
        self.table = int(recipe.get("table", TWO))
        super().__init__(recipe, 8, "5F 5I 5L 5N 5P 5T 5U 5V 5W 5X 5Y 5Z", True)

    def reset(self) -> None:
        super().reset()
        self.pool = [int(self.hold == DRAFT)] * PIECES
        if self.hold == OPEN:
            self.hands = [self.hands[0]] * self.seats  # one list, shared
            return
        self.hands = [[0] * PIECES for _ in range(self.seats)]
        if self.hold == CARDS:
            for n, kind in enumerate(Generator(self.option("seed", 0)).shuffled(range(PIECES))):
                self.hands[n % self.seats][kind] = 1

    def is_legal(self, move: int) -> bool:
        return move in self._picks() if 1 in self.pool else super().is_legal(move)

    def legal_moves(self) -> Iterator[int]:
        return iter(self._picks()) if 1 in self.pool else super().legal_moves()

    def apply(self, move: int) -> int:
        if not move & NOT_LAID:
            return super().apply(move)
        kind = kind_of(move)
        self.pool[kind] = 0
        self.hands[self.seat][kind] = 1
        return (self.seat + (1 in self.pool)) % self.seats  # who picks last moves first

    def winners(self) -> list[int]:
        last = (self.seat - 1) % self.seats
        return sorted([last, last ^ 2]) if self.table == TEAMS else [last]

    def points(self) -> list[int]:
        if self.table != EACH:
            return super().points()
        points = [5] * self.seats
        points[self.seat] = 0
        points[self.seat - 1] = 10
        return points

    def _picks(self) -> list[int]:
        return [NOT_LAID | pack(kind) for kind in range(PIECES) if self.pool[kind]]
