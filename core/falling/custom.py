"""Custom: every rule is an option. The catalogue gives their words and values."""

from __future__ import annotations

from core.falling import modern
from core.falling.dig import Dig
from core.falling.draws import OneReroll, Uniform
from core.falling.pentix import MirrorRotation, piece_set
from core.falling.pieces import TETROMINOES
from core.falling.randomisers import Bag
from core.falling.rotation import SuperRotation
from core.falling.survival import Survival

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules

_SEVEN = "3"  # a value of `set`
_RISING = 100  # values of `garbage` above this rise, the first after so many more seconds
_STILL = 0  # values of `gravity`
_STEADY = 1
_INSTANT = 3
_HEADROOM = 4  # rows above the garbage


def rules(recipe: dict[str, str]) -> Rules:
    is_seven = recipe["set"] == _SEVEN and "shapes" not in recipe
    rotation = int(recipe["rotation"])
    made = modern.rules(
        recipe,
        piece_set=TETROMINOES if is_seven else piece_set(recipe),
        rotation=MirrorRotation(rotation == 1) if rotation else SuperRotation(),
        randomiser=(Bag, Uniform, OneReroll)[int(recipe["randomiser"])],
        has_spins=is_seven and not rotation,
        has_hold=recipe["hold"] == "1",
        height=int(recipe["height"]),
        previews=int(recipe["previews"]),
        lock_delay=int(recipe["lock-delay"]),
    )
    made.width = max(int(recipe["width"]), max([piece.forms[0].width for piece in made.pieces]))
    if not made.has_spins or made.width != 10:
        made.finesse = b""
    gravity = int(recipe["gravity"])
    if gravity == _STILL:
        made.gravity = 0
    if gravity <= _STEADY:
        made.level_lines = 0
    if gravity == _INSTANT:
        made.row_times = made.row_times[-1:]
    garbage = int(recipe["garbage"])
    if garbage > _RISING:
        made.referee = Survival
        made.has_meter = True
        made.goal = (garbage - _RISING) * 60
    elif garbage:
        made.referee = Dig
        made.digs = True
        made.goal = min(garbage, made.height - _HEADROOM)
    return made
