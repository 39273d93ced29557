"""Completes a position by backtracking. docs/hints.md describes the method."""

from __future__ import annotations

from core.tiling.hint_corners import Corners
from core.tiling.hint_moves import MERIT, MOVE, Moves
from core.tiling.hint_regions import Regions
from core.tiling.moves import KIND_MASK, KIND_SHIFT, PLACE_MASK, TURN_SHIFT, Y_SHIFT
from core.tiling.puzzle import area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from core.tiling.puzzle import Puzzle

_STEP = 800
_GAP = 0x7FE000  # as a move's kind: the cell stays uncovered
_SLACKS = ((5, 4), (10, 8), (10, 12))  # narrow passes: from so many pieces up, so much slack
_ENDGAME = 4  # pieces: ranking so few costs more than it saves
_MOST_SCARCE = 20  # pieces: with more to lay, solutions abound
_SUSPECT = 4  # nodes that may fail under a position before its regions are checked
_MOST_FORMS = 84  # the tables of more would not fit the heap
_ENDLESS = 0x3FFFFFFF
_MOST_CHOICES = 384  # the stack has room for those of one more cell


class Search:
    has_given_up = False  # it found nothing, but had left kinds out

    def __init__(self, puzzle: Puzzle, stack: list[Any]) -> None:
        self.solution: list[int] | None = None
        self._puzzle = puzzle
        self._stack = stack
        self._free = [0] * (puzzle.height + 4)
        self._corners = Corners(self._free)
        self._supplies = [0] * len(puzzle.kinds)
        self._moves = Moves(puzzle, self._free, self._supplies)
        self._regions = Regions(puzzle, 2)
        self._is_cut = False  # the last pass left something untried

    def complete(self, placed: list[int], rows: list[int]) -> Iterator[int]:
        """`rows` are the cells still free. Yields the work done.

        At its end `solution` holds `placed` and the rest, or is None if there is none.
        """
        puzzle = self._puzzle
        self.solution = None
        supplies = [kind.supply for kind in puzzle.kinds]
        for move in placed:
            supplies[move >> KIND_SHIFT] -= 1
        forms = 0
        self.has_given_up = False
        for n, kind in enumerate(puzzle.kinds):
            forms += len(kind.turns) * (supplies[n] > 0)
            if forms > _MOST_FORMS and supplies[n] and not kind.least:
                supplies[n] = 0
                self.has_given_up = True
        need = area(rows) - puzzle.gaps
        self._supplies[:] = supplies
        if need == 0 and not self._moves.owed(-1):
            self.solution = placed
        yield 1000 + 12 * len(placed) + 100 * len(rows) + 60 * len(supplies)
        sizes = bytes([kind.size for kind in puzzle.kinds])  # a list has room to spare
        if not 0 < need <= sum([size * supplies[n] for n, size in enumerate(sizes)]):
            return
        self._free[2:-2] = rows
        self._regions.begin(self._free, puzzle.gaps)
        while work := self._regions.advance():
            yield work
        if self._regions.gaps < 0:
            return
        pieces = need // max(sizes)
        is_plentiful = pieces > min(_MOST_SCARCE, 3 * len(sizes))
        corners = self._corners
        corners.begin(pieces > _MOST_SCARCE)
        slacks = [] if is_plentiful else [slack for least, slack in _SLACKS if pieces >= least]
        merits = [-9999] * (need + 1 if slacks else 0)  # the best seen, by cells still to cover
        yield from self._moves.prepare(is_plentiful)
        nodes = need + (60 if is_plentiful else 1900)
        self._is_cut = True
        while self._is_cut and self.solution is None:
            self._free[2:-2] = rows
            self._supplies[:] = supplies
            slack = slacks.pop(0) if slacks else 0
            yield from self._descend(corners, need, sizes, merits, slack, nodes)
            if is_plentiful:  # start afresh soon, and differently
                corners.prefers_tips = not corners.prefers_tips
                self._moves.luck = (self._moves.luck * 75 + 74) % 127
                nodes += nodes >> 3
            elif not slacks:  # the full search is too long to start again
                nodes = _ENDLESS
        if self.solution:
            self.solution = placed + self.solution

    def _descend(
        self,
        corners: Corners,
        need: int,
        sizes: bytes,
        merits: list[int],
        slack: int,
        nodes: int,
    ) -> Iterator[int]:
        """One pass. A narrow one skips positions that lag the best seen by over `slack` merit."""
        free = self._free
        supplies = self._supplies
        moves = self._moves
        regions = self._regions
        gaps = self._puzzle.gaps
        endgame = _ENDGAME * max(sizes)
        found = moves.found
        all_masks = moves.masks
        # For each level, None and then its choices that have not failed, with the one made last.
        stack = self._stack
        top = -1  # a list that grew and shrank would need a new gap each time
        settled: list[int] = []  # choices made at levels that the stack has dropped
        smallest = min(sizes)
        entered = [0] * (need // smallest + 1)  # `nodes` at each level whose regions are unchecked
        merit = 0
        work = 300
        self._is_cut = False
        while nodes:
            nodes -= 1
            entered[need // smallest] = nodes
            cell = corners.tightest()
            work += corners.work + 60
            if top + 2 >= len(stack):
                stack += (None, None)
            top += 1
            stack[top] = None
            if smallest == 1 or not corners.is_alone:
                work += moves.list_at(cell, need, need > endgame)
                while moves.is_busy:
                    yield work
                    work = moves.list_at(cell, need, need > endgame)
            if gaps:
                top += 1
                stack[top] = _GAP | cell - 64
            if found:
                if slack and need > endgame and merit > merits[need]:
                    merits[need] = merit
                stack[top + 1 : top + 1 + len(found)] = found
                top += len(found)
                del found[:]
                work += 40
                if top >= _MOST_CHOICES:
                    yield work
                    work = 1200
                    self._is_cut = True
                    top -= _drop_oldest(stack, settled)
            else:
                corners.blame(cell)
                work += 35
            while True:
                if work > _STEP:
                    yield work
                    work = 50
                choice = stack[top]
                if choice is None:  # all have failed: undo the choice of the level above
                    if not top:
                        return
                    choice = stack[top - 1]
                    top -= 2
                    sign = -1
                else:
                    sign = 1
                x = choice & PLACE_MASK
                y = (choice >> Y_SHIFT & PLACE_MASK) + 2
                if choice & _GAP == _GAP:
                    free[y] ^= 1 << x
                    gaps -= sign
                else:
                    n = choice >> KIND_SHIFT & KIND_MASK
                    after = need - sign * sizes[n]
                    if slack:
                        gain = sign * (choice >> MERIT)
                        if sign > 0 and merit + gain < merits[after] - slack:
                            self._is_cut = True
                            top -= 1
                            work += 70
                            continue
                        merit += gain
                    need = after
                    supplies[n] -= sign
                    for mask in all_masks[n][choice >> TURN_SHIFT & 7]:
                        free[y] ^= mask << x
                        y += 1
                work += 105
                if sign > 0:
                    break
                if stack[top] is not None and entered[need // smallest] - nodes > _SUSPECT:
                    entered[need // smallest] = 0
                    regions.begin(free, gaps)
                    yield work + 10 * len(free) + 150
                    work = 0
                    while more := regions.advance():
                        yield more
                    while regions.gaps < 0 and stack[top] is not None:
                        top -= 1
            if not need:
                yield work
                made = settled + _made(stack, top + 1) + [stack[top]]
                yield 10 * (top + 2)
                self.solution = [move & MOVE for move in made if move & _GAP != _GAP]
                yield 15 * len(made)
                return
        self._is_cut = True


def _made(stack: list[Any], stop: int) -> list[int]:
    return [stack[n - 1] for n in range(1, stop) if stack[n] is None]


def _drop_oldest(stack: list[Any], settled: list[int]) -> int:
    """Bound the memory: make the first choices final. Returns how many entries went."""
    keep = _MOST_CHOICES // 4
    while stack[keep] is not None:
        keep -= 1
    settled += _made(stack, keep + 1)
    del stack[:keep]
    stack.extend(bytes(keep))
    return keep
