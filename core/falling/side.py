"""One side of a game for two: its clears send garbage, and what it is sent rises."""

from __future__ import annotations

from core.falling import events
from core.falling.game import HEADROOM, Game, Referee
from core.rng import Generator

_CLEARS = b"\0\0\1\2\4"  # rows sent, by lines
_COMBOS = b"\0\1\1\2\2\3\3\4\4\4\5"
_EMPTY_WELL = 10
_MOST_AT_ONCE = 8


class Side(Referee):
    """`waiting` rows rise, all with one hole, when a piece locks without a clear."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.generator = Generator(seed + 1)
        self.other = Referee(game, seed)  # takes the rows that are sent
        self.waiting = self.rising = self.hole = self.sent = 0

    def begin_frame(self, buttons: int) -> int:
        if self.rising:  # a row a frame, to keep frames short
            game = self.game
            self.rising -= 1
            game.well.push_garbage(self.hole)
            if game.well.top <= HEADROOM:
                game.end(False)
            if game.over or not self.rising:
                game.events |= events.RESTACKED
        return buttons

    def locked(self) -> None:
        game = self.game
        lock = game.last_lock
        if lock.lines:
            rows = lock.lines * 2 if lock.spin else _CLEARS[lock.lines]
            rows += game.score.back_to_back + _COMBOS[min(game.score.combo, len(_COMBOS) - 1)]
            if lock.emptied:
                rows += _EMPTY_WELL
            cancelled = min(rows, self.waiting)
            self.waiting -= cancelled
            self.other.waiting += rows - cancelled
            self.sent += rows - cancelled
        elif self.waiting:
            self.rising = min(self.waiting, _MOST_AT_ONCE)
            self.waiting -= self.rising
            self.hole = self.generator.below(game.well.width)
            game.delay = self.rising + events.REDRAW_FRAMES
