"""The whole game screen, and how a frame's time is shared among its parts."""

from __future__ import annotations

from core.falling import events
from hal import system
from ui.falling.callouts import Callouts
from ui.falling.layout import Layout
from ui.falling.sidebar import Sidebar
from ui.falling.walls import Walls
from ui.falling.well_view import WellView
from ui.kit import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling import rival_view
    from ui.kit.app import App

_NOTICE_ROW = 8
_NOTICE_ROWS = 3
_CLOCK_PERIOD = 6  # frames in a tenth of a second


class View:
    """Making one paints the game as it stands. It holds 10 KB of tiles, so a pause drops it."""

    def __init__(self, app: App, game: Game, counters: list[str], tag: str) -> None:
        self._canvas = canvas = app.canvas
        self._game = game
        chosen = app.settings
        is_patterned = chosen[settings.PATTERNS] != 0
        self._layout = layout = Layout(canvas, game.rules, counters, chosen[settings.PREVIEWS], tag)
        system.collect_garbage()  # so that the tiles pack together, and leave large gaps
        has_ghost = game.rules.has_drop and chosen[settings.GHOST] != 0
        self.well = WellView(canvas, layout, game, has_ghost, is_patterned)
        self._walls = Walls(canvas, layout, game)
        self._sidebar = Sidebar(canvas, layout, game, self.well.tiles, is_patterned)
        self.callouts = Callouts(canvas, layout)
        self._rival: rival_view.RivalView | None = None
        if game.referee and game.referee.rival:
            app.load("ui.falling.rival_view")
            from ui.falling.rival_view import RivalView

            self._rival = RivalView(canvas, layout, game.referee, game.referee.rival)
        self._has_clock = "TIME" in layout.counters
        self._behind = False

    def show_notice(self, text: str) -> None:
        cell = self._layout.cell
        y = self._layout.well[1] + cell * _NOTICE_ROW + 1
        self._canvas.notice(
            text, y, cell * min(8, self._game.rules.width) - 2, cell * _NOTICE_ROWS - 2
        )

    def hide_notice(self) -> None:
        self.well.repaint(_NOTICE_ROW, _NOTICE_ROWS)

    def update(self, happened: int) -> bool:
        """Draw the well. True if that took much of the frame."""
        if happened or (self._has_clock and self._game.frames % _CLOCK_PERIOD == 0):
            self._behind = True
        if happened & events.LOCKED:
            self.callouts.announce(self._game, happened & events.LEVELLED_UP)
        if self._rival:
            return self.well.update(happened) | self._rival.note()
        return self.well.update(happened)

    def catch_up(self, busy: bool, thought: bool) -> None:
        """The rest of the screen is spread over the frames that have time for it."""
        self._walls.update(self._game.score.level)
        steps = 0 if busy or thought else 3
        if self._behind:
            self._behind = self._sidebar.update() and (not steps or self._sidebar.update())
            steps = 0 if self._behind else min(steps, 1)
        if self._rival and self._rival.update(busy or self._behind):
            steps = 0
        self.callouts.update(steps)
