"""Starts the table game on the ticket, or the half-played one."""

from __future__ import annotations

from core.table.grid import Grid
from hal.system import load_module
from ui.kit.saves import read_recipe
from ui.kit.settings import GOALS_SEEN
from ui.table.play import GridPlay
from ui.turns.recipes import on_ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.app import App, Screen
    from ui.kit.catalogue import Entry

_MOST_SIDE = 10
_MOST_KINDS = 12


def _wants_demo(app: App, entry: Entry, recipe: dict[str, str]) -> bool:
    """Before a person's first round of this game, and when it is asked for."""
    ticket = app.ticket
    if not entry.get("demo") or "continue" in ticket or ticket.get("prompts") == "0":
        return False
    store = app.saves.store
    seen = int.from_bytes(store.get(GOALS_SEEN), "big")
    is_new = not seen >> entry.number & 1 and "0" in recipe["players"]
    if is_new:
        store.put(GOALS_SEEN, (seen | 1 << entry.number).to_bytes(2, "big"))
    return is_new or "lessons" in ticket


def start(app: App) -> Screen:
    entry, recipe, moves = on_ticket(app)
    screen: type[GridPlay] = load_module(entry.get("screen")).get("SCREEN", GridPlay)  # type: ignore[assignment]
    rules: Callable[[dict[str, str]], object] = entry.load()["Game"]  # type: ignore[assignment]
    is_demo = _wants_demo(app, entry, recipe)
    game = rules(read_recipe(entry.get("demo") + " demo=1 game=" + entry.id) if is_demo else recipe)
    if not isinstance(game, Grid):
        raise ValueError(entry.get("rules") + " needs a class Game(Grid)")
    if game.puzzle.width > _MOST_SIDE or len(game.puzzle.kinds) > _MOST_KINDS:
        raise ValueError("the limits are a side of 10, and 12 kinds of piece")
    if entry.is_own:  # its rules may have been edited since, so each move is checked
        for move in moves:
            game.play(move)
    elif moves:
        game.replay(moves)
    play = screen(app, entry, game)
    play.is_suspended = "continue" in app.ticket
    if is_demo:
        play.takes_pause = False
        play.after_demo = lambda: play.start_round(recipe)
    return play
