"""Proofs by colouring: the pieces cannot cover the board's share of dark and light cells."""

from __future__ import annotations

from core.tiling.puzzle import area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.kinds import Kind
    from core.tiling.puzzle import Puzzle

# Each with whether the colour changes with x, and with y. With both, it does with z too.
_COLOURINGS = (("like a chessboard", 1, 1), ("by columns", 1, 0), ("by rows", 0, 1))


def _groups(kinds: list[Kind], needed: int) -> list[tuple[list[Kind], int]]:
    """Kinds, and how many pieces come from among them; empty if that is not known."""
    if sum([kind.size * min(kind.supply, needed + 1) for kind in kinds]) == needed:
        return [([kind], kind.supply) for kind in kinds]
    if len({kind.size for kind in kinds}) == 1:
        return [(kinds, needed // kinds[0].size)]
    return []


def _leads(kinds: list[Kind], across: int, down: int) -> set[int]:
    """By how many cells one colour can lead under one piece."""
    leads = set()
    for kind in kinds:
        for turn in kind.turns:
            light = 0
            for cell in kind.forms[turn]:
                light += (cell & across) ^ (cell >> 4 & down) ^ (cell >> 8 & across & down)
            leads.add(abs(kind.size - 2 * light))
    return leads


def colour_obstacle(puzzle: Puzzle, kinds: list[Kind]) -> str:
    """`kinds` are those that fit somewhere."""
    cells = area(puzzle.rows)
    groups = _groups(kinds, cells - puzzle.gaps)
    for name, across, down in _COLOURINGS:
        stripes = sum([across << x for x in range(1, puzzle.width, 2)])
        light = 0
        for n, row in enumerate(puzzle.rows):
            z, y = divmod(n, puzzle.depth)
            light += area([row & (stripes ^ row * (y & down ^ z & across & down))])
        lead = abs(cells - 2 * light)
        # The pieces can give a lead of `most`, less multiples of `step`.
        most = puzzle.gaps
        step = 2 if most else 0
        for members, number in groups:
            leads = _leads(members, across, down)
            most += number * max(leads)
            for each in leads:
                for change in (max(leads) - each, 2 * each):
                    while change:
                        step, change = change, step % change
        if not groups:
            step = 1
            for kind in kinds:
                most += min(kind.supply, cells // kind.size) * max(_leads([kind], across, down))
        if lead > most or (step and (most - lead) % step):
            text = "Coloured %s, the board has %d dark cells and %d light; the pieces cannot match."
            return text % (name, cells - light, light)
    return ""
