"""Who sits where. The recipe's `players` has a digit a seat: 0 is a person, 1-3 a level."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table.turns import Turns

LEVELS = ("", "Easy", "Medium", "Hard")

_SHADES = b"\1\2\0\4"
_TEAM_SHADES = b"\1\2\3\x0d"


def level_of(game: Turns, seat: int) -> int:
    return int(game.recipe["players"][seat])


def name_of(game: Turns, seat: int) -> str:
    players = game.recipe["players"]
    name = LEVELS[int(players[seat])]
    if players.count(players[seat]) == 1:
        return name or "You"
    return "%s %d" % (name or "Player", seat + 1)


def shade_of(game: Turns, seat: int) -> int:
    """Its place in `ui.grid.shades`."""
    return (_TEAM_SHADES if game.option("table", 0) == 1 else _SHADES)[seat]


def totals(game: Turns) -> list[int]:
    """Of the rounds before this one."""
    text = game.recipe.get("totals")
    return [int(total) for total in text.split(",")] if text else [0] * game.seats


def verdict(game: Turns) -> str:
    winners = game.winners()
    players = game.recipe["players"]
    if game.option("table", 0) == 1 and players.count("0") == 1:
        return "Your team " + ("wins!" if players.find("0") in winners else "loses")
    if len(winners) > 1:
        return "Seats %s win!" % ", ".join([str(seat + 1) for seat in winners])
    name = name_of(game, winners[0]) if winners else ""
    return "You win!" if name == "You" else name + " wins!" if name else "A draw"
