"""The parts that Classic and Plain share: no kicks, no lock delay, one preview."""

from __future__ import annotations

from core.buttons import DOWN, LEFT, RIGHT
from core.falling.game import Referee
from core.falling.pieces import Piece, forms_of
from core.falling.rules import Rules
from core.falling.tables import FRAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game

_NO_KICKS = (((0, 0),),) * 4
_SOFT_DROP_FRAMES = 2


class FixedRotation:
    """`corners` has, for some letters, left and top in each turn. The others keep their corner."""

    dy_back = 1

    def __init__(self, corners: dict[str, bytes]) -> None:
        self._corners = corners

    def piece(self, letter: str, picture: str) -> Piece:
        return Piece(letter, forms_of(picture), self._corners.get(letter, bytes(8)), _NO_KICKS)


class Stepwise(Referee):
    """A piece locks when it is due to fall and cannot. Each piece needs a fresh press of Down."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.dropping = 0  # frames of this soft drop

    def fall(self, buttons: int, pressed: int) -> bool:
        """Advance the piece by a frame. True if it locks."""
        game = self.game
        is_down = buttons & (DOWN | LEFT | RIGHT) == DOWN and (self.dropping or pressed & DOWN)
        self.dropping = self.dropping + 1 if is_down else 0
        game.fallen += FRAME
        if game.fallen < game.row_time and self.dropping % _SOFT_DROP_FRAMES != 1:
            return False
        game.fallen = 0
        if game.y == game.landing:
            game.score.points += self.dropping // _SOFT_DROP_FRAMES * game.score.soft_drop_points
            return True
        game.fall(1, 0)
        return False

    def placed(self) -> None:
        self.dropping = 0


def stepwise_rules(**changes: object) -> Rules:
    rules = Rules(lock_delay=0, previews=1, finesse=b"", **changes)
    rules.is_modern = rules.has_hold = rules.has_spins = False
    return rules
