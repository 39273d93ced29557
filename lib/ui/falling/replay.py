"""Shows a recorded game."""

from __future__ import annotations

from core.buttons import START, A, B
from core.falling.playback import Playback
from ui.falling.stage import Stage
from ui.kit import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules
    from core.tape import Tape
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action

_LAST_WORD_FRAMES = 150


class Replay(Stage):
    """B or Start leaves, and calls `then`; A holds it still."""

    tag = "REPLAY"

    def __init__(self, app: App, entry: Entry, rules: Rules, tape: Tape, then: Action) -> None:
        super().__init__(app, entry, tape.recipe, rules)
        self.tape = tape
        self._then = then
        self._still = False
        self._lingered = 0
        self.begin(tape.start)

    def begun(self) -> None:
        self.playback = Playback(self.tape, self.game)

    def shown(self) -> None:
        name = self.canvas.name_buttons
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
                view.show_notice("FULL" if self.tape.full else "END")
                if self.tape.full:
                    view.callouts.say(b"REPLAY", b"FULL")
            self._lingered += 1

    def finish(self) -> None:
        self._then()
