"""Picks the scan for a puzzle, by sampling the search in each promising order.

With pieces that all differ, the border alone misjudges: on random boards its favourite took about
1.8 times as long as the best order, and the sampled choice 1.1 times.
"""

from core.rng import Generator

from .order import promising_orders
from .problem import Problem
from .pruning import pruned
from .scan import HOPELESS, Scan
from .symmetry import Symmetry, pinned_options

_SAMPLE = 120  # states followed at each depth
_MOST_OPTIONS = 12000
_WORTH_SAMPLING = 8000  # a smaller search is over before another order is set up


def _estimate(scan: Scan) -> int:
    """About how many states the search has, from a few that stand for the rest."""
    problem = scan.problem
    luck = Generator(0)
    steps = [(0, problem.board, problem.unused, option) for option in scan.openings]
    all_steps = len(steps) * 1000
    total = 0
    while steps:
        followed: list[tuple[int, int, int]] = []
        tried = 0
        while steps and len(followed) < _SAMPLE:
            tried += 1
            position, free, used, (cells, need, _) = steps.pop(luck.below(min(len(steps), 32000)))
            later = scan.advance(position, free ^ cells)
            if later != HOPELESS and used + need & scan.due[later] == scan.due[later]:
                followed.append((later, free ^ cells, used + need))
        total += all_steps * len(followed) // tried
        steps = [
            (position, free, used, option)
            for position, free, used in followed
            if free
            for option in scan.fitting(position, free)
            if not used + option[1] & problem.overdrawn
        ]
        all_steps = all_steps * len(steps) * 7 // (tried * 10)  # about 3 in 10 merge
    return total // 1000


def best_scan(problem: Problem, group: list[Symmetry]) -> Scan:
    """A piece is pinned if there is a unique one, so its counts need `Problem.weight`."""
    useful = {(cells, move) for cells, _, move in pruned(problem, problem.options)}
    kinds = problem.puzzle.kinds
    # With repeated pieces, so many states merge that a sample says little.
    may_sample = len(useful) < _MOST_OPTIONS and all(kind.supply == 1 for kind in kinds)
    trials: list[tuple[int, int, Scan]] = []
    for cost, order in promising_orders(problem):
        options = pinned_options(problem, group, order)
        scan = Scan(problem, order, [each for each in options if (each[0], each[2]) in useful])
        states = _estimate(scan) if may_sample else 0
        trials.append((states**3 * cost, len(trials), scan))  # a short border merges more
        if states < _WORTH_SAMPLING:
            break
    return min(trials)[2]
