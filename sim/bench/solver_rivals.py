"""Counts tilings with the compiled exact-cover solvers, for comparison."""

from collections.abc import Callable
from typing import NamedTuple

from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

from ..solver.plan import best_scan
from ..solver.problem import Problem
from ..solver.symmetry import pinned_options, symmetries

_SOLVED = 10  # what miniexact returns, as a SAT solver does


class Cover(NamedTuple):
    options: list[list[str]]  # the cells and the piece of each
    weights: list[int]  # how many places each stands for


def exact_cover(puzzle: Puzzle) -> Cover:
    """With our solver's symmetry breaking. Each piece must be used, and once."""
    problem = Problem(puzzle)
    group = symmetries(problem)
    order = best_scan(problem, group).order
    pinned = pinned_options(problem, group, order)
    options = [
        [f"piece{kind_of(move)}", *(f"x{x}y{y}" for x, y in puzzle.cells(move))]
        for _, _, move in pinned
    ]
    return Cover(options, [problem.weight(need) for _, need, _ in pinned])


def _miniexact(cover: Cover) -> int:
    from miniexact import miniexacts_x

    solver = miniexacts_x()
    names = sorted({name for option in cover.options for name in option})
    items = {name: solver.primary(name) for name in names}
    weights = {
        solver.add([items[name] for name in option]): weight
        for option, weight in zip(*cover, strict=True)
    }
    tilings = 0
    while solver.solve() == _SOLVED:
        tilings += max(weights[number] for number in solver.selected_options())
    return tilings


def _xcover(cover: Cover) -> int:
    from xcover import covers

    return sum(max(cover.weights[n] for n in chosen) for chosen in covers(cover.options))


RIVALS: dict[str, Callable[[Cover], int]] = {"miniexact": _miniexact, "xcover": _xcover}
