"""Short searches for any one tiling, each with other luck.

On a large board, an early mistake can show so late that a search in a fixed order never gets back
to it. A probe looks at the whole board at each step, fills the tightest cell, and soon gives up.
"""

from collections.abc import Iterator

from core.rng import Generator
from core.tiling.moves import kind_of

from .problem import GAP, Option, Problem

_PAUSE_EVERY = 1500  # cells of shapes looked at; about as long as a walk goes between pauses


def _tightest(problem: Problem, free: int, used: int) -> list[Option]:
    """The options for the cell that has fewest."""
    digits = [0] * len(problem.options).bit_length()  # every cell's number of options, in binary
    placeable = []
    for shape in problem.shapes:
        offsets, corners, need, _, _ = shape
        if used + need & problem.overdrawn:
            continue
        for offset in offsets:
            corners &= free >> offset
        if not corners:
            continue
        placeable.append((shape, corners))
        for offset in offsets:
            carry = corners << offset
            place = 0
            while carry:
                digits[place], carry = digits[place] ^ carry, digits[place] & carry
                place += 1
    for digit in reversed(digits):
        free = free & ~digit or free
    bit = (free & -free).bit_length() - 1
    return [
        problem.option(shape, bit - offset)
        for shape, corners in placeable
        for offset in shape.offsets
        if corners << offset >> bit & 1
    ]


def _tried_last_first(problem: Problem, free: int, used: int, luck: Generator) -> list[Option]:
    """Snug options lead; so do awkward kinds that must be used, which would not fit in later."""
    options = _tightest(problem, free, used)
    kinds = problem.puzzle.kinds
    counts = zip(problem.counters, problem.taken(used))
    owed = {counter.one: max(0, counter.least - taken) for counter, taken in counts}

    def promise(option: Option) -> int:
        cells, need, move = option
        if move == GAP:
            return -99
        rest = free ^ cells
        sides = problem.sides(cells)
        exposed = sum([(side & rest).bit_count() for side in sides])
        hidden = sum([(side & ~free).bit_count() for side in sides])
        left = owed.get(need, 0)
        kind = kinds[kind_of(move)]
        urgency = 16 * left // kind.supply + (kind.size - len(kind.turns) // 2) * bool(left)
        return hidden - exposed + urgency + luck.below(4)

    return sorted(options, key=promise)


def probes(problem: Problem) -> Iterator[list[int] | None]:
    """None now and then, then a tiling's moves; or it ends without, if it has tried every way."""
    luck = Generator(0)
    step_cost = 50 + sum([len(shape[0]) for shape in problem.shapes])
    work = attempt = 0
    while True:
        attempt += 1
        free, used = problem.board, problem.unused
        stack = [(free, used, _tried_last_first(problem, free, used, luck), GAP)]
        # Mostly short attempts, and ever longer ones between them.
        patience = 100 * (attempt & -attempt)
        while stack and patience:
            free, used, untried, _ = stack[-1]
            if not untried:
                stack.pop()
                patience -= 1
                continue
            cells, need, move = untried.pop()
            free ^= cells
            used += need
            if not free and problem.is_enough(used):
                yield [each for each in [frame[-1] for frame in stack] + [move] if each != GAP]
                return
            elif free and problem.may_fill(free):
                stack.append((free, used, _tried_last_first(problem, free, used, luck), move))
                work += step_cost
            while work > _PAUSE_EVERY:
                work -= _PAUSE_EVERY
                yield None
        if not stack:
            return
