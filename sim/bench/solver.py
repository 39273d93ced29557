"""The solver's counts, speed and memory. Times are processor time, set-up included."""

import sys
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from core.tiling.puzzle import Puzzle

from ..commands.solve_terminal import watching
from ..errors import GaveUp
from ..solver.search import count
from .figures import Figure
from .solver_cases import Case, cases
from .solver_rivals import RIVALS, exact_cover

_ROUNDS = 3
_ENDLESS_SECONDS = 60
# Each with its name in tilings.json and its target.
_RACES = (
    ("10x6", "pentominoes 6x10", 0.5),
    ("15x4", "pentominoes 4x15", None),
    ("8x8 less its centre", "pentominoes 8x8 centre hole", None),
    ("8x8 less its corners", "pentominoes 8x8 four holes: four corners", None),
)
_TIMED = (
    ("30x3 one-sided", "one-sided pentominoes 3x30", 60),
    ("8x8 dominoes", "dominoes 8x8", 1),
)


def _seconds(run: Callable[[], object], expected: object) -> float:
    start = time.process_time()
    if (answer := run()) != expected:
        raise RuntimeError(f"{run} counted {answer}, not {expected}")
    return time.process_time() - start


def _memory(one_sided: Puzzle) -> list[Figure]:
    """Of this whole process, in a count that is far too large to finish."""
    if sys.platform == "win32":
        return []
    import resource

    puzzle = Puzzle([(1 << 10) - 1] * 9, 10, one_sided.kinds, False)
    with suppress(GaveUp), watching("Counting", _ENDLESS_SECONDS, has_total=False) as watch:
        count(puzzle, watch)
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    return [Figure(f"Peak memory, counting 10x9 for {_ENDLESS_SECONDS} s", peak, "MB", 1000)]


def _race(title: str, case: Case, target: float | None) -> list[Figure]:
    """The best of some rounds, in turns. The rivals get their matrix ready-made."""
    cover = exact_cover(case.puzzle)
    runs = {name: partial(rival, cover) for name, rival in RIVALS.items()}
    runs["ours"] = partial(lambda: count(case.puzzle)[0])
    times = [[_seconds(run, case.counts[0]) for run in runs.values()] for _ in range(_ROUNDS)]
    best = dict(zip(runs, map(min, *times), strict=True))
    figures = [Figure(f"Count {title}: {name}", value, "s") for name, value in best.items()]
    ratio = best["ours"] / min(best[name] for name in RIVALS)
    return [*figures, Figure(f"Count {title}: ours over the faster", ratio, "", target)]


def solver() -> list[Figure]:
    known = cases()
    memory = _memory(known[_TIMED[0][1]].puzzle)  # first, so that the rivals' code is not in it
    start = time.process_time()
    right = sum(count(case.puzzle) == case.counts for case in known.values())
    figures = [
        Figure("Boards with both counts right", right, "", at_least=len(known)),
        Figure("Count all of them", time.process_time() - start, "s"),
    ]
    for title, name, most in _TIMED:
        seconds = _seconds(partial(count, known[name].puzzle), known[name].counts)
        figures.append(Figure(f"Count {title}", seconds, "s", most))
    with warnings.catch_warnings(action="ignore"):  # numba's, as it compiles xcover
        for title, name, target in _RACES:
            figures += _race(title, known[name], target)
    return figures + memory
