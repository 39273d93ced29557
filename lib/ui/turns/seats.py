"""Who sits where. The recipe's `players` has a digit a seat: 0 is a person, 1-4 a level."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table.turns import Turns

LEVELS = ("", "Easy", "Medium", "Hard", "Gentle")

_SHADES = b"\1\2\0\4"
_TEAM_SHADES = b"\1\2\3\x0d"


def level_of(game: Turns, seat: int) -> int:
    return int(game.recipe["players"][seat])


def name_of(game: Turns, seat: int) -> str:
    players = game.recipe["players"]
    name = LEVELS[int(players[seat])]
    if "demo" in game.recipe:
        return ("Blue", "Orange")[seat]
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


def has_lost(game: Turns) -> bool:
    """Whether people played, and only the computer won."""
    winners = [level_of(game, seat) for seat in game.winners()]
    return bool(winners) and 0 not in winners and "0" in game.recipe["players"]


def verdict(game: Turns) -> str:
    winners = game.winners()
    if has_lost(game):
        return "Good try!"
    if game.option("table", 0) == 1 and game.recipe["players"].count("0") == 1:
        return "Your team wins!"
    if len(winners) > 1:
        return "Seats %s win!" % ", ".join([str(seat + 1) for seat in winners])
    name = name_of(game, winners[0]) if winners else ""
    if name in LEVELS[1:]:  # or it would read as easy wins
        name = "Seat %d" % (winners[0] + 1)
    return "You win!" if name == "You" else name + " wins!" if name else "A draw"
