"""Picks the scan for a puzzle, by sampling the search in each promising order.

With pieces that all differ, the border alone misjudges: on random boards its favourite took about
1.8 times as long as the best order, and the sampled choice 1.1 times.
"""

from core.rng import Generator

from .order import promising_orders
from .problem import Problem
from .pruning import pruned
from .scan import HOPELESS, Scan
from .symmetry import Pin

MOST_PLAIN_STATES = 100000  # a larger search is compiled, and there the shortest border wins

_SAMPLE = 120  # states followed at each depth
_MOST_OPTIONS = 12000
_WORTH_SAMPLING = 8000  # a smaller search is over before another order is set up


def _estimate(scan: Scan) -> int:
    """About how many states the search has, from a few that stand for the rest."""
    problem = scan.problem
    luck = Generator(0)
    steps = [(0, problem.board, problem.unused, option) for option, _ in scan.openings]
    all_steps = len(steps) * 1000
    total = 0
    while steps:
        followed: list[tuple[int, int, int]] = []
        tried = 0
        while steps and len(followed) < _SAMPLE:
            tried += 1
            position, free, used, (cells, need, _) = steps.pop(luck.below(min(len(steps), 32000)))
            later = scan.advance(position, free ^ cells)
            if later != HOPELESS and not scan.due[later] & ~(used + need + problem.top_up):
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


def suits_tight_search(problem: Problem) -> bool:
    """In a solid the border is wide, so unless pieces repeat, few states merge."""
    return bool(problem.plane) and all(kind.supply <= 1 for kind in problem.puzzle.kinds)


def best_scan(problem: Problem, pin: Pin, may_sample: bool = True) -> Scan:
    useful = pruned(problem, problem.options)
    is_useful = set(useful).__contains__
    options = [option for option in useful if not option[1] or option[1] != pin.need]
    kinds = problem.puzzle.kinds
    # With repeated pieces, so many states merge that a sample says little.
    may_sample &= len(useful) < _MOST_OPTIONS and all(kind.supply <= 1 for kind in kinds)
    trials: list[tuple[int, int, Scan]] = []
    for cost, order in promising_orders(problem):
        openings = [each for each in pin.openings(order) if not each[0][0] or is_useful(each[0])]
        scan = Scan(problem, order, options, openings if pin.need else None)
        scan.size = _estimate(scan) if may_sample else 0
        trials.append((scan.size**3 * cost, len(trials), scan))  # a short border merges more
        is_settled = len(trials) == 1 and (
            scan.size > MOST_PLAIN_STATES or suits_tight_search(problem)
        )
        if scan.size < _WORTH_SAMPLING or is_settled:
            break
    return min(trials)[2]
