"""The pieces to cut out: each sheet's front, then its back."""

from .cells import extent, outline
from .drawing import Grid, heart, piece_face, wrong_side
from .frame import body
from .kit import Piece
from .packing import Placed, pack
from .page import FAINT, INK, Box, Page, Paper, Pen, Shape

_MARGIN = 7.5  # eight cells of 25 mm fit across Letter
_FRONT = "Print the next page on the back, flipped on the long edge. Cut on the thin black lines."
_BACK = "Hold the sheet to the light: these pieces should lie right behind their fronts."


def _room(paper: Paper) -> Box:
    return body(Page(paper, "", "", ""), _MARGIN)


def largest_cell(pieces: list[Piece], paper: Paper) -> int:
    """At which every piece still fits a sheet."""
    room = _room(paper)
    sides = [sorted(extent(piece.cells)) for piece in pieces]
    return int(min(min(room.width / short, room.height / long) for short, long in sides))


def _sheet(title: str, placed: list[Placed], paper: Paper, cell: float) -> list[Page]:
    front = Page(paper, "pieces", f"{title}: pieces", _FRONT)
    back = Page(paper, "backs", f"{title}: backs", _BACK)
    room = _room(paper)
    width = max(x + extent(piece.cells)[0] for piece, x, _ in placed) * cell
    height = max(y + extent(piece.cells)[1] for piece, _, y in placed) * cell
    left, top = (paper.width - width) / 2, room.top + min(6, (room.height - height) / 2)
    for piece, x, y in placed:
        grid = Grid(left + x * cell, top + y * cell, cell)
        named = heart(piece.cells)
        front.add(*piece_face(piece, grid, named))
        front.add(Shape(grid.place(outline(piece.cells)), Pen(INK, 0.25)))
        # The mirror's axis is the middle of the paper, about which a printer turns the sheet.
        last = extent(piece.cells)[0] - 1
        mirrored = piece._replace(cells=frozenset((last - x, y) for x, y in piece.cells))
        grid = grid._replace(left=paper.width - grid.left - (last + 1) * cell)
        face = piece_face if piece.flips else wrong_side
        back.add(*face(mirrored, grid, (last - named[0], named[1])))
        back.add(Shape(grid.place(outline(mirrored.cells)), Pen(FAINT, 0.1)))
    return [front, back]


def piece_pages(title: str, pieces: list[Piece], paper: Paper, cell: float) -> list[Page]:
    room = _room(paper)
    sheets = pack(pieces, room.width / cell, room.height / cell)
    return [page for placed in sheets for page in _sheet(title, placed, paper, cell)]
