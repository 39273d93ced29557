"""Finds, lists and counts the tilings of a puzzle (see docs/solver.md).

For the desktop: it needs long integers and memory, so no `solver` module goes on a board. `watch`
is called many times a second with the progress in millionths, if known, and may raise to give up.
"""

import time
from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_

from core.tiling.puzzle import Puzzle
from core.tiling.reasons import obstacle

from .engines import compiled_count, is_large, is_loaded
from .listing import Listing
from .matching import is_matching, matching
from .plan import best_scan
from .problem import Problem
from .pruning import pruned
from .scan import WHOLE, Scan
from .sieve import Sieve, suits
from .sweep import MOST_BYTES, Sweep
from .symmetry import Pin, fixed_options, symmetries

Watch = Callable[[int], None]

_PLAIN_SECONDS = 0.5  # for a count whose size is not known


class _Slow(Exception):
    pass


def _unwatched(progress: int) -> None:
    pass


def find(puzzle: Puzzle, watch: Watch = _unwatched) -> list[int] | None:
    """One tiling's moves, always the same; None if there is none."""
    return next(solutions(puzzle, watch), None)


def solutions(
    puzzle: Puzzle, watch: Watch = _unwatched, distinct: bool = False
) -> Iterator[list[int]]:
    """Every tiling once, as moves; or one of each set of like ones. Always in one order."""
    if obstacle(puzzle):
        return
    if not any(puzzle.rows):  # every piece is laid
        yield []
        return
    listing = Listing(puzzle, lambda: watch(0))
    first = listing.first()
    if first is not None:
        yield from listing.tilings(first, distinct)


def _swept(scan: Scan, watch: Watch, most_bytes: int) -> int:
    sweep = Sweep(scan, watch, most_bytes)
    part = sweep.openings()
    if suits(scan):
        scan.steps = Sieve(scan).steps(part, watch, most_bytes * 2 // 3)
    return sweep.count(part, 0 if scan.steps is None else WHOLE)


def _tilings(scan: Scan, watch: Watch, jobs: int, most_bytes: int) -> int:
    """In Python if that is over before Numba would be ready, or if a word cannot hold a state."""
    deadline = time.monotonic() + _PLAIN_SECONDS

    def for_a_moment(progress: int) -> None:
        watch(0)
        if time.monotonic() > deadline:
            raise _Slow

    try:
        if not (is_loaded() or is_large(scan)):
            return _swept(scan, watch if scan.size else for_a_moment, most_bytes)
    except _Slow:
        scan.steps = None
    tilings = compiled_count(scan, jobs, watch)
    return _swept(scan, watch, most_bytes) if tilings is None else tilings


def count(
    puzzle: Puzzle, watch: Watch = _unwatched, jobs: int = 1, most_bytes: int = MOST_BYTES
) -> tuple[int, int]:
    """The tilings, and how many are distinct under the puzzle's rotations and reflections."""
    if obstacle(puzzle):
        return 0, 0
    if not any(puzzle.rows):
        return 1, 1
    progress = 0

    def report(so_far: int) -> None:
        nonlocal progress
        progress = so_far
        watch(progress)

    problem = Problem(puzzle, lambda: watch(progress))
    if is_matching(problem) and matching(problem) is None:
        return 0, 0
    group = symmetries(problem)
    scan = best_scan(problem, Pin(problem, group), not is_loaded())
    tilings = kept = _tilings(scan, report, jobs, most_bytes)
    progress = WHOLE  # with half the board or less to choose, the rest takes next to no time
    for symmetry in group if tilings else ():
        options = fixed_options(problem, symmetry)
        if reduce(or_, [cells for cells, _, _ in options], 0) == problem.board:
            scan = Scan(problem, scan.order, pruned(problem, options))
            sweep = Sweep(scan, lambda _: watch(WHOLE), most_bytes)
            kept += sweep.count(sweep.openings())
    return tilings, kept // (len(group) + 1)  # Burnside's lemma
