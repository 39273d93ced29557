"""The level below `easy`, for a game whose opponent has none of its own: it moves by lot."""

from __future__ import annotations

from core.table.thinker import Thinker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MOVES_A_SLICE = 40
_LARGEST_LOT = 30000


class Opponent(Thinker):
    def think(self) -> Iterator[None]:
        for count, move in enumerate(self.game.legal_moves(), 1):
            if not self.chance.below(min(count, _LARGEST_LOT)):
                self.move = move
            if count % _MOVES_A_SLICE == 0:
                yield
