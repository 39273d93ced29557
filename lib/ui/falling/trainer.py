"""Shows what a trainer or a drill asks for: the place in the well, and beside it the presses."""

from __future__ import annotations

from core.falling import presses
from core.falling.motion import NO_PIECE
from ui.kit.settings import button_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.falling.game import Game
    from ui.falling.view import View
    from ui.kit.app import App

_A = 4  # places among the buttons
_B = 5
_WAY_INK = 4
_GOAL_INK = 2


class Trainer:
    """The referee has `target()`, with its `x`, `y` and `way`, and the words of its `goal`."""

    def __init__(self, app: App, game: Game) -> None:
        self._game = game
        self._is_due = False
        self._words = [b"", b"TAP <", b"TAP >", b"SLIDE <", b"SLIDE >"]
        for action in (_A, _B):
            name = app.canvas.name_buttons(button_name(app.settings, action))
            self._words.append(("TURN " + name if len(name) < 3 else name.upper()).encode())
        self._words.append(b"SOFT v")

    def begin(self) -> None:
        self._is_due = True

    def think(self, view: View) -> bool:
        if not self._is_due or self._game.kind == NO_PIECE:
            return False
        self._is_due = False
        referee: Any = self._game.referee
        view.well.has_targets = True
        view.well.advise(referee.target(), referee.x, referee.y)
        callouts = view.callouts
        callouts.start(0)
        way = referee.way
        for word in () if way else referee.goal:
            callouts.add(word, _GOAL_INK)
        while way:
            callouts.add(self._words[way & (1 << presses.PRESS_BITS) - 1], _WAY_INK)
            way >>= presses.PRESS_BITS
        return True
