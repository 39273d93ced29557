"""Proposes orders in which cells are covered.

The number of states grows exponentially with the border between the cells that are done and the
rest, so the best order keeps that border short.
"""

from collections.abc import Iterator
from itertools import permutations, product

from .problem import Place, Problem, bits

_MOST_ORDERS = 6
_MOST_COST = 30  # times the cheapest
# What x and y add to a cell's line: columns, rows and diagonals, each from either end.
_DIRECTIONS = ((0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))
_FAR = 128


def _slopes(problem: Problem) -> Iterator[Place]:
    """What x, y and the layer add to a cell's rank, for each order."""
    if problem.plane:
        for sizes, signs in product(permutations((1, _FAR, _FAR**2)), product((1, -1), repeat=3)):
            yield sizes[0] * signs[0], sizes[1] * signs[1], sizes[2] * signs[2]
    else:
        for along, (across, down) in product((1, -1), _DIRECTIONS):
            yield across * _FAR**2 + along, down * _FAR**2 + along * _FAR, 0


def _without(problem: Problem, region: int, bit: int) -> list[int]:
    """The regions that are left. If the cell's neighbours are joined close by, there is one."""
    stride, plane = problem.stride, problem.plane
    rest = region ^ 1 << bit
    around = 7 << bit >> 1
    around |= around << stride | around >> stride
    around = (around | around << plane | around >> plane) & rest
    if around and problem.spread(around & -around, around) == around:
        return [rest]
    return list(problem.regions(rest))


def _by_limbs(problem: Problem, cells: int, lines: list[int]) -> list[int]:
    """As `lines`, but whenever the rest falls apart, the smaller part is finished first."""
    order = []
    parts = [(cells, 0)]  # each with a place in `lines` that none of its cells is before
    while parts:
        part, start = parts.pop()
        while not part >> lines[start] & 1:
            start += 1
        order.append(lines[start])
        rest = _without(problem, part, lines[start])
        parts += [(each, start) for each in sorted(rest, key=int.bit_count, reverse=True)]
    return order


def _cost(problem: Problem, order: list[int]) -> int:
    """The factors are fitted to the states counted on 48 boards, in each direction."""
    rest = sum([1 << bit for bit in order])
    done = cost = 0
    for number, bit in enumerate(order):
        done |= 1 << bit
        rest ^= 1 << bit
        border = edges = 0
        for side in problem.sides(done):
            border |= side
            edges += (side & rest).bit_count()
        cells = (border & rest).bit_count()
        # Halfway, there are the most choices of pieces used.
        cost += (3**cells << edges) * (number + 1) * (len(order) - number)
    return cost


def _ranked(problem: Problem, region: int) -> list[tuple[int, list[int]]]:
    """Orders of one cost are nearly always images of each other, so one of them will do."""
    by_cost: dict[int, list[int]] = {}
    places = {bit: problem.place(bit) for bit in bits(region)}
    seen = set()
    for across, down, up in _slopes(problem):
        ranks = {bit: x * across + y * down + z * up for bit, (x, y, z) in places.items()}
        least = min(ranks.values())
        if (pattern := frozenset([rank - least for rank in ranks.values()])) not in seen:
            seen.add(pattern)
            order = _by_limbs(problem, region, sorted(ranks, key=ranks.__getitem__))
            by_cost.setdefault(_cost(problem, order), order)
            problem.pause()
    costs = sorted(by_cost)[:_MOST_ORDERS]
    return [(cost, by_cost[cost]) for cost in costs if cost <= costs[0] * _MOST_COST]


def promising_orders(problem: Problem) -> list[tuple[int, list[int]]]:
    """Orders of the board's bits with their costs, the cheapest first.

    Small regions come first, as they leave the fewest choices. Only the largest one's order varies.
    """
    regions = sorted(problem.regions(problem.board), key=int.bit_count)
    start = [bit for region in regions[:-1] for bit in _ranked(problem, region)[0][1]]
    return [(cost, start + order) for cost, order in _ranked(problem, regions[-1])]
