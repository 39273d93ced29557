"""The whole game screen, and how a frame's time is shared among its parts."""

from __future__ import annotations

from core.falling import events
from hal import system
from ui.falling.callouts import Callouts
from ui.falling.layout import Layout
from ui.falling.sidebar import Sidebar
from ui.falling.walls import Walls
from ui.falling.well_view import WellView, well_tiles
from ui.kit import colors, looks, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.kit.app import App

_NOTICE_ROWS = 3
_CLOCK_PERIOD = 6  # frames in a tenth of a second
_RIVAL_WORK = 12
_MOST_LAG = 8  # frames, of the rival's well


class View:
    """Making one paints the game as it stands. It holds 10 KB of tiles, so a pause drops it.

    `best` has the splits to race against.
    """

    def __init__(
        self, app: App, game: Game, facts: dict[str, str], tag: str, best: list[int]
    ) -> None:
        self._canvas = canvas = app.canvas
        self._game = game
        rules = game.rules
        chosen = app.settings
        is_patterned = chosen[settings.PATTERNS] != 0
        counters = facts["counters"].split()
        rows = facts["live"].split() * (chosen[settings.LIVE_FIGURES] != settings.NEVER)
        if chosen[settings.LIVE_FIGURES] == settings.ALWAYS and not rows:
            rows = counters[:1] + ["PPS", "KPP"] + ["FLT"] * bool(rules.finesse)
        self.layout = layout = Layout(canvas, game, counters, rows, chosen[settings.PREVIEWS], tag)
        system.collect_garbage()  # so that the tiles pack together, and leave large gaps
        has_ghost = rules.has_drop and chosen[settings.GHOST] != 0 and not rules.hides
        tiles = well_tiles(canvas, layout.cell, len(rules.pieces), is_patterned)
        if facts["trains"]:  # its places must be plainer than a coach's
            tiles[-1] = canvas.keep(canvas.tile(layout.cell, looks.GHOST | colors.WHITE))
        rival = game.referee.rival if game.referee else None
        rivals_tiles = tiles
        if rival and layout.rival_cell != layout.cell:
            rivals_tiles = well_tiles(canvas, layout.rival_cell, len(rules.pieces), False)
        self._sidebar = Sidebar(canvas, layout, game, tiles, is_patterned)
        canvas.drop_paints()
        self.well = WellView(canvas, layout.well, layout.cell, tiles, game, has_ghost)
        self._walls = Walls(canvas, layout, game)
        self._sidebar.add_gauges(canvas, best, facts["grades"])
        self.callouts = Callouts(canvas, layout)
        self._has_splits = "GAP" in rows
        self._passed = game.stats.passed
        self._has_notice = False
        self._notice_row = rules.height * 2 // 5
        self._rival: WellView | None = None
        self._rival_events = self._lag = 0
        if rival:
            self._rival = WellView(
                canvas, layout.rival, layout.rival_cell, rivals_tiles, rival, False
            )

    def refresh(self) -> None:
        """The game has jumped to another moment. Only what differs is painted."""
        game = self._game
        self.well.show(game)
        self.hide_notice()
        self.callouts.start(0)
        self._passed = game.stats.passed
        self._sidebar.redraw()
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
            y = layout.well[1] + cell * self._notice_row + 1
            self._canvas.notice(text, y, width, cell * _NOTICE_ROWS - 2, layout.span)

    def hide_notice(self) -> None:
        if self._has_notice:
            self._has_notice = False
            self.well.repaint(self._notice_row, _NOTICE_ROWS)
            self.callouts.start(0)

    def update(self, happened: int) -> bool:
        """Draw the well. True if that took much of the frame."""
        game = self._game
        if game.frames % _CLOCK_PERIOD == 0:
            self._sidebar.note(0)
        if happened:
            self._sidebar.note(happened)
            if happened & events.LOCKED:
                is_split = self._has_splits and game.stats.passed != self._passed
                self._passed = game.stats.passed
                self.callouts.announce(game, happened & events.LEVELLED_UP, is_split)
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
        steps = 0 if busy or thought else 3
        if sidebar.is_behind:
            sidebar.update()
            if steps and sidebar.is_behind:
                sidebar.update()
            steps = 0 if sidebar.is_behind else min(steps, 1)
        if self._rival:
            self._lag += 1
            if not (busy or sidebar.is_behind and self._lag < _MOST_LAG):
                if self._rival.update(self._rival_events, _RIVAL_WORK):
                    steps = 0
                self._rival_events = self._lag = 0
        self.callouts.update(steps)
