"""Survival: garbage comes ever faster."""

from __future__ import annotations

from core.falling import modern
from core.falling.game import Referee
from core.rng import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.rules import Rules

_LEAST_FRAMES = 30  # between two rows
_ROWS_TO_HALVE = 20  # the wait
_MOST_AT_ONCE = 3


class Survival(Referee):
    """The rules' `goal` is the wait for the first row. Rows that are `waiting` rise at a lock.

    `sent` counts those that have come, and the next comes in frame `due`.
    """

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.generator = Generator(seed + 1)
        self.waiting = self.sent = 0
        self.due = game.rules.goal

    def begin_frame(self, buttons: int) -> int:
        game = self.game
        if game.frames >= self.due:
            self.waiting += 1
            self.sent += 1
            wait = game.rules.goal * _ROWS_TO_HALVE // (_ROWS_TO_HALVE + self.sent)
            self.due += max(_LEAST_FRAMES, wait)
            if self.waiting > game.rules.height:  # no use in stalling
                game.end(False)
        return buttons

    def locked(self) -> None:
        for _ in range(min(self.waiting, _MOST_AT_ONCE)):
            self.waiting -= 1
            self.add_row(self.generator.below(self.game.well.width))


def rules(recipe: dict[str, str]) -> Rules:
    return modern.rules(recipe, referee=Survival, has_meter=True, goal=420)
