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

    from ui.falling.sitting import Sitting
    from ui.falling.stage import Stage

_HERE = 101  # messages; a smaller one is so many rows of garbage
_AWAY = 102
_LOST = 103
_RESTART = 1  # its place in the pause menu
_SEEDS_A_MATCH = 100


def linked_rules() -> Rules:
    return Rules(referee=Side, has_meter=True)


class Linked(Play):
    """Both are given the same seed. The game runs only while both have it at the front."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        sitting.is_alone = False
        self._link = Link()

    def new_round(self, won: int, lost: int) -> Stage:
        given = self.sitting.given
        if self.sitting.outcome and not (won or lost):
            given["seed"] = str(int(given["seed"]) + _SEEDS_A_MATCH)
        return super().new_round(won, lost)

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
