"""Finds the move that lost a game of two in which the last to move wins, if it can prove one."""

from __future__ import annotations

from core.table.thinker import Sliced
from core.tiling.moves import NOT_LAID, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from core.table.grid import Grid

_SLICE = 10000  # about microseconds on a board
_MOST_SLICES = 300
_MOST_BITS = 30
_MOST_PLACES = 150
_SLOTS = 167


class TurningPoint(Sliced):
    """After `find`: move `number` threw a won game away, and `better` would have kept it won.

    It works back from the end, so every later position of the loser's has been proved lost.
    """

    number = better = -1

    def __init__(self, game: Grid) -> None:
        super().__init__(_SLICE)
        self._game = game

    def find(self) -> Iterator[None]:
        for slices, _ in enumerate(self._work_back()):
            if slices == _MOST_SLICES:
                return
            yield

    def _work_back(self) -> Iterator[None]:
        game = self._game
        trial = type(game)(game.recipe)  # type: ignore[call-arg]
        for number in range(len(game.moves) - 2, -1, -2):
            if game.moves[number] & NOT_LAID:
                return
            yield
            trial.rewind()
            for move in game.moves[:number]:
                if self.is_due(700):
                    yield
                trial.record(move)
            bits: dict[int, int] = {}
            moves, mine = yield from self._places(trial, bits)
            trial.seat ^= 1
            theirs = (yield from self._places(trial, bits))[1]
            if len(bits) > _MOST_BITS or max(len(mine), len(theirs)) > _MOST_PLACES:
                return
            place = yield from self._winning(mine, theirs)
            if place >= 0:
                self.number = number
                self.better = moves[place]
                return

    def _places(
        self, trial: Grid, bits: dict[int, int]
    ) -> Generator[None, None, tuple[list[int], list[int]]]:
        """The mover's moves, and a mask of each: a bit for each cell, and for a last piece."""
        moves: list[int] = []
        masks = []
        for piece in trial.turned_pieces():
            if self.is_due(1100):
                yield
            for move in trial.places(piece) if len(moves) <= _MOST_PLACES else ():
                if self.is_due(500):
                    yield
                used = [y * 32 + x for x, y in trial.cells(move)]
                used += [-1 - kind_of(move)] * (trial.hands[trial.seat][kind_of(move)] == 1)
                mask = 0
                for thing in used:
                    mask |= 1 << bits.setdefault(thing, len(bits)) % _MOST_BITS
                moves.append(move)
                masks.append(mask)
        return moves, masks

    def _winning(self, mine: list[int], theirs: list[int]) -> Generator[None, None, int]:
        """The place of a move that wins, or -1. The line is a list: a board has little stack."""
        solved = [0] * _SLOTS  # what is used in a position; negative if its mover loses
        line = [(0, mine, theirs)]
        tried = [0]
        while True:
            used, mine, theirs = line[-1]
            if self.is_due(200 + 12 * (len(mine) + len(theirs))):
                yield
            if tried[-1] < len(mine):
                mask = mine[tried[-1]]
                tried[-1] += 1
                known = solved[(used | mask) % _SLOTS]
                if known == used | mask:
                    continue
                if known != -(used | mask):
                    replies = [other for other in theirs if not other & mask]
                    line.append((used | mask, replies, [own for own in mine if not own & mask]))
                    tried.append(0)
                    continue
            else:  # lost, so the move that led here wins
                solved[used % _SLOTS] = -used
                line.pop()
                tried.pop()
                if not line:
                    return -1
            if len(line) == 1:
                return tried[0] - 1
            used = line.pop()[0]
            tried.pop()
            solved[used % _SLOTS] = used
