"""The recipe of a game's first round, and the game that Continue stands for."""

from __future__ import annotations

from core.rng import Generator
from hal.system import fresh_seed
from ui.kit.catalogue import find_entry
from ui.kit.settings import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.catalogue import Entry

_GIVEN = ("players", "first", "totals", "queue", "shared")  # words that a ticket may set outright


def _first_round(entry: Entry, settings: bytearray, ticket: dict[str, str]) -> dict[str, str]:
    recipe = entry.recipe(settings, ticket)
    seats = len(ticket.get("players", "")) or entry.seats(recipe)
    players = [recipe.pop("seat%d" % (n + 1)) for n in range(4)][:seats]
    first = int(recipe.pop("starts")) - 1
    seed = ticket.get("seed") or str(fresh_seed() >> 4)
    if not 0 <= first < seats or recipe.get("hold") == "2":
        first = Generator(int(seed)).below(seats)
    if recipe.pop("swap", "0") == "1":
        players.reverse()
        first ^= 1
    if "table" in recipe:  # from 2 on, that many play for themselves
        recipe["table"] = min(recipe["table"], "2")
    recipe["players"] = "".join(players) if seats > 1 else "0"
    recipe.update({"seats": str(seats), "seed": seed, "first": str(first)})
    recipe.update({word: ticket[word] for word in _GIVEN if word in ticket})
    return recipe


def on_ticket(app: App) -> tuple[Entry, dict[str, str], list[int]]:
    """The game to play, its recipe, and its moves so far."""
    if "continue" in app.ticket:
        recipe, data = app.saves.suspended(TABLE)
        moves = [int.from_bytes(data[at : at + 3], "big") for at in range(0, len(data), 3)]
        return find_entry(recipe.get("game", ""), "table"), recipe, moves
    entry = find_entry(app.ticket.get("game", ""), "table")
    return entry, _first_round(entry, app.settings, app.ticket), []
