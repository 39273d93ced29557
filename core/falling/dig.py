"""Dig: clear the rows of garbage that the well starts with."""

from __future__ import annotations

from core.falling import modern
from core.falling.game import Referee
from core.rng import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.rules import Rules


class Dig(Referee):
    """`left` counts the rows still to clear. A position set up to practise stands for them."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        well = game.well
        if well.is_empty():
            generator = Generator(seed + 1)
            hole = generator.below(well.width)
            for _ in range(game.rules.goal):
                well.push_garbage(hole)
                hole = (hole + 1 + generator.below(well.width - 1)) % well.width  # never the same
        self.left = well.floor - well.top

    def locked(self) -> None:
        game = self.game
        lock = game.last_lock
        first_garbage = game.well.floor - self.left
        for n in range(lock.form.height):
            if lock.y + n >= first_garbage:
                self.left -= lock.cleared >> n & 1
        if not self.left:
            game.end(True)


def rules(recipe: dict[str, str]) -> Rules:
    return modern.rules(recipe, referee=Dig, digs=True, goal=int(recipe["rows"]))
