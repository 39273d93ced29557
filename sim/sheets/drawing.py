"""Draws pieces and boards, at true size or as small pictures. Lines do the work, to spare ink."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ui.kit.colors import mix

from .cells import Cell, Cells, beside, enclosed, extent, inner_lines, lying, outline, sides
from .kit import Board, Piece
from .lettering import centred
from .page import (
    ACCENT,
    FAINT,
    INK,
    SOFT,
    WASH,
    WHITE,
    Box,
    Disc,
    Lines,
    Mark,
    Pen,
    Point,
    Shape,
    Text,
)

_RIM = 0.07  # cells; a cut or a back that is a little off still leaves a white rim


class Grid(NamedTuple):
    """Where cell (0, 0) starts on the page, and a cell's side."""

    left: float
    top: float
    cell: float

    def point(self, x: float, y: float) -> Point:
        return self.left + x * self.cell, self.top + y * self.cell

    def centre(self, cell: Cell) -> Point:
        return self.point(cell[0] + 0.5, cell[1] + 0.5)

    def place(self, runs: Iterable[Sequence[Point]]) -> list[list[Point]]:
        return [[self.point(*point) for point in run] for run in runs]


def grid_within(box: Box, cells: Cells, largest: float, rim: float = 0) -> Grid:
    """Centres the cells, as large as fits with `rim` cells to spare on each side."""
    width, height = extent(cells)
    cell = min(largest, box.width / (width + 2 * rim), box.height / (height + 2 * rim))
    x, y = box.middle
    return Grid(x - width * cell / 2, y - height * cell / 2, cell)


def heart(cells: Cells) -> Cell:
    """The cell that carries a piece's name."""
    return min(
        sorted(cells),
        key=lambda at: sum((at[0] - x) ** 2 + (at[1] - y) ** 2 for x, y in cells),
    )


def piece_face(piece: Piece, grid: Grid, named_cell: Cell) -> list[Mark]:
    """At true size. A letter or a seat's number tells pieces apart without colour."""
    cell, dark = grid.cell, mix(piece.colour, INK, 45)
    rim = Pen(mix(piece.colour, INK, 12), cell * 0.03)
    marks: list[Mark] = [
        Shape(grid.place(outline(piece.cells, _RIM)), rim, mix(piece.colour, WHITE, 86)),
        Lines(grid.place(inner_lines(piece.cells, _RIM)), Pen(rim.colour, 0.15)),
    ]
    at = grid.centre(named_cell)
    if piece.seat:
        fill, digit = (WHITE, dark) if piece.seat == 1 else (dark, WHITE)
        marks.append(Disc(at, cell * 0.19, Pen(dark, cell * 0.02), fill))
        marks.append(centred(at, str(piece.seat), cell * 0.25, digit))
    elif piece.letter:
        marks.append(centred(at, piece.letter, cell * 0.36, dark))
    return marks


def wrong_side(piece: Piece, grid: Grid, named_cell: Cell) -> list[Mark]:
    """The back of a piece that may not be flipped."""
    at = grid.centre(named_cell)
    size = grid.cell * 0.15
    return [
        Shape(grid.place(outline(piece.cells, _RIM)), Pen(FAINT, grid.cell * 0.015)),
        centred((at[0], at[1] - size * 0.6), "this side", size, SOFT, bold=False),
        centred((at[0], at[1] + size * 0.6), "down", size, SOFT, bold=False),
    ]


def small_piece(piece: Piece, grid: Grid) -> list[Mark]:
    edge = Pen(INK, min(0.45, grid.cell * 0.08))
    seams = Pen(mix(piece.colour, WHITE, 25), min(0.15, grid.cell * 0.04))
    loops = grid.place(outline(piece.cells))
    marks: list[Mark] = [
        Shape(loops, None, mix(piece.colour, WHITE, 68)),
        Lines(grid.place(inner_lines(piece.cells)), seams),
        Shape(loops, edge),
    ]
    if piece.letter and grid.cell >= 3:
        marks.append(centred(grid.centre(heart(piece.cells)), piece.letter, grid.cell * 0.5))
    return marks


