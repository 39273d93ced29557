"""Versus: clears send garbage to the other well, which the computer plays."""

from __future__ import annotations

from core.falling.game import Game
from core.falling.pilot import Pilot
from core.falling.rules import Rules
from core.falling.side import Side


class Versus(Side):
    """The player's side. The rival gets the same pieces, and moves first in each frame."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.rival: Game = Game(game.rules, seed, "", (), Side, game.words)
        if isinstance(self.rival.referee, Side):
            self.other = self.rival.referee
            self.other.other = self
        self.pilot = Pilot(self.rival, game.rules.goal, seed + 2)

    def begin_frame(self, buttons: int) -> int:
        self.rival.step(self.pilot.buttons())
        self.rival.row_time = self.game.rules.row_times[0]  # its strength is its only speed
        if self.rival.over:
            self.game.end(True)
            return buttons
        return Side.begin_frame(self, buttons)  # super() would allocate

    def dismiss(self) -> None:
        """Once the game is over, the rival's room is wanted."""
        self.rival = self.pilot = self.other = None  # type: ignore[assignment]

    def think(self, busy: bool) -> bool:
        return not self.pilot.think(busy)


def rules(recipe: dict[str, str]) -> Rules:
    return Rules(referee=Versus, has_meter=True, goal=int(recipe["rival"]))
