"""Runs the scan's kernel from any state, and keeps the memo that all runs share."""

from threading import Lock

import numpy as np

from ..scan import Scan
from ..sweep import Sweep
from . import scan_kernel as kernel
from .runs import Run, Task
from .scan_tables import ScanTables
from .words import STORED, Words, as_words

_TASKS = 1000
_WORK_A_PAUSE = 1 << 20
_ENDGAME_PIECES = 6  # searching so few is quicker than fetching their entry from memory
_LEAST_ENTRIES, _MOST_ENTRIES = 1 << 15, 1 << 25  # of 32 bytes


class ScanSearch:
    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        self._tables = tables = ScanTables(scan)
        self.moves = [move for _, _, move in tables.options]
        smallest = min([len(shape.offsets) for shape in scan.problem.shapes])
        all_differ = all(kind.supply <= 1 for kind in scan.problem.puzzle.kinds)  # few states recur
        endgame = max(0, scan.end - _ENDGAME_PIECES * (1 + all_differ) * smallest)
        self._arguments = (*tables.arrays, tables.top_up, endgame)
        self._memo = np.zeros((_LEAST_ENTRIES, 4), np.uint64)
        self._stored = 0
        self._growing = Lock()

    def tasks(self) -> list[Task]:
        part = Sweep(self._scan, lambda _: self._scan.problem.pause()).first_states(_TASKS)
        return [Task(free, used, ways) for _, free, table in part for used, ways in table.items()]

    def run(self, free: int, used: int) -> Run:
        scan, tables = self._scan, self._tables
        problem = scan.problem
        position = next(n for n, cell in enumerate(scan.cells) if cell & free)
        ahead = scan.cells[position : position + 128]
        window = sum([1 << n for n, cell in enumerate(ahead) if not cell & free])
        counts = zip(problem.counters, problem.taken(used), strict=True)
        used = tables.unused + sum([tables.units[counter.one] * count for counter, count in counts])
        frames = np.zeros((scan.end + 1, kernel.CHOSEN + 1), np.uint64)
        frames[0, :4] = as_words(position | window << 64 | used << 192, 4)
        frames[0, kernel.ROW] = tables.places[position, kernel.FIRST_ROW]

        def go_on(cursor: Words, out: Words) -> int:
            status = kernel.search(*self._arguments, self._memo, frames, cursor, _WORK_A_PAUSE, out)
            self._note_stored(int(cursor[STORED]))
            cursor[STORED] = 0
            return status

        return go_on

    def _note_stored(self, entries: int) -> None:
        """A large memo is slow to clear and to reach, so it grows only as it fills."""
        with self._growing:
            self._stored += entries
            if self._stored > len(self._memo) < _MOST_ENTRIES:
                self._stored = 0
                self._memo = np.zeros((len(self._memo) * 4, 4), np.uint64)
