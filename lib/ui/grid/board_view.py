"""Draws a board, the pieces on it, and the one that hovers over it."""

from __future__ import annotations

from core.tiling.moves import x_of, y_of
from ui.grid.shades import BARE, EMPTY, joins_of, look_of, patterned
from ui.kit import colors, looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from core.tiling.puzzle import Puzzle
    from ui.kit.canvas import Box, Canvas


class BoardView:
    """`ground` and `pens` hold a pen and joins for each cell: without the pieces, and with."""

    label: Callable[[int, int, int, int], None] | None = None  # writes on a cell, in place of marks
    shade = -1  # for every piece from now on, in place of its own

    def __init__(self, canvas: Canvas, puzzle: Puzzle, box: Box, size: int) -> None:
        self.canvas = canvas
        self._puzzle = puzzle
        self._box = box
        self.left, self.top, self.size = canvas.fit(box, puzzle.width, puzzle.height, size)
        self._hovered: list[int] = []
        self.ground = bytearray(puzzle.width * puzzle.height * 2)
        for y, row in enumerate(puzzle.rows):
            for x in range(puzzle.width):
                self.ground[(y * puzzle.width + x) * 2] = EMPTY if row >> x & 1 else BARE
        self.pens = self.ground[:]

    def draw(self) -> None:
        self.canvas.panel(*self._box)
        self._hovered = []
        width = self._puzzle.width
        pens = self.pens
        for at in range(width * self._puzzle.height):
            if pens[at * 2] != BARE:
                self.put(at % width, at // width, pens[at * 2], pens[at * 2 + 1])

    def shade_of(self, move: int) -> int:
        return self._puzzle.shade(move) if self.shade < 0 else self.shade

    def mark(self, move: int, style: int, shows: bool = True, marks: int = 0) -> None:
        """Let a piece lie there in this style; with -1, the ground."""
        puzzle = self._puzzle
        form = puzzle.form(move)
        pen = self.shade_of(move) + style
        left, top = x_of(move), y_of(move)
        for cell in form:
            x = left + (cell & 15)
            y = top + (cell >> 4)
            at = (y * puzzle.width + x) * 2
            self.pens[at] = self.ground[at] if style < 0 else pen
            self.pens[at + 1] = self.ground[at + 1] if style < 0 else joins_of(form, cell) | marks
            if shows:
                self.put(x, y)

    def hover(self, form: bytes, x: int, y: int, pen: int, free: Sequence[int] = ()) -> None:
        """Show a piece above the rest, in place of the last. Cells not `free` get a cross."""
        old = self._hovered
        self._hovered = []
        for cell in form:
            column = x + (cell & 15)
            row = y + (cell >> 4)
            is_clash = free and not (
                0 <= row < len(free) and column >= 0 and free[row] >> column & 1
            )
            self.put(column, row, pen, joins_of(form, cell) | (looks.CROSS if is_clash else 0))
            self._hovered.append(row + 8 << 6 | column + 8)
        for place in old:
            if place not in self._hovered:
                self.put((place & 63) - 8, (place >> 6) - 8)

    def unhover(self) -> None:
        self.hover(b"", 0, 0, 0)

    def point(self, x: int, y: int) -> None:
        """A cursor, in place of what hovered."""
        self.hover(b"", 0, 0, 0)
        self._hovered = [y + 8 << 6 | x + 8]
        size = self.size
        left = self.left + x * size
        top = self.top + y * size
        self.canvas.frame(left, top, size, size, colors.WHITE)
        if size > 5:  # so that it shows on pale pieces too
            self.canvas.frame(left + 1, top + 1, size - 2, size - 2, colors.BLACK)

    def put(self, x: int, y: int, pen: int = -1, joins: int = 0) -> None:
        """With no pen, as the cell lies there."""
        puzzle = self._puzzle
        size = self.size
        if pen < 0:
            pen = BARE
            if 0 <= x < puzzle.width and 0 <= y < puzzle.height:
                at = (y * puzzle.width + x) * 2
                pen, joins = self.pens[at], self.pens[at + 1]
        if 0 <= y < len(puzzle.dots) and x >= 0 and puzzle.dots[y] >> x & 1:
            joins |= looks.DOT
        top = self.top + y * size
        if top + size <= self._box[1] + self._box[3]:  # a falling piece leaves by the bottom
            detail = joins % looks.DOT if self.label else patterned(self.canvas, pen, joins)
            tile = self.canvas.tile(size, look_of(pen), detail)
            self.canvas.put(self.left + x * size, top, size, size, tile)
            if self.label:
                self.label(x, y, pen, joins)
