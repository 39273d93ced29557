"""Counts over the graph of borders, from both ends until they meet.

The tables grow towards the middle of the board and beyond, so meeting there spares the largest.
Where those in the middle do not fit in memory, they are made and joined a slice at a time.
"""

import math
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from itertools import count

import numpy as np

from ..scan import WHOLE, Scan
from .graph import Graph, TooWide
from .side import Side

Progress = Callable[[int], None]

_KEPT_ENTRIES = 45 << 20  # of 16 bytes, in whole levels
_MOST_ENTRIES = 110 << 20
_MOST_GROWTH = 6
_FIRST_SLICES = 256
_EXACT = 1 << 53  # the ways are floats, which are whole numbers up to here
_LARGEST_MODULUS = 1 << 26


def _cut(graph: Graph, forward: Side, backward: Side) -> int:
    """Where the sides' tables are about as large, if each goes on growing as it last did."""

    def larger(level: int) -> float:
        ahead = forward.growth() ** min(9, (level - forward.level) / graph.reach)
        behind = backward.growth() ** min(9, (backward.level - level) / graph.reach)
        return float(max(forward.entries() * ahead, backward.entries() * behind))

    return min(range(forward.level + 1, backward.level + 1), key=larger)


def _met(graph: Graph, forward: Side, backward: Side, progress: Progress) -> float:
    while forward.level + 1 < backward.level:
        side, other = sorted((forward, backward), key=Side.entries)
        if side.entries() * min(side.growth(), _MOST_GROWTH) + other.entries() > _KEPT_ENTRIES:
            break
        side.advance(_MOST_ENTRIES - side.entries() - other.entries())
    cut = _cut(graph, forward, backward)
    room = _MOST_ENTRIES - forward.entries() - backward.entries()
    nodes = graph.level(cut, cut + graph.reach - 1)
    size = len(nodes) if forward.level + 1 == backward.level else len(nodes) // _FIRST_SLICES + 1
    shares: list[float] = []
    done = 0
    while done < len(nodes):
        some = nodes[done : done + size]
        try:
            blocks = backward.lend(some, cut, room)
            blocks += forward.lend(forward.sources(some), cut - 1, room - sum(map(len, blocks)))
            shares += forward.join(some, backward)
            done += len(some)
            progress(WHOLE * done // len(nodes))
            size = min(size * 2, size * room // (3 * sum(map(len, blocks)) + 1) + 1)
        except TooWide:
            if size == 1:
                raise
            size = max(1, size // 4)
        blocks = []
    return math.fsum(shares)


def _ways(graph: Graph, pool: Executor, modulus: int, progress: Progress) -> float:
    """With no modulus, a total past `_EXACT` is only about right."""
    forward = Side(graph, pool, True, modulus)
    if all(counter.least == counter.supply for counter in graph.scan.problem.counters):
        return _met(graph, forward, Side(graph, pool, False, modulus), progress)
    # With pieces to spare, one side's do not tell the other's.
    while forward.level < graph.scan.end:
        forward.advance(_MOST_ENTRIES - forward.entries())
        progress(WHOLE * forward.level // graph.scan.end)
    table = np.concatenate(forward.blocks[forward.level])
    is_enough = map(graph.scan.problem.is_enough, table[:, 0].tolist())
    return math.fsum(table[list(is_enough), 1].view(np.float64))


def _moduli() -> Iterator[int]:
    product = 1
    for modulus in count(_LARGEST_MODULUS, -1):
        if math.gcd(modulus, product) == 1:
            product *= modulus
            yield modulus


def count_by_meeting(scan: Scan, jobs: int, progress: Progress) -> int | None:
    """None if that needs too much memory. A long total is put together from its remainders."""
    with ThreadPoolExecutor(min(jobs, os.cpu_count() or 1)) as pool:
        try:
            graph = Graph(scan, pool)
            about = _ways(graph, pool, 0, progress) if graph.firsts[-1] else 0
            if about < _EXACT or not math.isfinite(about):
                return int(about) if about < _EXACT else None
            total, product = 0, 1
            moduli = _moduli()
            while product < about * 2:
                modulus = next(moduli)
                share = WHOLE * product.bit_length() // int(about * 2).bit_length()
                ways = _ways(graph, pool, modulus, lambda _, share=share: progress(share))  # type: ignore[misc]
                lack = (int(ways) - total) * pow(product, -1, modulus) % modulus
                total, product = total + lack * product, product * modulus
            return total
        except TooWide:
            return None
