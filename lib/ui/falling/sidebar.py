"""The held piece, the previews and the counters. Each update redraws at most one of them."""

from __future__ import annotations

from core.falling.game import NO_PIECE
from core.falling.well import FIRST_PIECE, GARBAGE
from hal.display import pixel
from ui import colors
from ui.readout import LENGTH, Readout, readout_tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.canvas import Canvas
    from ui.falling.layout import Layout


class Sidebar:
    def __init__(self, canvas: Canvas, layout: Layout, game: Game, tiles: list[bytes]) -> None:
        self._canvas = canvas
        self._layout = layout
        self._game = game
        self._tiles = tiles
        widest = max([piece.forms[0].width for piece in game.rules.pieces])
        self._box_width = widest * canvas.cell
        self._blank = pixel(colors.BLACK) * self._box_width * canvas.cell * 2
        self._digits = readout_tiles(canvas, colors.WHITE)

    def draw(self) -> None:
        canvas = self._canvas
        layout = self._layout
        self._score = Readout(canvas, layout.score[0], layout.score[1], self._digits)
        self._lines = Readout(canvas, layout.lines[0], layout.lines[1], self._digits)
        self._level = Readout(canvas, layout.level[0], layout.level[1], self._digits)
        goal = self._game.rules.goal_lines
        suffix = "/%d" % goal if goal else ""
        self._lines_end = LENGTH - len(suffix)
        self._lines.pattern(" " * self._lines_end + suffix)
        self._previews = [NO_PIECE] * self._game.rules.previews
        self._held = NO_PIECE
        self._could_hold = True
        self._points = self._line_count = -1
        while self.update():
            pass

    def update(self) -> bool:
        """Bring the most urgent part up to date. False when all of them are."""
        game = self._game
        score = game.score
        layout = self._layout
        if game.held_kind != self._held or game.can_hold != self._could_hold:
            self._held = kind = game.held_kind
            self._could_hold = game.can_hold
            tile = FIRST_PIECE + kind if game.can_hold else GARBAGE
            self._draw_piece(layout.hold[0], layout.hold[1], kind, tile)
            return True
        slot = 0
        for kind in game.queue.upcoming:
            if kind != self._previews[slot]:
                self._previews[slot] = kind
                y = layout.next[1] + slot * layout.slot
                self._draw_piece(layout.next[0], y, kind, FIRST_PIECE + kind)
                return True
            slot += 1  # noqa: SIM113 - enumerate() would allocate
        if score.points != self._points:
            self._points = score.points
            self._score.number(score.points, 0, LENGTH)
            return True
        if score.lines != self._line_count:
            self._line_count = score.lines
            self._lines.number(score.lines, 0, self._lines_end)
            self._level.number(score.level, 0, LENGTH // 2 + 1)
            return True
        return False

    def _draw_piece(self, left: int, top: int, kind: int, tile: int) -> None:
        display = self._canvas.display
        cell = self._canvas.cell
        form = self._game.rules.pieces[kind].forms[0]
        left += (self._layout.side - self._box_width) // 2
        top += self._canvas.gap // 2
        display.blit(left, top, self._box_width, cell * 2, self._blank)
        left += (self._box_width - form.width * cell) // 2
        top += (2 - form.height) * cell // 2
        pixels = self._tiles[tile]
        for n in range(len(form.rows)):
            display.blit(
                left + form.columns[n] * cell, top + form.rows[n] * cell, cell, cell, pixels
            )
