"""A game in progress as bytes, to be restored over any game of the same recipe.

Saves and replays hold these bytes, so the order of `_STATE` is a stored format (docs/saves.md).
A new game needs no line there: `attributes` carries the parts that it does not list.
"""

from __future__ import annotations

from core.falling.game import Game
from core.falling.motion import NO_PIECE
from core.falling.randomisers import Queue
from core.falling.well import FIRST_PIECE, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_VERSION = 2  # 1 has no `Stats`, and a number for each cell

# A class, then its attributes: numbers, lists of numbers, and parts that are listed themselves.
# Each is a string of its own, since beside a game the heap may have no gap for them all.
_STATE = (
    "Game kind held_kind turn x y landing can_hold frames pieces buttons events presses "
    "wasted row_time fallen lowest rested resets delay early drop_frame kick well score queue "
    "auto_shift referee",
    "Well top",
    "Stats keys faults drought fours spins passed span counts splits pace",
    "AutoShift active wait",
    "Generator a b c",
    "Queue ring drawn taken upcoming randomiser",
    "Bag bag left generator",
    "Uniform generator",
    "OneReroll kind generator",
    "ModernScoring points lines level combo streak",
    "PlainScoring points lines",
    "ClassicScoring points lines level",
    "Stepwise dropping",
    "Classic dropping charge",
    "Dig left",
    "Survival waiting sent due generator",
    "Master merit level since",
    "Combo game",
    "Finesse left misses way turn x generator",
    "Drill misses step wait left",
    "Zen turns left wait sinking",
    "Side waiting rising hole sent generator",
    "Versus waiting rising hole sent generator rival pilot",
    "Pilot seed pieces frames kind turn x",
)


def _names(part: object) -> list[str]:
    """Empty for a class that is not listed, even if its name or its parent is."""
    start = type(part).__name__ + " "
    module = getattr(type(part), "__module__", "core")  # once linked, it is a bundle or is gone
    for row in _STATE if module.partition(".")[0] in ("core", "ui") else ():
        if row.startswith(start):
            return row.split()[1:]
    return []


def _transfer_cells(well: Well, carry: Callable[[int], int], together: int, base: int) -> None:
    """So many cells make a number, as its digits: a pair of the usual colours takes one byte."""
    for y in range(well.top, well.floor):
        row = well.colors[y]
        for x in range(0, well.width, together):
            has_pair = together > 1 and x + 1 < well.width
            number = carry(row[x] + base * row[x + 1] if has_pair else row[x])
            if number % base:
                well.fill(x, y, number % base)
            if number >= base:
                well.fill(x + 1, y, number // base)


def _transfer(game: Game, carry: Callable[[int], int]) -> None:
    """Replace each number of the state by `carry(number)`."""
    version = carry(_VERSION)
    if not 0 < version <= _VERSION:
        raise ValueError("a snapshot of another version")
    parts: list[object] = [game]
    for part in parts:  # grows on the way, in place of recursion
        names = _names(part)
        if not names:
            from core.falling.attributes import carry_attributes

            carry_attributes(part, carry, parts)
        for name in names:
            value = getattr(part, name)
            if isinstance(value, (list, bytearray)):
                for n in range(len(value)):
                    value[n] = carry(value[n])
            elif isinstance(value, (int, bool)):
                setattr(part, name, type(value)(carry(int(value))))
            elif value and value not in parts:
                parts.append(value)
        if isinstance(part, Well):
            _transfer_cells(part, carry, version, FIRST_PIECE + len(game.rules.pieces))
        elif isinstance(part, Game):
            parts += [part.stats] * (version > 1)
            if part.kind != NO_PIECE:
                part.form = part.rules.pieces[part.kind].forms[part.turn]
        elif isinstance(part, Queue) and part.taken > part.drawn:  # it would deal for hours
            raise ValueError("more pieces taken than dealt")


def snapshot(game: Game) -> bytes:
    """Raises TypeError, with the attribute's name, if a part holds what cannot be kept."""
    data = bytearray()

    def write(number: int) -> int:
        rest = number + 1
        if rest < 0:  # a zero in two bytes is a minus sign
            data.extend(b"\x80\0")
            rest = 1 - number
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
        sign = 1
        while True:
            byte = data[at[0]]
            at[0] += 1
            number |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                if number or shift == 7:
                    number = sign * (number - 1)
                    return int(str(number)) if shift > 28 else number  # see core/rng.py
                sign = -1
                shift = 0

    for each in (game, game.referee and game.referee.rival):
        if isinstance(each, Game):
            each.well.clear()
            each.over = each.won = False
    _transfer(game, read)
    if at[0] != len(data):
        raise ValueError("a snapshot of another game")
