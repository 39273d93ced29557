"""Finds, lists and counts the tilings of a puzzle (see docs/solver.md).

For the desktop: it needs long integers and memory, so no `solver` module goes on a board. `watch`
is called many times a second with the progress in millionths, if known, and may raise to give up.
"""

from collections.abc import Callable, Iterator

from core.tiling.puzzle import Puzzle
from core.tiling.reasons import obstacle

from .listing import Listing
from .plan import best_scan
from .probe import probes
from .problem import Problem
from .pruning import pruned
from .scan import WHOLE, Scan
from .shortcuts import MOST_TILINGS, shortcuts
from .sieve import Sieve, suits
from .sweep import MOST_BYTES, Sweep
from .symmetry import fixed_options, symmetries
from .walk import walk

Watch = Callable[[int], None]
Search = Iterator[list[int] | None]

_HEAD_START = 10  # pauses of the walk, which settles most puzzles before any probe is needed


def _unwatched(progress: int) -> None:
    pass


def _by_turns(steady: Search, lucky: Search) -> Search:
    """Ends when either does, as each is a complete search."""
    for pauses, moves in enumerate(steady):
        yield moves
        if pauses >= _HEAD_START:
            try:
                yield next(lucky)
            except StopIteration:
                return


def _first(scan: Scan) -> list[int] | None:
    for moves in _by_turns(walk(scan), probes(scan.problem)):
        if moves is not None:
            return moves
        scan.problem.pause()
    return None


def find(puzzle: Puzzle, watch: Watch = _unwatched) -> list[int] | None:
    """One tiling's moves, always the same; None if there is none."""
    if obstacle(puzzle):
        return None
    return _first(Listing(puzzle, lambda: watch(0)).scan)


def solutions(puzzle: Puzzle, watch: Watch = _unwatched) -> Iterator[list[int]]:
    """Every tiling once, as moves. The first is that of `find`."""
    if obstacle(puzzle):
        return
    listing = Listing(puzzle, lambda: watch(0))
    first = _first(listing.scan)
    if first is None:
        return
    yield first
    kept, endings = shortcuts(listing, first)
    shared = set(kept)
    views = [] if kept else listing.views()
    seen = {tuple(sorted(set(first) - shared))}

    def with_images(ending: list[int]) -> Iterator[list[int]]:
        if (key := tuple(sorted(ending))) not in seen:
            seen.add(key)
            yield kept + ending
            for view in views:
                image = sorted([view[move] for move in ending])
                if (key := tuple(image)) not in seen:
                    seen.add(key)
                    yield image

    for ending in endings:
        if len(seen) > MOST_TILINGS:
            break
        watch(0)
        yield from with_images(ending)
    for moves in listing.tilings():
        watch(0)
        if views and len(seen) <= MOST_TILINGS:
            yield from with_images(moves)
        elif tuple(sorted(set(moves) - shared)) not in seen:
            yield moves


def _tilings(scan: Scan, watch: Watch, share: int, shares: int, most_bytes: int) -> int:
    sweep = Sweep(scan, watch, most_bytes)
    part = sweep.share(share, shares)
    if suits(scan):
        scan.steps = Sieve(scan).steps(part, watch, most_bytes * 2 // 3)
    return sweep.count(part, 0 if scan.steps is None else WHOLE)


def fixed_counts(
    puzzle: Puzzle, watch: Watch, share: int, shares: int, most_bytes: int = MOST_BYTES
) -> list[int]:
    """One share of the tilings that each symmetry keeps, the identity first."""
    if obstacle(puzzle):
        return [0]
    progress = 0
    problem = Problem(puzzle, lambda: watch(progress))
    group = symmetries(problem)
    scan = best_scan(problem, group)
    counts = [_tilings(scan, watch, share, shares, most_bytes)]
    progress = WHOLE  # with half the board or less to choose, the rest takes next to no time
    for symmetry in group:
        scan = Scan(problem, scan.order, pruned(problem, fixed_options(problem, symmetry)))
        sweep = Sweep(scan, lambda _: watch(WHOLE), most_bytes)
        counts.append(sweep.count(sweep.share(share, shares)))
    return counts


def totals(shares: list[list[int]]) -> tuple[int, int]:
    """The tilings and, by Burnside's lemma, how many are distinct; from all the `fixed_counts`."""
    counts = [sum(column) for column in zip(*shares)]
    return counts[0], sum(counts) // len(counts)


def count(puzzle: Puzzle, watch: Watch = _unwatched) -> tuple[int, int]:
    """The tilings, and how many are distinct under the puzzle's rotations and reflections."""
    return totals([fixed_counts(puzzle, watch, 0, 1)])
