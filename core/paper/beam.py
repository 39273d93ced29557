"""A search for one well's best play, which keeps only the tidiest stacks after each piece."""

from __future__ import annotations

from core.paper.well import CLEARED, KIND_SHIFT, PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.paper.judge import Judge
    from core.paper.well import Well
    from core.rng import Generator

SLICE = 30  # work in one step: a drop tried is 1

_CLEAR = 6  # a row cleared is worth so much mess
_KEEPING = 1  # work
_SPREADING = 2
_NO_LIMIT = 1 << 20


class Beam:
    """`moves` is the best play found, and clears `rows`. With `is_exact`, none clears more."""

    def __init__(self, well: Well, judge: Judge, chance: Generator) -> None:
        self._well = well
        self._judge = judge
        self._chance = chance
        self.rows = -1
        self.moves: list[int] = []
        self.is_exact = False

    def search(self, start: bytes, pieces: bytes, width: int, is_all: bool) -> Iterator[None]:
        """If the pieces are all that will come, it improves on any earlier search of them.

        Otherwise the best play is the one that gets furthest, and leaves the tidiest stack.
        """
        well = self._well
        judge = self._judge
        stacks = [start]
        paths = [b""]  # each move less its kind
        totals = [0]  # of rows cleared
        self.is_exact = True
        work = 0
        for depth, kind in enumerate(pieces):
            left = len(pieces) - depth - 1
            is_ending = is_all and left < well.width
            costs: list[int] = []
            parents = zip(stacks, paths, totals)
            totals = []
            stacks = []
            paths = []
            limit = _NO_LIMIT
            for stack, path, total in parents:
                rows = well.spread(stack)
                luck = self._chance.below(256)
                work += _SPREADING
                for outcome in well.outcomes(stack, kind, rows):
                    work += 1
                    if work >= SLICE:
                        work = 0
                        yield
                    cleared = total + (outcome >> CLEARED)
                    if is_all and cleared > self.rows:
                        self._keep(cleared, path + bytes([outcome & PLACE]), pieces)
                    cost = judge.mess(rows) - cleared * _CLEAR << 2 | luck * outcome >> 3 & 3
                    if cost >= limit:
                        self.is_exact = False
                        continue
                    work += _KEEPING
                    after = well.settled(rows)
                    if after in stacks:
                        continue
                    if is_ending:
                        work += _KEEPING
                        most = cleared + judge.most_rows(after, left)
                        if most <= self.rows:
                            continue
                    place = _place_for(cost, costs)
                    costs.insert(place, cost)
                    stacks.insert(place, after)
                    paths.insert(place, path + bytes((outcome & PLACE,)))
                    totals.insert(place, cleared)
                    if len(costs) > width:
                        self.is_exact = False
                        limit = costs.pop()
                        stacks.pop()
                        paths.pop()
                        totals.pop()
            if not paths:
                return
            if not is_all:
                self._keep(totals[0], paths[0], pieces)

    def _keep(self, rows: int, path: bytes, pieces: bytes) -> None:
        self.rows = rows
        self.moves = [kind << KIND_SHIFT | move for kind, move in zip(pieces, path)]


def _place_for(cost: int, costs: list[int]) -> int:
    low = 0
    high = len(costs)
    while low < high:
        middle = low + high >> 1
        if costs[middle] <= cost:
            low = middle + 1
        else:
            high = middle
    return low
