"""The computer's well in small, and the meter of garbage on its way. Both may lag a little."""

from __future__ import annotations

from core.falling import events
from core.falling.motion import NO_PIECE
from core.falling.well import HIDDEN
from ui.kit import colors, looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game, Referee
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_CELLS_A_FRAME = 8
_COLUMNS = 10
_ROW = 0x3FF


class RivalView:
    def __init__(self, canvas: Canvas, layout: Layout, side: Referee, rival: Game) -> None:
        self._side = side
        self._rival = rival
        self._canvas = canvas
        self._rows = rows = rival.rules.height
        size = layout.small_cell
        canvas.panel(layout.rival[0], layout.rival[1], size * _COLUMNS, size * rows)
        styles = (colors.BLACK, looks.MATTE | colors.CAPTION, looks.MATTE | colors.GOLD)
        tiles = [bytes(canvas.tile(size, look)) for look in styles]
        self._cells = canvas.cells(layout.rival, (_COLUMNS, rows), size, tiles)
        self._shown = [0] * rows  # the stack's mask, and above it the piece's
        self._piece = [0] * rows
        self._is_behind = True
        self._cell = layout.cell
        self._thickness = layout.wall
        self._x = layout.well[0] - layout.wall
        self._floor = layout.well[1] + (rows + 1) * layout.cell
        # Striped, to stand out against the dusk and to be counted.
        self._warning = canvas.bar(
            layout.wall, layout.cell, colors.WHITE, colors.RED, layout.cell - 2
        )
        self._calm = canvas.bar(layout.wall, layout.cell, colors.EDGE)
        self._meter = rows
        while self._meter:
            self._move_meter(-1)
        while self.update(False) or self._meter != min(self._side.waiting, rows):
            pass

    def note(self) -> bool:
        """Called in every frame. True if the rival's own move took much of it."""
        happened = self._rival.events
        if happened:
            self._is_behind = True
        return happened & (events.LOCKED | events.HELD) != 0

    def update(self, busy: bool) -> bool:
        """True if it took this frame's spare time."""
        waiting = min(self._side.waiting, self._rows)
        if waiting != self._meter:
            self._move_meter(1 if waiting > self._meter else -1)
        if busy or not self._is_behind:
            return False
        self._is_behind = self._paint()
        return True

    def _move_meter(self, step: int) -> None:
        y = self._floor - max(self._meter, self._meter + step) * self._cell
        brick = self._warning if step > 0 else self._calm
        self._canvas.put(self._x, y, self._thickness, self._cell, brick)
        self._meter += step

    def _paint(self) -> bool:
        """True if cells remain to be painted."""
        rival = self._rival
        piece = self._piece
        if rival.kind != NO_PIECE:
            for cell in rival.form.cells:
                row = rival.y + (cell >> 4) - HIDDEN
                if row >= 0:
                    piece[row] |= 1 << _COLUMNS + rival.x + (cell & 15)
        rows = rival.well.rows
        shown = self._shown
        budget = _CELLS_A_FRAME
        for row in range(self._rows):
            wanted = rows[HIDDEN + row] & _ROW | piece[row]
            piece[row] = 0
            if wanted != shown[row] and budget > 0:
                changed = wanted ^ shown[row]
                changed |= changed >> _COLUMNS
                shown[row] = wanted
                for x in range(_COLUMNS):
                    if changed >> x & 1:
                        tile = 2 if wanted >> _COLUMNS + x & 1 else wanted >> x & 1
                        self._cells.put(row * _COLUMNS + x, tile)
                        budget -= 1
        return budget <= 0
