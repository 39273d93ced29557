"""The whole game screen, and how a frame's time is shared among its parts."""

from __future__ import annotations

from core.falling import events
from hal import system
from ui.falling.callouts import Callouts
from ui.falling.layout import Layout
from ui.falling.sidebar import Sidebar
from ui.falling.walls import Walls
from ui.falling.well_view import WellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.canvas import Canvas

_NOTICE_ROW = 8
_NOTICE_ROWS = 3


class View:
    """Making one paints the game as it stands. It holds 10 KB of tiles, so a pause drops it."""

    def __init__(self, canvas: Canvas, game: Game) -> None:
        self._canvas = canvas
        self._game = game
        self._layout = layout = Layout(canvas, game.rules)
        layout.draw()
        system.collect_garbage()  # so that the tiles pack together, and leave large gaps
        self.well = WellView(canvas, layout.well, game)
        self._walls = Walls(canvas, layout, game)
        self._sidebar = Sidebar(canvas, layout, game, self.well.tiles)
        self._callouts = Callouts(canvas, layout.callouts)
        self._behind = False

    def show_notice(self, text: str) -> None:
        cell = self._canvas.cell
        y = self._layout.well[1] + cell * _NOTICE_ROW + 1
        self._canvas.notice(text, y, cell * 8, cell * _NOTICE_ROWS - 2)

    def hide_notice(self) -> None:
        self.well.repaint(_NOTICE_ROW, _NOTICE_ROWS)

    def update(self, happened: int) -> None:
        """The well is drawn at once; the rest is spread over the frames that follow."""
        busy = self.well.update(happened)
        if happened:
            self._behind = True
        if happened & events.LOCKED:
            self._callouts.announce(self._game, happened & events.LEVELLED_UP)
            return
        self._walls.update(self._game.score.level)
        if self._behind:
            self._behind = self._sidebar.update()
        self._callouts.update(0 if busy else 1 if self._behind else 3)
