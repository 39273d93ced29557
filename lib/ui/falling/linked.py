"""Versus against a person on a second handheld. Each has their own well, and sends garbage."""

from __future__ import annotations

from core.buttons import START
from core.falling.rules import Rules
from core.falling.side import Side
from hal.link import Link
from ui.falling.play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.kit.app import App
    from ui.kit.catalogue import Entry

_HERE = 101  # messages; a smaller one is so many rows of garbage
_AWAY = 102
_LOST = 103
_RESTART = 1  # its place in the pause menu
_SEEDS_A_MATCH = 100


class Linked(Play):
    """Both are given the same seed. The game runs only while both have it at the front."""

    is_alone = False

    def __init__(self, app: App, entry: Entry, recipe: dict[str, str], reel: bytearray) -> None:
        super().__init__(app, entry, recipe, Rules(referee=Side, has_meter=True), reel)
        self._link = Link()

    def restart(self) -> None:
        if self.outcome:
            self.given["seed"] = str(int(self.given["seed"]) + _SEEDS_A_MATCH)
        super().restart()

    def packed(self) -> bytes:
        return b""

    def pause(self) -> None:
        self._link.send(_AWAY)
        super().pause()
        menu: Any = self.app.screen
        del menu.items[_RESTART]

    def begun(self) -> None:
        super().begun()
        self._is_other_here = False

    def shown(self) -> None:
        self._link.send(_HERE)
        self._go_or_wait()

    def update(self, held: int, pressed: int) -> None:
        game = self.game
        side: Any = game.referee
        while not game.over and (message := self._link.receive()):
            if message == _LOST:
                game.end(True)
                self.view.hide_notice()
            elif message < _HERE:
                side.waiting += message
            else:
                self._is_other_here = message == _HERE
                self._go_or_wait()
        was_over = game.over
        if self._is_other_here or was_over or pressed & START:
            Play.update(self, held, pressed)
        if side.other.waiting:
            self._link.send(side.other.waiting)
            side.other.waiting = 0
        if game.over and not was_over:
            self._link.send(_LOST)

    def _cuts_ready_short(self, pressed: int) -> bool:
        return False

    def _go_or_wait(self) -> None:
        self.view.hide_notice()
        if self._is_other_here:
            Play.shown(self)
        else:
            self.app.speaker.music(False)
            self.view.show_notice("WAIT")
