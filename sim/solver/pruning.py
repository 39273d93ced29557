"""Drops the options that would leave some cell with no way to be covered.

A scan meets a tight corner only when it gets there; this lets the corner count from the start.
"""

from .problem import Option, Problem, bits

_MOST_OPTIONS = 12000  # the work grows with their square


def pruned(problem: Problem, options: list[Option]) -> list[Option]:
    if len(options) > _MOST_OPTIONS:
        return options
    # Sets of options, as bits by their numbers.
    covering = dict.fromkeys(bits(problem.board), 0)
    last_pieces: dict[int, int] = {}  # by need: those that cannot be used twice
    cell_lists = [problem.spots.get(cells) or list(bits(cells)) for cells, _, _ in options]
    for number, (_, need, _) in enumerate(options):
        for bit in cell_lists[number]:
            covering[bit] |= 1 << number
        if problem.unused + 2 * need & problem.overdrawn:
            last_pieces[need] = last_pieces.get(need, 0) | 1 << number
    clashes = []
    for (_, need, _), cells in zip(options, cell_lists):
        clashing = last_pieces.get(need, 0)
        for bit in cells:
            clashing |= covering[bit]
        clashes.append(clashing)
    kept, before = (1 << len(options)) - 1, 0
    while kept != before:
        before = kept
        for choices in covering.values():
            blocking = kept & ~choices
            for number in bits(choices & kept):
                blocking &= clashes[number]
                if not blocking:
                    break
            kept ^= blocking
    return [options[number] for number in bits(kept)]
