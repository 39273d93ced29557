"""Plays a falling-block game: buttons to the engine, its events to the view and the speaker."""

from __future__ import annotations

from core.buttons import START
from core.falling import events
from core.falling.game import Game
from core.falling.rules import Rules
from ui import sounds
from ui.falling.view import View
from ui.menus import Pause, Result
from ui.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App
    from ui.catalogue import Entry

_READY_FRAMES = 45
_CURTAIN_PERIOD = 2  # frames a row
_ENDING_FRAMES = 90


class Play(GameScreen):
    real_time = True

    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app, entry)
        self._rules = Rules(diagonal_filter="keyboard" not in app.launch, **entry.rules())
        self._view: Any = None  # only while this screen is at the front

    def restart(self) -> None:
        app = self.app
        queue = app.launch.get("queue", "")
        stack = app.launch["well"].split("|") if "well" in app.launch else []
        app.game = self._game = Game(self._rules, app.next_seed(), queue, stack)
        self._ending = 0
        app.show(self)

    def draw(self) -> None:
        self._view = View(self.canvas, self._game)
        # What was pressed in a menu must not act here; what was held all along still does.
        self._ignored = ~self._game.buttons
        self._countdown = 0 if "scripted" in self.app.launch else _READY_FRAMES
        if self._countdown:
            self._view.show_notice("READY")
            self.app.speaker.play(sounds.READY)

    def update(self, held: int, pressed: int) -> None:
        game = self._game
        self._ignored &= held & ~pressed
        if game.over:
            self._wind_down()
        elif pressed & START:
            self._view = None
            self.app.speaker.play(sounds.BACK)
            self.app.show(Pause(self))
        elif self._countdown > 1 and not pressed:  # a press cuts it short, and counts
            self._countdown -= 1
        else:
            if self._countdown:
                self._countdown = 0
                self._view.hide_notice()
            happened = game.step(held & ~self._ignored)
            self._view.update(happened)
            if happened:
                self._sound(happened)

    def _sound(self, happened: int) -> None:
        speaker = self.app.speaker
        lock = self._game.last_lock
        if happened & events.LOCKED:
            speaker.play(sounds.HARD_DROP if happened & events.HARD_DROPPED else sounds.LOCK)
            if happened & events.LEVELLED_UP:
                speaker.play(sounds.LEVEL_UP)
            elif lock.spin:
                speaker.play(sounds.SPIN)
            elif lock.lines:
                speaker.play(sounds.CLEARS[min(lock.lines, 4) - 1])
        elif happened & events.HELD:
            speaker.play(sounds.HOLD)
        elif happened & events.TURNED:
            speaker.play(sounds.TURN)
        elif happened & events.SHIFTED:
            speaker.play(sounds.SHIFT)

    def _wind_down(self) -> None:
        game = self._game
        self._view.update(0)
        if self._view.well.is_animating():
            return
        if not self._ending:
            self.app.speaker.play(sounds.WIN if game.won else sounds.LOSE)
        self._ending += 1
        if self._ending % _CURTAIN_PERIOD == 0:
            self._view.well.curtain(self._ending // _CURTAIN_PERIOD - 1, game.won)
        if self._ending == _ENDING_FRAMES:
            self._view = None
            seconds = game.frames // 60
            figures = [
                ("Lines", str(game.score.lines)),
                ("Level", str(game.score.level)),
                ("Time", "%d:%02d" % (seconds // 60, seconds % 60)),
            ]
            verdict = "You win!" if game.won else "Game over"
            self.app.show(Result(self, verdict, game.score.points, figures))
