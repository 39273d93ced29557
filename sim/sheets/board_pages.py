"""A board at true size: on one page, or in parts that join along the lines between cells."""

import math
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from .cells import Cell, Cells, extent, rectangle, shifted
from .drawing import Grid, board_marks, label_room, piece_strip
from .frame import body
from .kit import Board
from .page import ACCENT, SOFT, Box, Disc, Lines, Page, Paper, Pen, Point

_MARGIN = 5  # so that 8x8 cells of 25 mm fit across A4
_MARK = 2.5  # an alignment mark's radius
_QUEUE_ROOM = 12


class Plan(NamedTuple):
    sideways: bool
    parts: dict[Cell, Box]  # in cells, by their column and row. Blank ones are left out


def _spans(cells: int, room: float, cell: float) -> list[tuple[int, int]]:
    """Cuts a length into the fewest runs that fit, as even as can be."""
    count = -(-cells // int(room / cell))
    return list(pairwise(-(-cells * n // count) for n in range(count + 1)))


def _cells_of(part: Box) -> Cells:
    return shifted(rectangle(int(part.width), int(part.height)), int(part.left), int(part.top))


def _split(board: Board, paper: Paper, cell: float, sideways: bool, rim: float) -> Plan:
    if board.row_labels or board.column_labels:
        rim = label_room(cell)
    room = body(Page(paper, "", "", "", sideways), _MARGIN).inset(rim, rim)
    width, height = extent(board.cells)
    parts = {
        (column, row): Box(left, top, right - left, bottom - top)
        for row, (top, bottom) in enumerate(_spans(height, room.height, cell))
        for column, (left, right) in enumerate(_spans(width, room.width, cell))
    }
    return Plan(sideways, {at: box for at, box in parts.items() if _cells_of(box) & board.cells})


def plan(board: Board, paper: Paper, cell: float) -> Plan:
    """The fewest pages; upright if that is as good."""
    for sideways in (False, True):
        if len((whole := _split(board, paper, cell, sideways, 0)).parts) == 1:
            return whole
    plans = [_split(board, paper, cell, sideways, _MARK + 1) for sideways in (False, True)]
    return min(plans, key=lambda each: len(each.parts))


def _name(at: Cell) -> str:
    return f"{ascii_uppercase[at[0]]}{at[1] + 1}"


def _add_marks(page: Page, start: Point, end: Point, cell: float) -> None:
    """Both pages get whole marks. The cut halves one's, and the page beneath completes them."""
    pen, radius = Pen(ACCENT, 0.2), min(_MARK, cell / 4)
    arm, length = radius * 0.7, math.dist(start, end)
    for share in sorted({cell / 2 / length, 1 - cell / 2 / length}):
        x, y = (first + (last - first) * share for first, last in zip(start, end, strict=True))
        cross = [[(x - arm, y - arm), (x + arm, y + arm)], [(x - arm, y + arm), (x + arm, y - arm)]]
        page.add(Disc((x, y), radius, pen), Lines(cross, pen))


def _add_joins(page: Page, at: Cell, parts: dict[Cell, Box], area: Box, cell: float) -> None:
    """A margin is cut off even beside a blank part, as it could hide a corner of another."""
    column, row = at
    page.title = f"{_name(at)} · {page.title}"
    corners = area.corners  # clockwise, from the top left
    above, before = (column, row - 1), (column - 1, row)
    for side, near in enumerate((above, (column + 1, row), (column, row + 1), before)):
        if near in parts:
            _add_marks(page, corners[side], corners[(side + 1) % 4], cell)
    reach = body(page, _MARGIN)
    cuts = [[(area.left, reach.top), (area.left, reach.bottom)]] * (column > 0)
    cuts += [[(reach.left, area.top), (reach.right, area.top)]] * (row > 0)
    page.add(Lines(cuts, Pen(SOFT, 0.35, dash=2)))
    page.advice = f"One of {len(parts)} parts; letters run across, and numbers down."
    if cuts:
        page.advice += f" Cut along the dashed line{'s' * (len(cuts) > 1)}."
    if beneath := [_name(near) for near in (before, above) if near in parts]:
        page.advice += f" Glue on {' and '.join(beneath)} so that the marks meet."


def board_pages(board: Board, paper: Paper, cell: float) -> list[Page]:
    sideways, parts = plan(board, paper, cell)
    pages = []
    for at, part in parts.items():
        page = Page(paper, "board", board.title, board.advice, sideways)
        room = body(page)
        area = room.inset(
            (room.width - part.width * cell) / 2, (room.height - part.height * cell) / 2
        )
        grid = Grid(area.left - part.left * cell, area.top - part.top * cell, cell)
        page.add(*board_marks(board, grid, _cells_of(part)))
        above = room._replace(height=area.top - room.top)
        if len(parts) > 1:
            _add_joins(page, at, parts, area, cell)
        elif board.queue and above.height > _QUEUE_ROOM:
            page.add(*piece_strip([(piece, "") for piece in board.queue], above.inset(0, 2), 5))
        pages.append(page)
    return pages
