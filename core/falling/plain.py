"""Plain: the bare game, at one speed."""

from __future__ import annotations

from core.falling.draws import Uniform
from core.falling.stepwise import FixedRotation, Stepwise, stepwise_rules
from core.falling.tables import FRAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules


class PlainScoring:
    soft_drop_points = hard_drop_points = combo = 0
    back_to_back = False

    def __init__(self, start_level: int) -> None:
        self.points = self.lines = 0
        self.level = start_level

    def lock(self, lines: int, spin: int, emptied: bool) -> None:
        self.lines += lines
        self.points += 10 * lines


def rules(recipe: dict[str, str]) -> Rules:
    return stepwise_rules(
        rotation=FixedRotation({}),
        randomiser=Uniform,
        scoring=PlainScoring,
        referee=Stepwise,
        row_times=(30 * FRAME,),
    )
