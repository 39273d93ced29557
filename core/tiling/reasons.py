"""The quick proofs that a puzzle has no solution."""

from __future__ import annotations

from core.tiling.colouring import colour_obstacle
from core.tiling.puzzle import area
from core.tiling.sums import sums

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.tiling.kinds import Kind
    from core.tiling.puzzle import Puzzle


def _place(rows: list[int], depth: int) -> str:
    """Where its first cell is."""
    y = x = 0
    while not rows[y]:
        y += 1
    while not rows[y] >> x & 1:
        x += 1
    layer = "layer %d, " % (y // depth + 1) if depth < len(rows) else ""
    return layer + "row %d, column %d" % (y % depth + 1, x + 1)


def regions(rows: list[int], depth: int) -> Iterator[list[int]]:
    """The board's separate parts. Each layer has `depth` rows."""
    rest = list(rows)
    for top in range(len(rest)):
        while rest[top]:
            region = [0] * len(rest)
            seeds = [(top, rest[top] & -rest[top])]
            while seeds:
                y, grown = seeds.pop()
                row = rest[y] if 0 <= y < len(rest) else 0
                grown &= row
                run = 0
                while run != grown:
                    run = grown
                    grown |= run >> 1 & row | (run & row >> 1) << 1
                if run:
                    rest[y] ^= run
                    region[y] |= run
                    seeds += [(v, run) for v in (y - 1, y + 1) if v // depth == y // depth]
                    if depth < len(rest):
                        seeds += [(y - depth, run), (y + depth, run)]
            yield region


def _fits_somewhere(kind: Kind, rows: list[int], depth: int, unreached: list[int]) -> bool:
    """Also takes the cells that it can cover out of `unreached`."""
    fits = False
    for turn in kind.turns:
        form = kind.forms[turn]
        bottom = max([cell >> 4 & 15 for cell in form])
        downs = [(cell >> 4 & 15) + (cell >> 8) * depth for cell in form]
        for top in range(len(rows) - max(downs)):
            lefts = -(top % depth + bottom < depth)
            for cell, down in zip(form, downs):
                lefts &= rows[top + down] >> (cell & 15)
            if lefts:
                fits = True
                if not any(unreached):
                    return True
                for cell, down in zip(form, downs):
                    y = top + down
                    unreached[y] ^= unreached[y] & lefts << (cell & 15)
    return fits


def obstacle(puzzle: Puzzle) -> str:
    """Why it cannot be solved, in a sentence or two. "" proves nothing."""
    cells = area(puzzle.rows)
    needed = cells - puzzle.gaps
    if not (cells or puzzle.laid):
        return "The board is empty: it has 0 cells."
    if needed < 0:
        return "The board has only %d cells, yet %d must stay free." % (cells, puzzle.gaps)
    total = sum([kind.size * min(kind.supply, cells) for kind in puzzle.kinds])
    if total < needed:
        return "The pieces' area is %d, but there are %d cells to cover." % (total, needed)
    owed = sum([kind.size * kind.least for kind in puzzle.kinds])
    if owed > needed:
        text = "%d pieces have to be used. They need %d cells, but there are %d."
        return text % (sum([kind.least for kind in puzzle.kinds]), owed, needed)
    if not cells:
        return ""
    unreached = list(puzzle.rows)
    usable = []
    misfit = ""
    for kind in puzzle.kinds:
        if kind.supply and _fits_somewhere(kind, puzzle.rows, puzzle.depth, unreached):
            usable.append(kind)
        elif kind.least:
            return "Piece %s has to be used, but fits nowhere." % kind.name
        elif kind.supply:
            misfit = kind.name
    possible = sums([(kind.size, kind.supply) for kind in usable], cells)
    if not possible[needed]:
        if misfit and sums([(kind.size, kind.supply) for kind in puzzle.kinds], cells)[needed]:
            text = "Piece %s fits nowhere, and the pieces that fit cannot make an area of %d."
            return text % (misfit, needed)
        sizes = " or ".join(sorted({str(kind.size) for kind in puzzle.kinds}))
        return "The board's area is %d, which these pieces of %s cannot make." % (needed, sizes)
    spare = puzzle.gaps
    for region in regions(puzzle.rows, puzzle.depth):
        size = covered = area(region)
        while not possible[covered]:
            covered -= 1
        spare -= size - covered
        if spare < 0:
            text = "A cut-off region at %s has an area of %d, which the pieces cannot make."
            return text % (_place(region, puzzle.depth), size)
    if area(unreached) > puzzle.gaps:
        return "No piece can cover the cell at %s." % _place(unreached, puzzle.depth)
    return colour_obstacle(puzzle, usable)
