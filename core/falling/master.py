"""Master: up to instant gravity, and then ever shorter delays. Its points make the grade."""

from __future__ import annotations

from core.falling import modern
from core.falling.game import Referee
from core.falling.tables import ROW_TIMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.rules import Rules

_MERITS = b"\0\x0a\x1e\x3c\x78"  # by lines; a spin doubles them
_SLOW_LEVEL = 1200  # frames: a quicker level earns a point for each ten that it saves


class Master(Referee):
    """`level` began in frame `since`."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        game.score.soft_drop_points = game.score.hard_drop_points = 0
        self.merit = self.since = 0
        self.level = game.score.level

    def locked(self) -> None:
        game = self.game
        self.merit += _MERITS[game.last_lock.lines] * (2 if game.last_lock.spin else 1)
        if game.score.level > self.level:
            self.merit += max(0, _SLOW_LEVEL - game.frames + self.since) // 10
            self.level = game.score.level
            self.since = game.frames
        game.score.points = self.merit


def rules(recipe: dict[str, str]) -> Rules:
    row_times = [ROW_TIMES[min(2 * n, len(ROW_TIMES) - 1)] for n in range(11)]
    return modern.rules(recipe, referee=Master, row_times=row_times)
