"""Clear it as the floor rises

Every few pieces, a row of garbage rises from below. The rows come sooner as you go on.
Clear two or more lines at once to hold the next one back.
"""

from core.falling.game import Game, Referee
from core.falling.rules import Rules
from core.rng import Generator

SLOWEST = 8  # pieces between two rows, at first
FASTEST = 3
BONUS = 50  # points for each row that you survive


class Rising(Referee):
    """A referee adds rules of its own. Its numbers, lists and generators are saved at a pause."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        # Draw from the seed and not from `random`, so that a replay comes out the same.
        self.chance = Generator(seed + 1)
        self.countdown = SLOWEST
        self.risen = 0

    def locked(self) -> None:
        """Called when a piece has locked, and its lines are cleared and scored."""
        game = self.game
        lines = game.last_lock.lines
        self.countdown += lines if lines >= 2 else -1
        if self.countdown > 0:
            return
        self.add_row(self.chance.below(game.well.width))  # the column of its hole
        if not game.over:  # the row may have pushed the stack out of the well
            game.score.points += BONUS
        self.risen += 1
        self.countdown = max(FASTEST, SLOWEST - self.risen // 4)


def rules(recipe: dict[str, str]) -> Rules:
    """This function makes the file a falling game. Try previews=1, or goal_lines=40."""
    return Rules(referee=Rising, start_level=2)
