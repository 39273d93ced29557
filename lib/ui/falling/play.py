"""Plays a falling-block game: buttons to the engine, its events to the views and the speaker."""

from __future__ import annotations

from core.buttons import START
from core.falling import events
from core.falling.game import Game
from core.falling.rules import Rules
from hal import system
from ui import colors, sounds
from ui.falling.callouts import Callouts
from ui.falling.layout import Layout
from ui.falling.sidebar import Sidebar
from ui.falling.walls import Walls
from ui.falling.well_view import WellView
from ui.menus import Pause, Result
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.catalogue import Entry

_READY = "READY"
_READY_ROW = 8
_READY_ROWS = 3
_READY_FRAMES = 30
_CURTAIN_PERIOD = 2  # frames a row
_ENDING_FRAMES = 90


class Play(Screen):
    real_time = True

    def __init__(self, app: App, entry: Entry, seed: int) -> None:
        super().__init__(app)
        self._entry = entry
        launch = app.launch
        stack = launch["well"].split("|") if "well" in launch else []
        app.game = self._game = game = Game(
            Rules(**entry.rules()), seed, launch.get("queue", ""), stack
        )
        canvas = self.canvas
        self._layout = layout = Layout(canvas, game.rules)
        self._well = WellView(canvas, layout.well, game)
        self._walls = Walls(canvas, layout, game.well, game.rules.height)
        self._sidebar = Sidebar(canvas, layout, game, self._well.tiles)
        self._callouts = Callouts(canvas, layout.callouts)
        self._countdown = int(launch.get("countdown", _READY_FRAMES))
        self._ending = 0
        self._ignored = 0
        self._behind = False

    def draw(self) -> None:
        self._layout.draw()
        self._walls.draw(self._game.score.level)
        self._well.draw()
        self._sidebar.draw()
        # What was pressed in a menu must not act here; what was held all along still does.
        self._ignored = ~self._game.buttons
        if self._countdown:
            self._countdown = _READY_FRAMES
            self._draw_ready()
            self.app.speaker.play(sounds.READY)
        system.collect_garbage()

    def _draw_ready(self) -> None:
        canvas = self.canvas
        width = canvas.cell * 8
        height = canvas.cell * _READY_ROWS - 2
        y = self._layout.well[1] + canvas.cell * _READY_ROW + 1
        canvas.panel((canvas.width - width) // 2, y, width, height)
        y += (height - canvas.font.capital) // 2
        canvas.write(_READY, canvas.centred(_READY), y, colors.GOLD)

    def update(self, held: int, pressed: int) -> None:
        game = self._game
        self._ignored &= held & ~pressed
        if game.over:
            self._wind_down()
        elif pressed & START:
            self.app.speaker.play(sounds.BACK)
            self.app.show(Pause(self, self._entry))
        elif self._countdown:
            self._countdown -= 1
            if not self._countdown:
                self._well.repaint(_READY_ROW, _READY_ROWS)
        else:
            self._present(game.step(held & ~self._ignored))

    def _present(self, happened: int) -> None:
        if happened:
            self._behind = True
            self._sound(happened)
            if happened & events.LOCKED:
                self._callouts.announce(self._game, happened & events.LEVELLED_UP)
        self._callouts.tick()
        self._walls.update(self._game.score.level)
        busy = self._well.update(happened)
        # The well comes first; the rest is spread over the frames that follow, a part in each.
        if happened & events.LOCKED:
            return
        if self._behind:
            self._behind = self._sidebar.update()
        if not busy:
            self._callouts.update()

    def _sound(self, happened: int) -> None:
        play = self.app.speaker.play
        game = self._game
        lock = game.last_lock
        if happened & events.LOCKED:
            play(sounds.HARD_DROP if happened & events.HARD_DROPPED else sounds.LOCK)
            if happened & events.LEVELLED_UP:
                play(sounds.LEVEL_UP)
            elif lock.spin:
                play(sounds.SPIN)
            elif lock.lines:
                play(sounds.CLEARS[min(lock.lines, 4) - 1])
        elif happened & events.HELD:
            play(sounds.HOLD)
        elif happened & events.TURNED:
            play(sounds.TURN)
        elif happened & events.SHIFTED:
            play(sounds.SHIFT)

    def _wind_down(self) -> None:
        game = self._game
        self._present(0)
        if self._well.is_animating():
            return
        if not self._ending:
            self.app.speaker.play(sounds.WIN if game.won else sounds.LOSE)
        self._ending += 1
        if self._ending % _CURTAIN_PERIOD == 0:
            self._well.curtain(self._ending // _CURTAIN_PERIOD - 1, game.won)
        if self._ending == _ENDING_FRAMES:
            seconds = game.frames // 60
            figures = [
                ("Lines", str(game.score.lines)),
                ("Level", str(game.score.level)),
                ("Pieces", str(game.pieces)),
                ("Time", "%d:%02d" % (seconds // 60, seconds % 60)),
            ]
            verdict = "You win!" if game.won else "Game over"
            self.app.show(Result(self.app, self._entry, verdict, game.score.points, figures))
