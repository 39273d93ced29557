"""Drives a compiled search: counts in threads, or lists."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from random import Random
from threading import Event
from typing import NamedTuple, Protocol

import numpy as np

from ..problem import GAP
from ..scan import WHOLE, Scan
from .words import COUNT, FINISHED, OVERFLOWED, PAUSED, STORED, WRITTEN, Words

Run = Callable[[Words, Words], int]  # takes a cursor and room for tilings, and works a while

_POLL_SECONDS = 0.05
_OUT_WORDS = 1 << 13


class Task(NamedTuple):
    free: int
    used: int
    ways: int  # that lead to this state


class Search(Protocol):
    moves: list[int]  # by the kernel's numbers

    def tasks(self) -> list[Task]:
        """States that between them lead to every tiling."""

    def run(self, free: int, used: int) -> Run:
        """From a state with some cell free."""


def _cursor() -> Words:
    return np.zeros(STORED + 1, np.uint64)


def count(scan: Scan, search: Search, jobs: int, watch: Callable[[int], None]) -> int | None:
    """None if a count outgrows a word.

    The tasks come in a random order, so the share that is done estimates the share of the work.
    """
    tasks = search.tasks()
    Random(0).shuffle(tasks)
    waiting = iter(tasks)
    counts: list[int] = []
    stop, overflow = Event(), Event()

    def work() -> None:
        no_room = np.zeros(0, np.uint64)
        for free, used, ways in waiting:
            if not free:
                counts.append(ways * scan.problem.is_enough(used))
                continue
            run, cursor = search.run(free, used), _cursor()
            while (status := run(cursor, no_room)) == PAUSED and not stop.is_set():
                pass
            if status == OVERFLOWED:
                overflow.set()
                stop.set()
            if stop.is_set():
                return
            counts.append(ways * int(cursor[COUNT]))

    jobs = min(jobs, os.cpu_count() or 1)
    with ThreadPoolExecutor(jobs) as pool:
        try:
            workers = [pool.submit(work) for _ in range(jobs)]
            while wait(workers, _POLL_SECONDS).not_done:
                watch(WHOLE * len(counts) // max(1, len(tasks)))
        finally:
            stop.set()
    for worker in workers:
        worker.result()
    return None if overflow.is_set() else sum(counts)


def tilings(scan: Scan, search: Search) -> Iterator[list[int] | None]:
    """As `walk`."""
    problem = scan.problem
    out = np.zeros(_OUT_WORDS + scan.end, np.uint64)
    for (cells, need, first), _ in scan.openings:
        moves = [first]
        if cells == problem.board:
            yield from [moves * (first != GAP)] * problem.is_enough(problem.unused + need)
            continue
        run, cursor = search.run(problem.board ^ cells, problem.unused + need), _cursor()
        status = PAUSED
        while status != FINISHED:
            cursor[WRITTEN] = at = 0
            status = run(cursor, out)
            written = out[: cursor[WRITTEN]].tolist()
            while at < len(written):
                shared, steps = written[at : at + 2]
                start, at = at + 2, at + 2 + steps - shared
                moves = moves[: shared + 1] + [search.moves[n] for n in written[start:at]]
                has_gaps = problem.puzzle.gaps or first == GAP
                yield [move for move in moves if move != GAP] if has_gaps else moves
            yield None
