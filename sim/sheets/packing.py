"""Lays the pieces out on few sheets. They are turned but never flipped, so all lie face up."""

from collections import Counter
from random import Random
from typing import NamedTuple

from .cells import Cells, beside, extent, lying, rectangle, shifted, turns
from .kit import Piece

_GAP = 0.25  # cells
_MOST_TRIES = 200  # for a sheet fewer
_EFFORT = 1_000_000  # a large set gets few tries: they take longer, and seldom help


class Placed(NamedTuple):
    piece: Piece  # in its turn
    x: float
    y: float


def pack(pieces: list[Piece], width: float, height: float) -> list[list[Placed]]:
    """Sheets of that many cells. Each piece must fit one."""
    if apart := _apart(pieces, width, height):
        return [apart]
    columns, rows = int(width), int(height)
    area = sum(len(piece.cells) for piece in pieces)
    fewest = -(-area // (columns * rows))
    chance = Random(0)
    best = _nested(pieces, columns, rows, chance)
    for _ in range(min(_MOST_TRIES, _EFFORT // area**2)):
        if len(best) == fewest:
            break
        best = min(best, _nested(pieces, columns, rows, chance), key=len)
    return best


def _apart(pieces: list[Piece], width: float, height: float) -> list[Placed]:
    """In rows with gaps, which are easier to cut; none unless one sheet holds them all."""
    flat = [piece._replace(cells=lying(piece.cells)) for piece in pieces]
    placed = []
    x = y = bottom = 0.0
    for piece in sorted(flat, key=lambda piece: -extent(piece.cells)[1]):
        across, down = extent(piece.cells)
        if x + across > width:
            x, y = 0, bottom + _GAP
        if across > width or y + down > height:
            return []
        placed.append(Placed(piece, x, y))
        x, bottom = x + across + _GAP, max(bottom, y + down)
    return placed


def _nested(pieces: list[Piece], columns: int, rows: int, chance: Random) -> list[list[Placed]]:
    """Covers each free cell in turn with the piece that fits most snugly, give or take."""
    left = Counter(pieces)
    forms = {piece: [_Form.of(turn) for turn in turns(piece.cells)] for piece in left}
    sheets = []
    while left:
        free = set(rectangle(columns, rows))
        sheet = []
        for x, y in ((x, y) for y in range(rows) for x in range(columns) if (x, y) in free):
            fits = [
                (form.snugness(free, x, y) + chance.random() * 0.25, piece, form)
                for piece in left
                for form in forms[piece]
                if all((x + dx, y + dy) in free for dx, dy in form.cells)
            ]
            if not fits:
                free.remove((x, y))
                continue
            _, piece, form = max(fits, key=lambda fit: fit[0])
            free -= shifted(form.cells, x, y)
            sheet.append(Placed(piece._replace(cells=form.shape), x - form.indent, y))
            left -= Counter([piece])
        if not sheet:
            raise ValueError("a piece is larger than a sheet")
        sheets.append(sheet)
    return sheets


class _Form(NamedTuple):
    shape: Cells
    indent: int  # of its top row
    cells: Cells  # counted from the first of that row, like `around`
    around: Cells

    @classmethod
    def of(cls, shape: Cells) -> "_Form":
        indent = min(x for x, y in shape if y == 0)
        cells = shifted(shape, -indent, 0)
        around = frozenset(near for cell in cells for near in beside(cell)) - cells
        return cls(shape, indent, cells, around)

    def snugness(self, free: set[tuple[int, int]], x: int, y: int) -> float:
        """The share of its surroundings that is taken. Small pieces wait, to fill gaps."""
        taken = sum((x + dx, y + dy) not in free for dx, dy in self.around)
        return taken / len(self.around) + len(self.cells) / 8
