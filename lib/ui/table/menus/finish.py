"""What a finished round comes to: the running totals, the record, and the next round."""

from __future__ import annotations

from core.rng import Generator
from ui.menus.result import Result
from ui.table import seats
from ui.table.menus import records
from ui.table.menus.catalogue import find_entry
from ui.table.suspended import put_suspended

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table.turns import Turns
    from ui.app import App
    from ui.menus.item_panel import Item
    from ui.table.play import Play


def _next_round(game: Turns, totals: list[int]) -> dict[str, str]:
    recipe = {w: value for w, value in game.recipe.items() if w not in ("helped", "past")}
    seed = game.option("seed", 0) + 1
    is_by_lot = recipe.get("hold") == "2"
    first = Generator(seed).below(game.seats) if is_by_lot else game.option("first", 0) + 1
    recipe["seed"] = str(seed)
    recipe["first"] = str(first % game.seats)
    recipe["round"] = str(game.option("round", 1) + 1)
    recipe["totals"] = ",".join([str(total) for total in totals])
    return recipe


def _record(app: App, game: Turns) -> list[tuple[str, str]]:
    """Of one person against one computer."""
    players = game.recipe["players"]
    entry = find_entry(game.recipe["game"])
    if not (entry and len(players) == 2 and players.count("0") == 1):
        return []
    if "helped" in game.recipe:
        return [("With help, no record", "")]
    level = int(max(players))
    winners = game.winners()
    outcome = records.WON if players.find("0") in winners else records.LOST
    records.enter(app.saves.store, entry, level, outcome if winners else records.DRAWN)
    return [records.record(app.saves.store, entry, level)]


def conclude(play: Play) -> Result:
    app = play.app
    game = play.game
    name = play.help
    totals = [old + new for old, new in zip(seats.totals(game), game.points())]
    scores = game.scores()
    figures = [("Round %d" % game.option("round", 1), "Score\t" * bool(scores) + "Total")]
    for seat, total in enumerate(totals):
        score = "%d\t" % scores[seat] if scores else ""
        figures.append((seats.name_of(game, seat), score + str(total)))
    figures += _record(app, game)
    following = _next_round(game, totals)
    put_suspended(app, following, [])  # so that the totals outlast the power switch
    app.saves.soon()

    def finish() -> None:
        put_suspended(app, {}, [])
        app.saves.soon()
        app.start_game("table", "choose", name)

    items: list[Item] = [
        ("Next round", lambda: app.start_game("table", "play", following, (), True)),
        ("Finish", finish),
    ]
    return Result(app, seats.verdict(game), figures, items)
