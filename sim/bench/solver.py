"""The solver's counts, speed and memory, beside two compiled exact-cover solvers."""

import json
import os
import time
import warnings
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from ..files.puzzle_input import named_puzzle
from ..solver.search import count
from .figures import Figure
from .process import Usage, run_module
from .solver_boards import FINDS, LONG_COUNTS, RACES
from .solver_cases import cases
from .solver_rivals import RIVALS, exact_cover

PARTS = ("counts", "races", "long", "finds")

_ROUNDS = 3
_ONCE_FROM_SECONDS = 5
_SLOW_SECONDS = 1
_JOBS = 4


def _solve(path: Path, text: str, *flags: str) -> Usage:
    path.write_text(text, "utf-8")
    return run_module("sim", "solve", str(path), "--json", *flags)


def _counts(_: Path) -> list[Figure]:
    known = cases()
    start = time.process_time()
    right = sum(count(case.puzzle) == case.counts for case in known.values())
    return [
        Figure("Boards with both counts right", right, "", at_least=len(known)),
        Figure("Count all of them", time.process_time() - start, "s"),
    ]


def _best_times(runs: dict[str, Callable[[], int | None]]) -> dict[str, float]:
    """In processor time, by turns. All must agree; one that cannot count is left out."""
    best: dict[str, float] = {}
    answers = set()
    for _ in range(_ROUNDS):
        for name, run in runs.items():
            start = time.process_time()
            if best.get(name, 0) < _ONCE_FROM_SECONDS and (answer := run()) is not None:
                answers.add(answer)
                seconds = time.process_time() - start
                best[name] = min(seconds, best.get(name, seconds))
    if len(answers) > 1:
        raise RuntimeError(f"the solvers disagree: {answers}")
    return best


def _races(path: Path) -> list[Figure]:
    """The rivals get their matrix ready-made, and nobody's compiling or loading is timed."""
    figures, ratios = [], []
    for title, text in RACES.items():
        whole = _solve(path, text, "--count").seconds
        puzzle = named_puzzle(str(path))
        cover = exact_cover(puzzle)
        runs = {name: partial(rival, cover) for name, rival in RIVALS.items()}
        best = _best_times({**runs, "ours": partial(lambda puzzle: count(puzzle)[0], puzzle)})
        figures += [Figure(f"{title}: {name}", seconds, "s") for name, seconds in best.items()]
        ours = best.pop("ours")
        rival = min(best.values())
        if rival > _SLOW_SECONDS:
            ratios.append(ours / rival)
            most = 0.1 if title == "3x4x5" else 0.5
            figures.append(Figure(f"{title}: ours over the faster", ratios[-1], "", most))
        else:
            figures.append(Figure(f"{title}: ours less the faster", ours - rival, "s", 0.1))
        figures.append(Figure(f"{title}: our whole process", whole, "s"))
        if rival < _ONCE_FROM_SECONDS:
            seconds = run_module("sim.bench.solver_rivals", str(path)).seconds
            figures.append(Figure(f"{title}: miniexact's whole process", seconds, "s"))
    return [*figures, Figure("Geometric mean of those ratios", geometric_mean(ratios), "", 0.1)]


def _long(path: Path) -> list[Figure]:
    figures = []
    cores = min(_JOBS, os.cpu_count() or 1)
    for title, (text, distinct, most_seconds, most_megabytes) in LONG_COUNTS.items():
        alone, shared = (_solve(path, text, "--count", "--jobs", str(n)) for n in (1, _JOBS))
        if {json.loads(usage.out)["distinct"] for usage in (alone, shared)} != {distinct}:
            raise RuntimeError(f"{title} was miscounted")
        figures += [
            Figure(f"{title}: one job", alone.seconds, "s", most_seconds),
            Figure(f"{title}: {_JOBS} jobs on {cores} cores", shared.seconds, "s", most_seconds),
            Figure(
                f"{title}: memory", max(alone.megabytes, shared.megabytes), "MB", most_megabytes
            ),
        ]
        if alone.seconds > 10:
            gain = alone.seconds / shared.seconds
            figures.append(Figure(f"{title}: times faster", gain, "", at_least=cores * 3 / _JOBS))
    return figures


def _finds(path: Path) -> list[Figure]:
    return [
        Figure(f"Find {title}", _solve(path, text).seconds, "s", most)
        for title, (text, most) in FINDS.items()
    ]


def solver(only: str | None) -> list[Figure]:
    """`only` is one of the `PARTS`."""
    for module in ("meeting", "scan_search", "tight_search"):  # this fills Numba's cache
        import_module(f"..solver.compiled.{module}", __package__)
    parts = zip(PARTS, (_counts, _races, _long, _finds), strict=True)
    with TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):  # xcover's
        path = Path(folder, "puzzle.txt")
        return [figure for name, part in parts if only in (None, name) for figure in part(path)]
