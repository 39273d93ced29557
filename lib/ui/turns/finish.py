"""What a finished round comes to: the running totals, the record, and the next round."""

from __future__ import annotations

from core.rng import Generator
from ui.kit.cheers import BIG_STAR, HEART, beside_result
from ui.kit.result import Result
from ui.kit.tally import DRAWN, LOST, WON, Tally
from ui.turns import seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from core.table.turns import Turns
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action, Item
    from ui.kit.result import Figures


def _totals(game: Turns) -> list[int]:
    return [old + new for old, new in zip(seats.totals(game), game.points())]


def next_round(game: Turns) -> dict[str, str]:
    recipe = {w: value for w, value in game.recipe.items() if w not in ("helped", "past")}
    seed = game.option("seed", 0) + 1
    is_by_lot = recipe.get("hold") == "2"
    first = Generator(seed).below(game.seats) if is_by_lot else game.option("first", 0) + 1
    recipe["seed"] = str(seed)
    recipe["first"] = str(first % game.seats)
    recipe["round"] = str(game.option("round", 1) + 1)
    recipe["totals"] = ",".join([str(total) for total in _totals(game)])
    return recipe


def _record(app: App, entry: Entry, game: Turns) -> Figures:
    """Of one person against one computer."""
    players = game.recipe["players"]
    if not (len(players) == 2 and players.count("0") == 1):
        return []
    if "helped" in game.recipe:
        return [("With help, no record", "")]
    level = int(max(players))
    winners = game.winners()
    outcome = WON if players.find("0") in winners else LOST
    tally = Tally(app.saves.store, entry)
    tally.enter(level, outcome if winners else DRAWN)
    return [tally.figure(level)]


def result(
    app: App,
    entry: Entry,
    game: Turns,
    items: list[Item],
    finish: Action,
    seek_turning_point: Callable[[Callable[[Action], None]], Iterator[None]],
) -> Result:
    scores = game.scores()
    figures = [("Round %d" % game.option("round", 1), "Score\t" * bool(scores) + "Total")]
    for seat, total in enumerate(_totals(game)):
        score = "%d\t" % scores[seat] if scores else ""
        figures.append((seats.name_of(game, seat), score + str(total)))
    figures += _record(app, entry, game)
    screen = Result(app, seats.verdict(game), figures, items, ("Finish", finish))
    screen.deaf_frames = 0
    is_lost = seats.has_lost(game)

    def offer(show: Action) -> None:
        screen.items.insert(1, ("What would win?", show))
        screen.selected += screen.selected > 0
        screen.return_here()

    search = seek_turning_point(offer) if is_lost and game.seats == 2 else iter(())

    def show_off() -> Iterator[None]:
        if game.winners():
            yield from beside_result(app.canvas, HEART if is_lost else BIG_STAR)
        yield from search

    screen.show_off = show_off
    return screen
