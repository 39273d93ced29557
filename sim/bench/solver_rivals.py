"""Counts tilings with the compiled exact-cover solvers, for comparison.

As a program, it counts a puzzle file with `miniexact`, the rival that starts sooner.
"""

import sys
from collections.abc import Callable
from typing import NamedTuple

from core.tiling.puzzle import Puzzle

from ..files.puzzle_input import named_puzzle
from ..solver.plan import best_scan
from ..solver.problem import Problem
from ..solver.symmetry import Pin, symmetries

_SOLVED = 10  # what miniexact returns, as a SAT solver does


class Cover(NamedTuple):
    options: list[list[str]]  # the cells of each, and its piece if that can run out
    weights: list[int]  # how many places each stands for
    supplies: dict[str, tuple[int, int]]  # the least and the most of each piece


def exact_cover(puzzle: Puzzle) -> Cover:
    """With our solver's symmetry reduction, and with its order of cells to break ties."""
    problem = Problem(puzzle)
    pin = Pin(problem, symmetries(problem))
    scan = best_scan(problem, pin, False)
    weights = {option: 1 for option in problem.options if not pin.need or option[1] != pin.need}
    weights |= {option: ways for option, ways in pin.openings(scan.order) if option[0] and pin.need}
    options = [
        [f"piece{need}"] * bool(need) + [f"x{scan.positions[b]:04}" for b in problem.spots[cells]]
        for cells, need, _ in weights
    ]
    supplies = {f"piece{one}": (max(least, 0), most) for one, most, least, _ in problem.counters}
    return Cover(options, list(weights.values()), supplies)


def _miniexact(cover: Cover) -> int:
    from miniexact import miniexacts_m, miniexacts_x

    is_plain = set(cover.supplies.values()) <= {(1, 1)}
    solver = miniexacts_x() if is_plain else miniexacts_m()
    names = sorted({name for option in cover.options for name in option})
    bounds = {} if is_plain else cover.supplies
    items = {name: solver.primary(name, *bounds.get(name, ())) for name in names}
    weights = {
        solver.add([items[name] for name in option]): weight
        for option, weight in zip(cover.options, cover.weights, strict=True)
    }
    is_weighted = max(cover.weights) > 1
    tilings = 0
    while solver.solve() == _SOLVED:
        tilings += max(map(weights.__getitem__, solver.selected_options())) if is_weighted else 1
    return tilings


def _xcover(cover: Cover) -> int | None:
    """None if a piece is repeated, which it cannot state."""
    from xcover import covers

    if any(most > 1 for _, most in cover.supplies.values()):
        return None
    spare = [name for name, (least, _) in cover.supplies.items() if not least]
    needed = sorted({name for option in cover.options for name in option} - set(spare))
    found = covers(cover.options, primary=needed, secondary=spare)
    if max(cover.weights) == 1:
        return sum(1 for _ in found)
    return sum(max(map(cover.weights.__getitem__, chosen)) for chosen in found)


RIVALS: dict[str, Callable[[Cover], int | None]] = {"miniexact": _miniexact, "xcover": _xcover}

if __name__ == "__main__":
    print(_miniexact(exact_cover(named_puzzle(sys.argv[1]))))
