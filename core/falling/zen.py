"""Zen: no gravity and no losing. Keeping Hold down takes pieces back."""

from __future__ import annotations

from core.buttons import SELECT
from core.falling import events
from core.falling.game import Referee
from core.falling.motion import NO_PIECE
from core.falling.rules import Rules
from core.falling.tables import ROW_TIMES
from core.falling.well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game

_UNDO_FRAMES = 24  # of Hold kept down, for each piece
_SINKING_ROWS = 10
_TURNS = 16  # remembered, the current one included
_TURN_SIZE = 16  # numbers: the state at its start, its lock, and the rows that it cleared
_LOCK = 7
_CLEARED_ROWS = 12


class Zen(Referee):
    """`turns` is a ring, indexed by the count of pieces; `left` is how many can be taken back."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.turns = [0] * (_TURNS * _TURN_SIZE)
        self.left = self.wait = self.sinking = 0
        self._begin_turn()

    def begin_frame(self, buttons: int) -> int:
        game = self.game
        if self.sinking:  # a row a frame, to keep frames short
            self.sinking -= 1
            game.well.remove_rows(game.well.floor - 1, 1)
            if not self.sinking:
                game.events |= events.RESTACKED
        self.wait = self.wait + 1 if buttons & SELECT else 0
        if self.wait < _UNDO_FRAMES:
            return buttons
        if self.wait % _UNDO_FRAMES == 0 and self.left:
            self._undo()
        return buttons & ~SELECT

    def placed(self) -> None:
        game = self.game
        lock = game.last_lock
        turns = self.turns
        at = self._turn_start() + _LOCK
        turns[at] = lock.kind
        turns[at + 1] = game.turn
        turns[at + 2] = lock.x
        turns[at + 3] = lock.y
        turns[at + 4] = lock.cleared
        for n in range(lock.form.height):
            packed = 0  # a full row has ten colours from 1 to 8: thirty bits
            if lock.cleared >> n & 1:
                for color in game.well.colors[lock.y + n]:
                    packed = packed << 3 | color - 1
            turns[at - _LOCK + _CLEARED_ROWS + n] = packed

    def locked(self) -> None:
        game = self.game
        self.left = min(self.left + 1, _TURNS - 1)
        self._begin_turn()
        if game.well.top < HIDDEN:
            self.left = 0
            self.sinking = _SINKING_ROWS
            game.delay = _SINKING_ROWS + events.REDRAW_FRAMES

    def _turn_start(self) -> int:
        return self.game.pieces % _TURNS * _TURN_SIZE

    def _begin_turn(self) -> None:
        game = self.game
        score = game.score
        turns = self.turns
        at = self._turn_start()
        turns[at] = game.queue.taken
        turns[at + 1] = game.held_kind
        turns[at + 2] = score.points
        turns[at + 3] = score.lines
        turns[at + 4] = score.level
        turns[at + 5] = score.combo
        turns[at + 6] = score.streak

    def _undo(self) -> None:
        game = self.game
        score = game.score
        turns = self.turns
        self.left -= 1
        game.pieces -= 1
        at = self._turn_start()
        game.queue.seek(turns[at])
        game.held_kind = turns[at + 1]
        score.points = turns[at + 2]
        score.lines = turns[at + 3]
        score.level = turns[at + 4]
        score.combo = turns[at + 5]
        score.streak = turns[at + 6]
        self._unlock(at)
        game.kind = NO_PIECE
        game.can_hold = True
        game.delay = events.REDRAW_FRAMES + 1  # this frame counts too
        game.events |= events.RESTACKED | events.UNDONE

    def _unlock(self, at: int) -> None:
        well = self.game.well
        turns = self.turns
        form = self.game.rules.pieces[turns[at + _LOCK]].forms[turns[at + _LOCK + 1]]
        left = turns[at + _LOCK + 2]
        top = turns[at + _LOCK + 3]
        for n in range(form.height - 1, -1, -1):
            if turns[at + _LOCK + 4] >> n & 1:
                well.insert_row(top + n)
                packed = turns[at + _CLEARED_ROWS + n]
                for x in range(well.width):
                    well.fill(well.width - 1 - x, top + n, (packed >> 3 * x & 7) + 1)
        for cell in form.cells:
            x = left + (cell & 15)
            y = top + (cell >> 4)
            well.rows[y] ^= 1 << x
            well.colors[y][x] = 0
        well.remove_rows(0, 0)  # finds the new top


def rules(recipe: dict[str, str]) -> Rules:
    lines = int(recipe["lines"])
    return Rules(referee=Zen, gravity=0, row_times=ROW_TIMES[:1], can_lose=False, goal_lines=lines)
