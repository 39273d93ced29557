"""Classic: the rules of the 1989 NES game."""

from __future__ import annotations

from core.buttons import DOWN, LEFT, RIGHT
from core.falling.draws import OneReroll
from core.falling.motion import NO_PIECE
from core.falling.stepwise import FixedRotation, Stepwise, stepwise_rules
from core.falling.tables import FRAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.rules import Rules

# As they enter, in the order of the modern set so that the colours agree.
_PIECES = (
    ("I", "####"),
    ("O", "##|##"),
    ("T", "###|.#."),
    ("S", ".##|##."),
    ("Z", "##.|.##"),
    ("J", "###|..#"),
    ("L", "###|#.."),
)
_ABOUT_THE_MIDDLE = b"\0\1\0\0\0\0\1\0"
_TWO_STATES = b"\0\1\1\0" * 2
_CORNERS = {
    "I": b"\0\2\2\0" * 2,
    "S": _TWO_STATES,
    "Z": _TWO_STATES,
    "T": _ABOUT_THE_MIDDLE,
    "J": _ABOUT_THE_MIDDLE,
    "L": _ABOUT_THE_MIDDLE,
}
_ROW_FRAMES = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3) + (2,) * 10 + (1,)
_POINTS = (0, 40, 100, 300, 1200)
_SHIFT_DELAY = 16
_SHIFT_PERIOD = 6


class ClassicScoring:
    soft_drop_points = 1
    combo = 0
    back_to_back = False

    def __init__(self, start_level: int) -> None:
        self.points = self.lines = 0
        self.level = self._start = start_level
        self._first_step = min(10 * start_level + 10, max(100, 10 * start_level - 50))

    def lock(self, lines: int, spin: int, emptied: bool) -> None:
        self.lines += lines
        self.level = self._start + max(0, (self.lines - self._first_step) // 10 + 1)
        self.points += _POINTS[lines] * (self.level + 1)


class Classic(Stepwise):
    """Also stands as the game's auto-shift, whose `charge` rests between pieces."""

    wait = 0  # which a shift cut would set, in a modern game

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        game.auto_shift = self
        self.charge = 0

    def step(self, held: int, pressed: int) -> int:
        """Shifts the piece itself, since that comes before a turn."""
        game = self.game
        if game.kind == NO_PIECE or held & DOWN or not held & (LEFT | RIGHT):
            return 0
        if pressed & (LEFT | RIGHT):
            self.charge = 0
        elif self.charge + 1 < _SHIFT_DELAY:
            self.charge += 1
            return 0
        else:
            self.charge = _SHIFT_DELAY - _SHIFT_PERIOD
        if not game.shift(1 if held & RIGHT else -1):
            self.charge = _SHIFT_DELAY  # the wall charge
        return 0

    def locked(self) -> None:
        game = self.game
        lock = game.last_lock
        height = game.well.floor - lock.y - lock.form.height
        game.delay = min(18, 10 + (height + 2) // 4 * 2)
        if lock.lines:
            game.delay += 17 + -game.frames % 4  # the animation steps on every fourth frame


def rules(recipe: dict[str, str]) -> Rules:
    return stepwise_rules(
        piece_set=_PIECES,
        rotation=FixedRotation(_CORNERS),
        randomiser=OneReroll,
        scoring=ClassicScoring,
        referee=Classic,
        row_times=[frames * FRAME for frames in _ROW_FRAMES],
        lowest_level=0,
        start_level=int(recipe["level"]),
        has_drop=False,
        enters_inside=True,
    )
