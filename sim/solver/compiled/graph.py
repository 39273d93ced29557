"""The borders that a scan passes through, whatever pieces it has used, and the steps between them.

There are far fewer borders than states, so which pieces fit is worked out once for many states.
"""

from concurrent.futures import Executor
from functools import partial

import numpy as np

from ..scan import Scan
from . import graph_kernel as kernel
from .scan_tables import ScanTables
from .words import Halves, Words

Links = tuple[Halves, Halves]  # where each node's start; and each one's other node and option

_MOST_EDGES = 100 << 20  # of 12 bytes
_MOST_WAITING = 8 << 20  # steps: past that, the graph is sure to grow too large
_STEPS_A_PART = 1 << 20


class TooWide(Exception):
    """The graph, or its tables, would take too much memory."""


class Graph:
    """It has only the nodes on a way from the empty board to the full one, numbered by their
    level: the cells that are covered. Those of level n start at `firsts[n]`.

    A pinned piece is an edge like any other, with the weight of its opening.
    """

    def __init__(self, pinned: Scan, pool: Executor) -> None:
        weights = {option: ways for option, ways in pinned.openings if option[0]}
        options = list(dict.fromkeys([o for each in pinned.starting for o in each] + list(weights)))
        self.scan = scan = Scan(pinned.problem, pinned.order, options)
        self._tables = ScanTables(scan)
        self.reach = max([cells.bit_count() for cells, _, _ in options], default=1)
        rules = [
            (
                option[1],
                weights.get(option, 1),
                scan.due[scan.start_of(option) + 1] if option[0] else 0,
            )
            for option in self._tables.options
        ]
        self.rules = np.array(rules, np.uint64).reshape(-1, 3)
        levels, batches = self._explore(pool)
        is_live = (levels == scan.end).astype(np.uint8)
        kept = [np.zeros((0, 3), np.uint32)]
        while batches:
            batch = batches.pop()
            kept.append(batch[: kernel.drop_dead_ends(batch, is_live)].copy())
        nodes = np.flatnonzero(is_live)
        numbers = np.zeros(len(levels), np.uint32)
        numbers[nodes[np.argsort(levels[nodes], kind="stable")]] = np.arange(len(nodes))
        self.firsts = [0, *np.bincount(levels[nodes], minlength=scan.end + 1).cumsum().tolist()]
        edges = np.concatenate(kept)
        del kept
        for end in (kernel.SOURCE, kernel.TARGET):
            edges[:, end] = numbers[edges[:, end]]
        links = pool.map(partial(_links, edges, len(nodes)), (kernel.TARGET, kernel.SOURCE))
        self.inward, self.outward = links

    def level(self, first: int, last: int | None = None) -> Halves:
        stop = min(first if last is None else last, self.scan.end) + 1
        return np.arange(self.firsts[first], self.firsts[stop], dtype=np.uint32)

    def _explore(self, pool: Executor) -> tuple[Words, list[Halves]]:
        """Every node's level, and the edges into each position."""
        scan = self.scan
        waiting: list[list[Words]] = [[] for _ in range(scan.end + 1)]
        windows = np.zeros((1, 2), np.uint64)
        levels, batches = [], []
        nodes = 0
        for position in range(scan.end + 1):
            scan.problem.pause()
            if position:
                steps = np.concatenate([np.zeros((0, 3), np.uint64), *waiting[position]])
                waiting[position] = []
                slots = np.zeros(2 << len(steps).bit_length(), np.uint32)
                windows = np.empty((len(steps), 2), np.uint64)
                batches.append(np.empty((len(steps), 3), np.uint32))
                windows = windows[: kernel.merge(steps, nodes, slots, windows, batches[-1])]
            taken = np.bitwise_count(windows).astype(np.uint16)
            levels.append(taken[:, 0] + taken[:, 1] + np.uint16(position))
            if position < scan.end and scan.starting[position]:
                size = _STEPS_A_PART // len(scan.starting[position]) + 1
                expand = partial(self._expanded, position, windows, nodes, size)
                starts = range(0, len(windows), size)
                for groups in (pool.map if len(starts) > 1 else map)(expand, starts):
                    for later, steps in groups:
                        waiting[later].append(steps)
            nodes += len(windows)
            in_wait = sum([len(steps) for each in waiting for steps in each])
            if in_wait > _MOST_WAITING or sum(map(len, batches)) > _MOST_EDGES:
                raise TooWide
        return np.concatenate(levels), batches

    def _expanded(
        self, position: int, windows: Words, first_node: int, size: int, start: int
    ) -> list[tuple[int, Words]]:
        """The steps from some of the windows, by the position that they lead to."""
        windows = windows[start : start + size]
        room = len(windows) * len(self.scan.starting[position])
        laters, steps = np.empty(room, np.uint16), np.empty((room, 3), np.uint64)
        arrays = self._tables.arrays
        laters = laters[
            : kernel.expand(*arrays, position, windows, first_node + start, laters, steps)
        ]
        reached = np.flatnonzero(np.bincount(laters)).tolist()
        return [(later, steps.take(np.flatnonzero(laters == later), 0)) for later in reached]


def _links(edges: Halves, nodes: int, end: int) -> Links:
    starts = np.bincount(edges[:, end], minlength=nodes + 1).cumsum(dtype=np.uint32)
    links = np.empty((len(edges), 2), np.uint32)
    kernel.gather(edges, end, starts, links)
    return starts, links


def linked(links: Links, nodes: Halves) -> Halves:
    """The nodes at the other end of these nodes' links. Some come more than once."""
    starts, others = links
    first = starts[nodes].astype(np.int64)
    counts = starts[nodes + 1] - first
    places = np.repeat(first - (counts.cumsum() - counts), counts) + np.arange(counts.sum())
    found: Halves = others[places, 0]
    return found
