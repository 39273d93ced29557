"""Combo: each piece must clear a row of a narrow well. The score is the length of the run."""

from __future__ import annotations

from core.falling import modern
from core.falling.game import Referee

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.rules import Rules


class Combo(Referee):
    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        game.score.soft_drop_points = game.score.hard_drop_points = 0

    def locked(self) -> None:
        game = self.game
        game.score.points = game.pieces - (not game.last_lock.lines)
        if not game.last_lock.lines:
            game.end(False)


def rules(recipe: dict[str, str]) -> Rules:
    return modern.rules(recipe, referee=Combo, width=4, finesse=b"", stack="#...|##..")
