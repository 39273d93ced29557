"""Prepares a scan's options as the arrays that the kernel of Algorithm X reads."""

from collections import deque

import numpy as np

from ..problem import bits
from ..scan import Scan
from . import tight_kernel as kernel
from .runs import Run, Task
from .words import Words, as_words

_TASKS = 400
_WORK_A_PAUSE = 1 << 17
_PLENTY = 1 << 20


class TightSearch:
    """The items are the cells, the problem's counters, and one for the kinds that have none."""

    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        problem = scan.problem
        self._options = [option for options in scan.starting for option in options]
        self.moves = [move for _, _, move in self._options]
        kinds = {counter.one: n for n, counter in enumerate(problem.counters)}
        self._items = items = scan.end + len(kinds) + 1
        self._width = width = -(-len(self._options) // 256) * 4 or 4
        self._item_words = -(-items // 64)
        self._rows = np.zeros((len(self._options), kernel.ITEMS + self._item_words), np.uint64)
        self._columns = [0] * items  # each item's options
        for number, (cells, need, _) in enumerate(self._options):
            kind = kinds.get(need, len(kinds))
            own = [scan.positions[bit] for bit in problem.spots[cells]]
            self._rows[number, : kernel.CELLS + len(own)] = [kind, len(own), *own]
            own.append(scan.end + kind)
            self._rows[number, kernel.ITEMS :] = as_words(
                sum([1 << n for n in own]), self._item_words
            )
            for item in own:
                self._columns[item] |= 1 << number
        numbers = np.arange(width * 64, dtype=np.uint64)
        self._table = np.concatenate([*(as_words(c, width) for c in self._columns), numbers])

    def _state(self, free: int, used: int) -> tuple[int, int, int]:
        """The options alive, the items open, and the tightest of those."""
        scan = self._scan
        problem = scan.problem
        alive, items = (1 << len(self._options)) - 1, []
        for item, cell in enumerate(scan.cells):
            if cell & free:
                items.append(item)
            else:
                alive &= ~self._columns[item]
        for item, (counter, taken) in enumerate(
            zip(problem.counters, problem.taken(used)), scan.end
        ):
            if taken == counter.supply:
                alive &= ~self._columns[item]
            elif counter.supply == counter.least == 1:
                items.append(item)
        tightest = min(items, key=lambda item: (self._columns[item] & alive).bit_count())
        return alive, sum([1 << item for item in items]), tightest

    def tasks(self) -> list[Task]:
        problem = self._scan.problem
        waiting = deque(
            Task(problem.board ^ cells, problem.unused + need, ways)
            for (cells, need, _), ways in self._scan.openings
        )
        while 0 < len(waiting) < _TASKS and waiting[0].free:
            free, used, ways = waiting.popleft()
            alive, _, tightest = self._state(free, used)
            for number in bits(alive & self._columns[tightest]):
                cells, need, _ = self._options[number]
                waiting.append(Task(free ^ cells, used + need, ways))
        return list(waiting)

    def run(self, free: int, used: int) -> Run:
        problem = self._scan.problem
        cells, width, start = self._scan.end, self._width, len(self._table)
        alive, items, tightest = self._state(free, used)
        # Each narrower table is at most half as large, and each step adds a state.
        arena = np.empty(start * 2 + (cells + 16) * width, np.uint64)
        arena[:start], arena[start : start + width] = self._table, as_words(alive, width)
        frames = np.zeros((cells + 1, kernel.OPEN + self._item_words), np.uint64)
        frames[0, :4] = 0, start, width, tightest
        frames[0, kernel.OPEN :] = as_words(items, self._item_words)
        counts = zip(problem.counters, problem.taken(used), strict=True)
        supplies = [(c.supply - taken, c.supply - max(c.least, 0)) for c, taken in counts]
        kinds = np.array([*supplies, (_PLENTY, _PLENTY)], np.uint64)

        def go_on(cursor: Words, out: Words) -> int:
            return kernel.search(
                self._rows, cells, kinds, arena, frames, cursor, _WORK_A_PAUSE, out
            )

        return go_on