def piece_strip(pieces: Sequence[tuple[Piece, str]], box: Box, largest: float) -> list[Mark]:
    """Small pieces in centred rows, each with a note such as ×2. The rest are only counted."""
    shapes = [lying(piece.cells) for piece, _ in pieces]
    widths = [
        extent(shape)[0] + 0.8 + 0.85 * len(note)
        for shape, (_, note) in zip(shapes, pieces, strict=True)
    ]
    pitch = max(extent(shape)[1] for shape in shapes) + 0.7
    cell, rows = largest, _in_rows(widths, box.width / largest)
    while len(rows) * pitch * cell > box.height and cell > 0.9:
        cell *= 0.95
        rows = _in_rows(widths, box.width / cell)
    marks: list[Mark] = []
    if len(rows) * pitch * cell > box.height:
        rows = rows[: max(1, int((box.height - 3) / pitch / cell))]
        more = f"and {len(pieces) - sum(map(len, rows))} more"
        marks.append(Text((box.middle[0], box.bottom), more, 2.6, SOFT, "middle"))
        box = box._replace(height=box.height - 3)
    for number, row in enumerate(rows):
        x = box.middle[0] - (sum(widths[n] for n in row) - 0.8) * cell / 2
        y = box.middle[1] + (number + 0.5 - len(rows) / 2) * pitch * cell
        for n in row:
            (piece, note), (width, height) = pieces[n], extent(shapes[n])
            grid = Grid(x, y - height * cell / 2, cell)
            marks += small_piece(piece._replace(cells=shapes[n], letter=""), grid)
            if note:
                marks.append(Text((x + (width + 0.25) * cell, y + cell * 0.42), note, cell * 1.2))
            x += widths[n] * cell
    return marks


def _in_rows(widths: Sequence[float], room: float) -> list[list[int]]:
    """As few rows as fit, and of like lengths."""

    def filled(limit: float) -> list[list[int]]:
        rows: list[list[int]] = []
        for n, width in enumerate(widths):
            if not rows or sum(widths[each] for each in rows[-1]) + width > limit:
                rows.append([])
            rows[-1].append(n)
        return rows

    rows = filled(room)
    while room > max(widths) and len(narrower := filled(room := room - 1)) == len(rows):
        rows = narrower
    return rows


def counted(pieces: Iterable[Piece]) -> list[tuple[Piece, str]]:
    return [(piece, f"×{count}" * (count > 1)) for piece, count in Counter(pieces).items()]


def board_marks(board: Board, grid: Grid, part: Cells, washed: bool = False) -> list[Mark]:
    """Those of its cells, holes and labels that lie in `part`."""
    cell, cells = grid.cell, board.cells & part
    edge = Pen(INK, min(0.8, 0.2 + cell * 0.035))
    marks: list[Mark] = [Shape(grid.place(outline(cells)), None, WASH)] if washed else []
    border = _side_lines(board.cells)
    seams = sorted(_side_lines(cells) - border)
    fine = Pen(mix(ACCENT, WHITE, 45), min(0.25, 0.08 + cell * 0.012))
    marks.append(Lines(grid.place([*inner_lines(cells), *seams]), fine))
    hatching = [
        line
        for x, y in sorted(enclosed(board.cells) & part)
        for n in (0.25, 0.5, 0.75, 1)
        for line in ([(x + n, y), (x, y + n)], [(x + 1 - n, y + 1), (x + 1, y + 1 - n)])
    ]
    if not washed:
        marks.append(Lines(grid.place(hatching), Pen(SOFT, fine.width)))
    for guide in board.guides:
        lines = sorted(_side_lines(guide & part) & _side_lines(guide))
        marks.append(Lines(grid.place(lines), edge))
    marks.append(Lines(grid.place(sorted(_side_lines(cells) & border)), edge))
    marks += [Disc(grid.centre(dot), cell * 0.14, None, INK) for dot in sorted(board.dots & part)]
    marks += [
        centred(
            grid.centre(at),
            digit,
            min(cell * min(0.6, 1.2 / len(digit)), 2 + cell * 0.3),
            bold=False,
        )
        for at, digit in board.digits.items()
        if at in part
    ]
    return marks + _labels(board, grid, part)


def _side_lines(cells: Cells) -> set[tuple[Point, Point]]:
    return {(corner, beside(corner)[direction]) for corner, direction in sides(cells)}


def label_room(cell: float) -> float:
    """Around a board whose lines are numbered."""
    return min(8, cell)


def _labels(board: Board, grid: Grid, part: Cells) -> list[Mark]:
    """At both ends of each line, for those who sit opposite."""
    width, height = extent(board.cells)
    size = label_room(grid.cell) * 0.6
    away = 0.5 + label_room(grid.cell) * 0.55 / grid.cell
    ends = [
        ((x, y), (step, 0.0), label)
        for y, label in enumerate(board.row_labels)
        for x, step in ((0, -away), (width - 1, away))
    ] + [
        ((x, y), (0.0, step), label)
        for x, label in enumerate(board.column_labels)
        for y, step in ((0, -away), (height - 1, away))
    ]
    return [
        centred(grid.point(x + 0.5 + dx, y + 0.5 + dy), label, size, ACCENT)
        for (x, y), (dx, dy), label in ends
        if (x, y) in part
    ]


def small_board(board: Board, box: Box, largest: float, washed: bool) -> tuple[Grid, list[Mark]]:
    grid = grid_within(box, board.cells, largest, rim=bool(board.row_labels or board.column_labels))
    return grid, board_marks(board, grid, board.cells | enclosed(board.cells), washed)
