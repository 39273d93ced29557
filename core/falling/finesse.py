"""The finesse trainer: reach each marked place in the fewest presses, or do it again."""

from __future__ import annotations

from core.falling import events, modern
from core.falling.game import Referee
from core.falling.ways import SHORTEST_WAYS
from core.rng import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.pieces import Form
    from core.falling.rules import Rules


class Finesse(Referee):
    """The piece should rest in `form` at `x` and `y`. After a miss, `way` has the presses."""

    goal = (b"FEWEST", b"PRESSES")

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.generator = Generator(seed + 1)
        self.left = game.rules.goal
        self.misses = self.way = self.turn = self.x = self.y = 0
        self._aim()

    def target(self) -> Form | None:
        game = self.game
        form = game.rules.pieces[game.kind].forms[self.turn]
        self.y = game.well.landing(form, self.x, 0)
        return form

    def locked(self) -> None:
        game = self.game
        lock = game.last_lock
        place = (lock.kind * 4 + self.turn) * game.well.width + self.x
        is_there = lock.form is game.rules.pieces[lock.kind].forms[self.turn] and lock.x == self.x
        game.well.clear()
        game.events |= events.RESTACKED
        if is_there and game.presses <= game.rules.finesse[place]:
            self.left -= 1
            self.way = 0
            self._aim()
            game.events |= events.PRAISED
            if not self.left:
                game.end(True)
        else:
            self.misses += 1
            self.way = SHORTEST_WAYS[2 * place] << 8 | SHORTEST_WAYS[2 * place + 1]
            game.queue.seek(game.queue.taken - 1)
            game.events |= events.UNDONE
        game.stats.faults = self.misses

    def _aim(self) -> None:
        game = self.game
        self.turn = self.generator.below(4)
        form = game.rules.pieces[game.queue.upcoming[0]].forms[self.turn]
        self.x = self.generator.below(game.well.width - form.width + 1)


def rules(recipe: dict[str, str]) -> Rules:
    return modern.rules(recipe, referee=Finesse, goal=int(recipe["targets"]))
