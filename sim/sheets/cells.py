"""The geometry of a set of cells, in units of one cell."""

from collections.abc import Iterable, Sequence

from .page import Point

Cell = tuple[int, int]
Cells = frozenset[Cell]

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # clockwise


def rectangle(width: int, height: int) -> Cells:
    return frozenset((x, y) for x in range(width) for y in range(height))


def from_rows(rows: Sequence[int]) -> Cells:
    """Bit x of `rows[y]` is a cell."""
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x in range(row.bit_length()) if row >> x & 1
    )


def from_form(form: bytes) -> Cells:
    return frozenset((cell & 15, cell >> 4) for cell in form)


def extent(cells: Cells) -> tuple[int, int]:
    """Width and height, from the origin."""
    return max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1


def shifted(cells: Iterable[Cell], across: int, down: int) -> Cells:
    return frozenset((x + across, y + down) for x, y in cells)


def turns(cells: Cells) -> list[Cells]:
    """The different quarter turns of a shape at the origin, itself first."""
    found = []
    while cells not in found:
        found.append(cells)
        bottom = extent(cells)[1] - 1
        cells = frozenset((bottom - y, x) for x, y in cells)
    return found


def lying(cells: Cells) -> Cells:
    """Its lowest turn."""
    return min(turns(cells), key=lambda turn: extent(turn)[1])


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in _STEPS]


def enclosed(cells: Cells) -> Cells:
    """The holes that have no way out."""
    width, height = extent(cells)
    holes = set(shifted(rectangle(width + 2, height + 2), -1, -1) - cells)
    outside = [(-1, -1)]
    while outside:
        reached = holes.intersection(beside(outside.pop()))
        holes -= reached
        outside += reached
    return frozenset(holes)


def sides(cells: Cells) -> list[tuple[Cell, int]]:
    """Each side on the border, as its first corner and its direction, going clockwise."""
    return [
        (corner, direction)
        for x, y in sorted(cells)
        for direction, corner in enumerate(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)))
        if beside((x, y))[direction - 1] not in cells
    ]


def outline(cells: Cells, inset: float = 0) -> list[list[Point]]:
    """The corners of each border, moved inwards by `inset`."""
    untraced = dict.fromkeys(sides(cells))
    border = set(untraced)
    loops = []
    while untraced:
        corner, direction = next(iter(untraced))
        loop: list[Point] = []
        while (corner, direction) in untraced:
            del untraced[corner, direction]
            corner = beside(corner)[direction]
            # Right first, so that cells which meet only at a corner stay apart.
            choices = ((direction + turn) % 4 for turn in (1, 0, 3))
            onward = next(choice for choice in choices if (corner, choice) in border)
            if onward != direction:
                (ax, ay), (bx, by) = _STEPS[direction], _STEPS[onward]
                loop.append((corner[0] - (ay + by) * inset, corner[1] + (ax + bx) * inset))
            direction = onward
        loops.append(loop)
    return loops


def inner_lines(cells: Cells, inset: float = 0) -> list[list[Point]]:
    """The lines between cells. They stop at the outline of the same `inset`."""
    lines: list[list[Point]] = []
    for x, y in sorted(cells):
        if (x + 1, y) in cells:
            top, bottom = (inset * (not {(x, n), (x + 1, n)} <= cells) for n in (y - 1, y + 1))
            lines.append([(x + 1, y + top), (x + 1, y + 1 - bottom)])
        if (x, y + 1) in cells:
            left, right = (inset * (not {(n, y), (n, y + 1)} <= cells) for n in (x - 1, x + 1))
            lines.append([(x + left, y + 1), (x + 1 - right, y + 1)])
    return lines
