"""The ways to reach each node of the graph from one end of the board, by the pieces used."""

from collections.abc import Generator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from threading import local

import numpy as np

from . import graph_kernel as kernel
from .graph import Graph, TooWide, linked
from .words import Halves, Words

_ENTRIES_A_PART = 1 << 20
_NODES_A_PART = 1 << 13
_NO_TABLES = np.zeros((0, 2), np.uint64)
_room = local()  # each thread's scratch arrays


class Side:
    """Every node up to `level` has its table. With a `modulus`, the ways are remainders."""

    def __init__(self, graph: Graph, pool: Executor, is_forward: bool, modulus: int) -> None:
        self._graph = graph
        self._pool = pool
        self._modulus = modulus
        problem = graph.scan.problem
        self._links = graph.inward if is_forward else graph.outward
        self.level, self.step = (0, 1) if is_forward else (graph.scan.end, -1)
        self._rules = graph.rules * np.array([1, 1, is_forward], np.uint64)
        whole = sum([counter.one * counter.supply for counter in problem.counters])
        masks = problem.overdrawn, problem.top_up, (problem.unused * 2 + whole) % (1 << 64)
        self._masks = np.array(masks, np.uint64)
        self.tables = np.zeros((graph.firsts[-1], 2), np.uint64)
        first = np.array([[problem.unused, np.float64(1).view(np.uint64)]], np.uint64)
        self.tables[0 if is_forward else -1] = first.ctypes.data, 1
        self.blocks = {self.level: [first]}  # the memory that `tables` points into, by level
        self._held = [1] * (graph.reach + 1)  # the entries after each level

    def entries(self) -> int:
        return self._held[-1]

    def growth(self) -> float:
        """Of its entries, over the last piece's worth of levels."""
        return self._held[-1] / max(1, self._held[-1 - self._graph.reach])

    def advance(self, most_entries: int) -> None:
        nodes = self._graph.level(self.level + self.step)
        blocks = self._make(nodes, most_entries)
        self.level += self.step
        self.blocks[self.level] = blocks
        self.blocks.pop(self.level - self.step * self._graph.reach, None)
        self._held.append(sum([len(block) for each in self.blocks.values() for block in each]))

    def lend(self, nodes: Halves, last_level: int, most_entries: int) -> list[Words]:
        """Makes the tables of those nodes, up to that level, and all that they need.

        They last as long as the blocks that it returns.
        """
        graph = self._graph
        is_wanted = np.zeros(len(self.tables), bool)
        is_wanted[nodes] = True
        groups = []
        for level in range(last_level, self.level, -self.step):
            first, stop = graph.firsts[level : level + 2]
            groups.append((np.flatnonzero(is_wanted[first:stop]) + first).astype(np.uint32))
            is_wanted[self.sources(groups[-1])] = True
        blocks: list[Words] = []
        for group in reversed(groups):
            blocks += self._make(group, most_entries - sum(map(len, blocks)))
        return blocks

    def sources(self, nodes: Halves) -> Halves:
        return linked(self._links, nodes)

    def join(self, nodes: Halves, other: "Side") -> list[float]:
        """Shares of the tilings that step from this side's tables to the other's at these nodes."""
        return [float(block.view(np.float64)[0]) for block in self._pulled(nodes, other.tables)]

    def _make(self, nodes: Halves, most_entries: int) -> list[Words]:
        blocks = []
        with closing(self._pulled(nodes, _NO_TABLES)) as made:
            for block in made:
                blocks.append(block)
                most_entries -= len(block)
                if most_entries < 0:
                    raise TooWide
        return blocks

    def _pulled(self, nodes: Halves, facing: Words) -> Generator[Words, None, None]:
        most = max(len(nodes) // _NODES_A_PART, self.entries() * 4 // _ENTRIES_A_PART)
        parts = np.array_split(nodes, min(len(nodes), most) + 1)
        pull = partial(self._pull, facing)
        if len(parts) == 1:
            yield from pull(nodes)
            return
        jobs = [self._pool.submit(pull, part) for part in parts]
        try:
            for job in jobs:
                self._graph.scan.problem.pause()
                yield from job.result()
        finally:  # no job may outlive the blocks that it reads
            for job in [job for job in jobs if not job.cancel()]:
                job.exception()

    def _pull(self, facing: Words, nodes: Halves) -> list[Words]:
        blocks = []
        result = np.array([0, _ENTRIES_A_PART], np.float64)
        while len(nodes):
            if result[1] > len(getattr(_room, "out", ())):
                _room.out = np.empty((int(result[1]), 2), np.uint64)
                _room.slots = np.empty(len(_room.out) * 4, np.uint32)
            done = kernel.pull(
                *(nodes, *self._links, self._rules, self.tables, facing, self._masks),
                *(self._modulus, _room.slots, _room.out, result),
            )
            if len(facing):
                blocks.append(result[:1].view(np.uint64).copy())
            else:
                blocks.append(_room.out[: int(result[0])].copy())
                self.tables[nodes[:done], kernel.ADDRESS] += np.uint64(blocks[-1].ctypes.data)
            nodes = nodes[done:]
        return blocks
