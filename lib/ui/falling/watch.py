"""Games that only need watching: a replay, and the title's demo."""

from __future__ import annotations

from core.buttons import START, A, B
from core.falling.playback import Playback
from hal import system
from ui import sounds
from ui.falling.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.falling.rules import Rules
    from ui.app import App
    from ui.falling.play import Play

_LAST_WORD_FRAMES = 150
_STRONGEST = 2
_MUSIC_FRAMES = 3600  # a handheld left lying about falls silent


class Replay(Stage):
    """The app's tape. B or Start leaves, for `play`'s result if there is one; A holds it still."""

    tag = "REPLAY"

    def __init__(
        self, app: App, recipe: dict[str, str], rules: Rules, state: bytes, play: Play | None = None
    ) -> None:
        super().__init__(app, recipe, rules)
        self._tape: Any = app.tape
        self._play = play
        self._still = False
        self._lingered = 0
        self.begin(state)

    def begun(self) -> None:
        app = self.app
        self.playback = Playback(self._tape, self.game)
        if "inputs" in app.launch:  # the simulator reports on a replay that it was asked for
            app.game = self.game
            app.launch = {"keyboard": "1"} if "keyboard" in app.launch else {}

    def shown(self) -> None:
        name = self.app.handheld.name_buttons
        self.view.callouts.say(name("{A} STOP").encode(), name("{B} BACK").encode())
        self.app.speaker.music(True)

    def update(self, held: int, pressed: int) -> None:
        if not self._still:
            self.app.idle = min(self.app.idle, 1)  # watching is not idling
        if pressed & (B | START) or self._lingered == _LAST_WORD_FRAMES:
            self.app.cue = sounds.BACK
            self.leave()
            self.finish()
        elif self.game.over:
            self.wind_down()
        elif not self.playback.left:
            self._linger()
        elif pressed & A and not self.view.well.is_animating():
            self._still = not self._still
            if self._still:
                self.view.show_notice("STOPPED")
            else:
                self.view.hide_notice()
            self.app.speaker.music(not self._still)
        elif not self._still:
            self.advance(self.playback.buttons())

    def _linger(self) -> None:
        view = self.view
        view.catch_up(view.update(0), False)
        if not view.well.is_animating():
            if not self._lingered:
                view.show_notice("FULL" if self._tape.full else "END")
                if self._tape.full:
                    view.callouts.say(b"REPLAY", b"FULL")
            self._lingered += 1

    def finish(self) -> None:
        if self._play:
            # The result's import needs the room.
            self.game = self.playback = self.pilot = None  # type: ignore[assignment]
            self.app.open("menus.falling_result.result_of", self._play)
        else:
            self.app.home()


class Demo(Stage):
    """The computer plays one game after another, until a button is pressed."""

    tag = "DEMO"

    def __init__(self, app: App, recipe: dict[str, str], rules: Rules, state: bytes) -> None:
        super().__init__(app, recipe, rules)
        self.finish()

    def begun(self) -> None:
        self.pilot = self.app.load("core.falling.pilot").Pilot(self.game, _STRONGEST, 0)

    def shown(self) -> None:
        self.app.speaker.music(self.app.idle < _MUSIC_FRAMES)

    def update(self, held: int, pressed: int) -> None:
        if pressed:
            self.leave()
            self.app.home()
        elif self.game.over:
            self.wind_down()
        else:
            self.advance(self.pilot.buttons())

    def finish(self) -> None:
        self.recipe["seed"] = str(system.fresh_seed())
        self.begin(b"")
