"""Drills: a position, a few pieces and a goal. A miss starts it again, and then shows the way."""

from __future__ import annotations

from core.falling import events, modern
from core.falling.drill_table import DRILLS
from core.falling.game import Referee
from core.falling.well import GARBAGE, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.pieces import Form
    from core.falling.rules import Rules

EMPTY_WELL = 4  # goals; those from 1 to 3 are a spin that clears so many lines
NO_GARBAGE = 5
_GOALS = (
    (b"T-SPIN", b"SINGLE"),
    (b"T-SPIN", b"DOUBLE"),
    (b"T-SPIN", b"TRIPLE"),
    (b"EMPTY", b"WELL"),
    (b"CLEAR", b"GREY"),
)
_STEP_BYTES = 5  # of a solution: the turn and column, the row, and a way in three
_PAUSE_FRAMES = 45  # to see a miss


class Drill(Referee):
    """`step` counts the pieces that lie as in the solution; it is -1 once one does not."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        rules = game.rules
        _, _, self._goal, self._guided_after, self._solution = DRILLS[rules.goal]
        self.goal = _GOALS[self._goal - 1]
        self._start = Well(rules.width, rules.height)
        self._start.set_up(rules.stack.replace("|", " ").split(), rules.letters)
        self.misses = self.step = self.wait = self.way = self.x = self.y = 0
        self.left = len(rules.queue)

    def target(self) -> Form | None:
        """The solution's place for the piece, if it is to be shown: at `x` and `y`, by `way`."""
        self.way = 0
        if self.step < 0 or self.misses < self._guided_after:
            return None
        solution = self._solution
        at = self.step * _STEP_BYTES
        self.x = solution[at] & 15
        self.y = solution[at + 1]
        self.way = solution[at + 2] << 16 | solution[at + 3] << 8 | solution[at + 4]
        return self._planned()

    def begin_frame(self, buttons: int) -> int:
        if self.wait:
            self.wait -= 1
            if not self.wait:
                self._start_again()
        return buttons

    def locked(self) -> None:
        game = self.game
        lock = game.last_lock
        self.left -= 1
        if self.step >= 0:
            at = self.step * _STEP_BYTES
            is_there = lock.x == self._solution[at] & 15 and lock.y == self._solution[at + 1]
            self.step = self.step + 1 if is_there and lock.form is self._planned() else -1
        if self._is_reached():
            game.end(True)
        elif not self.left:
            self.misses += 1
            self.wait = _PAUSE_FRAMES
            game.delay = _PAUSE_FRAMES + 1

    def _planned(self) -> Form:
        piece = self.game.rules.pieces[self.game.queue.ring[self.step]]
        return piece.forms[self._solution[self.step * _STEP_BYTES] >> 4]

    def _is_reached(self) -> bool:
        lock = self.game.last_lock
        well = self.game.well
        if self._goal == NO_GARBAGE:
            for y in range(well.top, well.floor):
                for color in well.colors[y]:
                    if color == GARBAGE:
                        return False
            return True
        if self._goal == EMPTY_WELL:
            return lock.emptied
        return lock.spin > 0 and lock.lines == self._goal

    def _start_again(self) -> None:
        game = self.game
        start = self._start
        game.well.copy(start)
        game.queue.seek(0)
        game.score.streak = self.step = 0
        game.score.combo = -1
        self.left = len(game.rules.queue)
        game.events |= events.RESTACKED | events.UNDONE


def rules(recipe: dict[str, str]) -> Rules:
    number = int(recipe["drill"])
    queue, stack = DRILLS[number][:2]
    previews = min(len(queue) - 1, 5)
    return modern.rules(
        recipe, referee=Drill, goal=number, queue=queue, stack=stack, previews=previews
    )
