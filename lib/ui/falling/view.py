"""The whole game screen, and how a frame's time is shared among its parts."""

from __future__ import annotations

from core.falling import events
from ui.falling.callouts import Callouts
from ui.falling.sidebar import ALL_WORK, Sidebar
from ui.falling.walls import Walls
from ui.falling.well_view import WellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_NOTICE_ROWS = 3
_CLOCK_PERIOD = 6  # frames in a tenth of a second
_RIVAL_WORK = 8
_MOST_LAG = 8  # frames, of the rival's well
# The sidebar's share of a frame. It does much in few frames, so that most have nothing to do.
_FREE_WORK = 11
_LETTER_WORK = 3
_PATIENCE = 3  # busy frames, after which it gets a little all the same


class View:
    """Making one paints the game as it stands. With its tiles it takes 7 KB: a pause drops it."""

    def __init__(self, canvas: Canvas, layout: Layout, game: Game, has_ghost: bool) -> None:
        self._canvas = canvas
        self._game = game
        self.layout = layout
        self.well = WellView(canvas, layout.well, layout.cell, layout.tiles, game, has_ghost)
        self._walls = Walls(canvas, layout, game)
        self._sidebar = Sidebar(canvas, layout, game)
        self.callouts = Callouts(canvas, layout)
        self._has_splits = layout.gauges[-1].name == "GAP"
        self._passed = game.stats.passed
        self._has_notice = False
        self._rival: WellView | None = None
        self._rival_events = self._lag = self._news = self._starved = 0
        if game.referee and game.referee.rival:
            size, tiles, rival = layout.rival_cell, layout.rival_tiles, game.referee.rival
            self._rival = WellView(canvas, layout.rival, size, tiles, rival, False)

    def refresh(self) -> None:
        """The game has jumped to another moment. Only what differs is painted."""
        game = self._game
        self.well.show(game)
        self.hide_notice()
        self.callouts.start(0)
        self._passed = game.stats.passed
        self._news = 0
        self._sidebar.note(-1)
        self._sidebar.update(ALL_WORK)
        if self._rival and game.referee and game.referee.rival:
            self._rival_events = 0
            self._rival.show(game.referee.rival)

    def show_notice(self, text: str) -> None:
        """Beside the well, if that is too narrow for it."""
        layout = self.layout
        cell = layout.cell
        width = cell * min(8, self._game.rules.width) - 2
        self._has_notice = True
        if self._canvas.font.measure(text) > width:
            self.callouts.start(0)
            self.callouts.add(text.encode(), 4)
            self.callouts.update(99)
        else:
            y = layout.well[1] + cell * (self._game.rules.height * 2 // 5) + 1
            self._canvas.notice(text, y, width, cell * _NOTICE_ROWS - 2, layout.span)

    def hide_notice(self) -> None:
        if self._has_notice:
            self._has_notice = False
            self.well.repaint((self._game.rules.height * 2 // 5), _NOTICE_ROWS)
            self.callouts.start(0)

    def update(self, happened: int) -> bool:
        """Draw the well. True if that took much of the frame."""
        game = self._game
        if game.frames % _CLOCK_PERIOD == 0:
            self._sidebar.note(0)
        if happened:
            self._sidebar.note(happened)
            if happened & events.LOCKED:
                self._news = happened
        return self.well.update(happened)

    def note_rival(self) -> bool:
        """After each step of the game. True if the rival's own move took much of the frame."""
        referee = self._game.referee
        happened = referee.rival.events if referee and referee.rival else 0
        if happened & self._rival_events & events.LOCKED:
            happened |= events.RESTACKED  # the first of the two locks was never drawn
        self._rival_events |= happened
        return happened & (events.LOCKED | events.HELD) != 0

    def catch_up(self, busy: bool, thought: bool) -> None:
        """The rest of the screen is spread over the frames that have time for it."""
        self._walls.update()
        sidebar = self._sidebar
        work = 0 if busy or thought else _FREE_WORK
        if self._news:
            game = self._game
            is_split = self._has_splits and game.stats.passed != self._passed
            self._passed = game.stats.passed
            self.callouts.announce(game, self._news & events.LEVELLED_UP, is_split)
            self._news = 0
        if sidebar.is_behind:
            self._starved = 0 if work else self._starved + 1
            work = sidebar.update(work or int(self._starved > _PATIENCE))
        if self._rival:
            self._lag += 1
            is_overdue = self._lag >= _MOST_LAG * (1 + thought)
            if not busy and (work >= _FREE_WORK - 2 or is_overdue):
                if self._rival.update(self._rival_events, _RIVAL_WORK):
                    work = 0
                self._rival_events = self._lag = 0
        self.callouts.update(max(0, work) // _LETTER_WORK)
