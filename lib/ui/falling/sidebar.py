"""The held piece, the previews and the counters. Each update redraws at most one of them."""

from __future__ import annotations

from core.falling.game import NO_PIECE
from core.falling.well import FIRST_PIECE, GARBAGE
from hal.display import pixel
from ui import colors
from ui.readout import LENGTH, Readout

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
        self._blank = pixel(colors.BLACK) * canvas.cell * canvas.cell
        goal = "/%d" % game.rules.goal_lines if game.rules.goal_lines else ""
        self._lines_end = LENGTH - len(goal)
        self._score = Readout(canvas, layout.score, colors.WHITE, " " * LENGTH)
        self._lines = Readout(canvas, layout.lines, colors.WHITE, " " * self._lines_end + goal)
        self._level = Readout(canvas, layout.level, colors.WHITE, " " * LENGTH)
        self._previews = [NO_PIECE] * game.rules.previews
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
            kind = game.held_kind
            tile = self._tiles[FIRST_PIECE + kind if game.can_hold else GARBAGE]
            self._draw_piece(layout.hold, 0, self._held, self._blank)
            self._draw_piece(layout.hold, 0, kind, tile)
            self._held = kind
            self._could_hold = game.can_hold
            return True
        slot = 0
        for kind in game.queue.upcoming:
            if kind != self._previews[slot]:
                self._draw_piece(layout.next, slot, self._previews[slot], self._blank)
                self._draw_piece(layout.next, slot, kind, self._tiles[FIRST_PIECE + kind])
                self._previews[slot] = kind
                return True
            slot += 1  # noqa: SIM113 - enumerate() would allocate
        if score.points != self._points:
            self._points = score.points
            self._score.number(score.points, 0, LENGTH)
        if score.lines != self._line_count:
            self._line_count = score.lines
            self._lines.number(score.lines, 0, self._lines_end)
            self._level.number(score.level, 0, LENGTH // 2 + 1)
        return self._score.update(2) or self._lines.update(2) or self._level.update(2)

    def _draw_piece(self, panel: tuple[int, int], slot: int, kind: int, tile: bytes) -> None:
        if kind == NO_PIECE:
            return
        display = self._canvas.display
        cell = self._canvas.cell
        layout = self._layout
        form = self._game.rules.pieces[kind].forms[0]
        x = panel[0] + (layout.side - form.width * cell + 1) // 2
        y = panel[1] + slot * layout.slot + (layout.slot - form.height * cell) // 2
        for place in form.cells:
            display.blit(x + (place & 15) * cell, y + (place >> 4) * cell, cell, cell, tile)
