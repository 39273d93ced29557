"""Proposes orders in which cells are covered.

The number of states grows exponentially with the border between the cells that are done and the
rest, so the best order keeps that border short.
"""

from .problem import Problem, bits

_MOST_ORDERS = 6
_MOST_COST = 30  # times the cheapest
# What x and y add to a cell's line: columns, rows and diagonals, each from either end.
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def _by_lines(problem: Problem, cells: int, across: int, down: int, along: int) -> list[int]:
    def place(bit: int) -> tuple[int, int]:
        y, x = divmod(bit, problem.stride)
        return x * across + y * down, bit * along

    return sorted(bits(cells), key=place)


def _without(problem: Problem, region: int, bit: int) -> list[int]:
    """The regions that are left. If the cell's neighbours are joined close by, there is one."""
    stride = problem.stride
    rest = region ^ 1 << bit
    row = 7 << bit >> 1
    around = (row | row << stride | row >> stride) & rest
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
    stride = problem.stride
    rest = sum([1 << bit for bit in order])
    done = cost = 0
    for number, bit in enumerate(order):
        done |= 1 << bit
        rest ^= 1 << bit
        sides = (done << 1, done >> 1, done << stride, done >> stride)
        cells = ((sides[0] | sides[1] | sides[2] | sides[3]) & rest).bit_count()
        edges = sum([(side & rest).bit_count() for side in sides])
        # Halfway, there are the most choices of pieces used.
        cost += (3**cells << edges) * (number + 1) * (len(order) - number)
    return cost


def _ranked(problem: Problem, region: int) -> list[tuple[int, list[int]]]:
    """Orders of one cost are nearly always images of each other, so one of them will do."""
    by_cost: dict[int, list[int]] = {}
    for along in (1, -1):
        for across, down in _DIRECTIONS:
            order = _by_limbs(problem, region, _by_lines(problem, region, across, down, along))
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
