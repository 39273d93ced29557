"""The computer at the controls: it asks the bot where a piece goes, and presses the buttons."""

from __future__ import annotations

from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.falling.bot import Bot
from core.falling.spinner import Spinner
from core.handling import SHIFT_DELAY, SHIFT_PERIOD, SOFT_DROP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game

# Frames before the first press, frames between presses, and how far the bot misjudges. The order is
# that of the option `rival`: easy, medium, hard, gentle and expert.
_STRENGTHS = ((70, 18, 26000), (36, 10, 6000), (24, 2, 0), (100, 22, 80000), (20, 1, 0))
_MEDIUM = 1
_HARD = 2
_EXPERT = 4
_MOST_SLICES = 18  # that a search of two pieces has been seen to take
_MOST_PRESSES = 12  # then the way is blocked, and the piece is dropped where it is


class Pilot:
    """Plays `game` at a strength from 0 to 4. The seed decides the weaker ones' mistakes."""

    def __init__(self, game: Game, strength: int, seed: int) -> None:
        self._game = game
        self._wait, self._pace, blur = _STRENGTHS[strength]
        self._holds = strength in (_HARD, _EXPERT) and len(game.queue.upcoming) > 0
        attacks = strength in (_MEDIUM, _HARD, _EXPERT)
        self._bot = (Spinner if strength == _EXPERT else Bot)(game, attacks, blur)
        if strength == _EXPERT:
            game.handling[SOFT_DROP] = 0
            game.handling[SHIFT_DELAY] = game.handling[SHIFT_PERIOD] = 1  # as good as a tap a frame
        self._searched = -1  # the piece that the bot was started on
        self._slices = 0
        self.seed = int(str(seed % 32362))  # on CircuitPython 9 a long seed's remainder is long
        self.pieces = game.pieces
        self.frames = self.kind = self.turn = self.x = 0

    def think(self, is_busy: bool = False) -> bool:
        """Do a slice of the search ahead of time. True if there is nothing left to do.

        In a busy frame it rests, as long as the frames before its deadline are sure to suffice.
        """
        game = self._game
        if game.kind < 0 or (game.pieces == self.pieces and self.frames > self._wait):
            return True
        if self._searched != game.pieces:
            self._searched = game.pieces
            self._slices = 0
            spare = -1
            if self._holds and game.can_hold:
                spare = game.held_kind if game.held_kind >= 0 else game.queue.upcoming[0]
            self._bot.begin(spare, self.seed + game.pieces % 32362 * 7919)
        waited = self.frames if game.pieces == self.pieces else 0
        if is_busy and self._wait - waited > _MOST_SLICES - self._slices:
            return False
        self._slices += 1
        return self._bot.think()

    def buttons(self) -> int:
        """The buttons to hold in the game's next step. Call it once a frame."""
        game = self._game
        if game.kind < 0:
            return 0
        if game.pieces != self.pieces:
            self.pieces = game.pieces
            self.frames = 0
        late = self.frames - self._wait
        if late == 0:
            while not self.think():
                pass
            goal = self._bot if self._bot.form else game
            self.kind = goal.kind
            self.turn = goal.turn | self._bot.spin  # the button of a last turn is kept with it
            self.x = goal.x
        self.frames += 1
        if late < 0 or late % self._pace:
            return 0
        if late >= _MOST_PRESSES * self._pace:
            return UP
        if game.kind != self.kind:
            return SELECT
        turns = self.turn - game.turn & 3
        # Measured between the boxes that it turns in, so it can turn and shift at once.
        corners = game.rules.pieces[self.kind].corners
        way = self.x - corners[2 * (self.turn & 3)] - game.x + corners[2 * game.turn]
        turn = B if turns == 3 else A if turns else 0
        move = turn | (RIGHT if way > 0 else LEFT if way else 0)
        if move or self.turn < 4:
            return move & ~(game.buttons & (A | B)) if move else UP
        if game.y < game.landing or game.buttons & (A | B):
            return DOWN
        turn = self.turn & (A | B)
        self.turn = 2  # a T in its slot points down
        self.x = game.x - (turn == A)
        return turn
