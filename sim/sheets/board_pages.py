"""A board at true size: on one page, or in parts that join along the lines between cells."""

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


def _join(page: Page, start: Point, end: Point, cell: float, is_cut: bool) -> None:
    """Both pages get whole marks. The cut halves one's, and the page beneath completes them."""
    (x, y), length = start, abs(end[0] - start[0] + end[1] - start[1])
    dx, dy = (end[0] - x) / length, (end[1] - y) / length
    if is_cut:
        line = [(x - dx * 3, y - dy * 3), (end[0] + dx * 3, end[1] + dy * 3)]
        page.add(Lines([line], Pen(SOFT, 0.35, dash=2)))
    pen, radius = Pen(ACCENT, 0.2), min(_MARK, cell / 4)
    for along in sorted({cell / 2, length - cell / 2}):
        a, b = x + dx * along, y + dy * along
        arm = radius * 0.7
        cross = [[(a - arm, b - arm), (a + arm, b + arm)], [(a - arm, b + arm), (a + arm, b - arm)]]
        page.add(Disc((a, b), radius, pen), Lines(cross, pen))


def _joining_advice(at: Cell, parts: dict[Cell, Box]) -> str:
    column, row = at
    beneath = [_name(near) for near in ((column - 1, row), (column, row - 1)) if near in parts]
    if not beneath:
        return f"The board is in {len(parts)} parts: letters run across, and numbers down."
    lines = "line" + "s" * (len(beneath) > 1)
    return f"Cut on the dashed {lines}, and glue on {' and '.join(beneath)} so that the marks meet."


def board_pages(board: Board, paper: Paper, cell: float) -> list[Page]:
    sideways, parts = plan(board, paper, cell)
    pages = []
    for (column, row), part in parts.items():
        page = Page(paper, "board", board.title, board.advice, sideways)
        if len(parts) > 1:
            page.title = f"{_name((column, row))} · {board.title}"
            page.advice = _joining_advice((column, row), parts)
        (x, y), (across, down) = body(page).middle, part.middle
        grid = Grid(x - across * cell, y - down * cell, cell)
        page.add(*board_marks(board, grid, _cells_of(part)))
        above = body(page)._replace(height=grid.top - body(page).top)
        if board.queue and len(parts) == 1 and above.height > _QUEUE_ROOM:
            page.add(*piece_strip([(piece, "") for piece in board.queue], above.inset(0, 2), 5))
        top_left, top_right, bottom_right, bottom_left = grid.place([part.corners])[0]
        for near, start, end, is_cut in (
            ((column - 1, row), top_left, bottom_left, True),
            ((column, row - 1), top_left, top_right, True),
            ((column + 1, row), top_right, bottom_right, False),
            ((column, row + 1), bottom_left, bottom_right, False),
        ):
            if near in parts:
                _join(page, start, end, cell, is_cut)
        pages.append(page)
    return pages
