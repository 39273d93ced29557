"""A game in progress as bytes, to be restored over a new game of the same recipe.

Saves and replays hold these bytes, so the order of `_STATE` is a stored format (docs/saves.md).
"""

from __future__ import annotations

from core.falling.motion import NO_PIECE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from core.falling.game import Game

_VERSION = 1

# A class, then its attributes: numbers, lists of numbers, and parts that are listed themselves.
_STATE = """
Game kind held_kind turn x y landing can_hold frames pieces buttons events presses wasted \
row_time fallen lowest rested resets delay early drop_frame kick well score queue auto_shift referee
Well top
AutoShift active wait
Generator a b c
Queue ring drawn taken upcoming randomiser
Bag bag left generator
Uniform generator
OneReroll kind generator
ModernScoring points lines level combo streak
PlainScoring points lines
ClassicScoring points lines level
Stepwise dropping
Classic dropping charge
Dig left
Zen turns left wait sinking
Side waiting rising hole sent generator
Versus waiting rising hole sent generator rival pilot
Pilot seed pieces frames kind turn x
"""


def _names(part: object) -> list[str]:
    start = _STATE.index("\n" + type(part).__name__ + " ") + 1
    return _STATE[start : _STATE.index("\n", start)].split()[1:]


def _transfer(game: Game, carry: Callable[[int], int]) -> None:
    """Replace each number of the state by `carry(number)`."""
    if carry(_VERSION) != _VERSION:
        raise ValueError("a snapshot of another version")
    parts: list[Any] = [game]
    for part in parts:  # grows on the way, in place of recursion
        for name in _names(part):
            value = getattr(part, name)
            if isinstance(value, (list, bytearray)):
                for n in range(len(value)):
                    value[n] = carry(value[n])
            elif isinstance(value, (int, bool)):
                setattr(part, name, type(value)(carry(int(value))))
            elif value and value not in parts:
                parts.append(value)
        if hasattr(part, "colors"):
            for y in range(part.top, part.floor):
                for x in range(part.width):
                    color = carry(part.colors[y][x])
                    if color:
                        part.fill(x, y, color)
        elif hasattr(part, "last_lock") and part.kind != NO_PIECE:
            part.form = part.rules.pieces[part.kind].forms[part.turn]
        elif hasattr(part, "upcoming") and part.taken > part.drawn:  # it would deal for hours
            raise ValueError("more pieces taken than dealt")


def snapshot(game: Game) -> bytes:
    data = bytearray()

    def write(number: int) -> int:
        rest = number + 1  # nothing is below -1
        while rest > 127:
            data.append(rest & 127 | 128)
            rest >>= 7
        data.append(rest)
        return number

    _transfer(game, write)
    return bytes(data)


def restore(game: Game, data: bytes) -> None:
    """Raises ValueError or IndexError if the bytes do not fit the game."""
    at = [0]

    def read(_old: int) -> int:
        number = shift = 0
        while True:
            byte = data[at[0]]
            at[0] += 1
            number |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                return int(str(number - 1)) if shift > 28 else number - 1  # see core/rng.py

    well = game.well
    while not well.is_empty():
        well.remove_rows(well.top, 1)
    _transfer(game, read)
    if at[0] != len(data):
        raise ValueError("a snapshot of another game")
