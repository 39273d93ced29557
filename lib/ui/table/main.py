"""Starts the table game on the ticket, or the half-played one."""

from __future__ import annotations

from core.table.grid import Grid
from hal.system import load_module
from ui.table.play import GridPlay
from ui.turns.recipes import on_ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.app import App, Screen

_MOST_SIDE = 10
_MOST_KINDS = 12


def start(app: App) -> Screen:
    entry, recipe, moves = on_ticket(app)
    screen: type[GridPlay] = load_module(entry.get("screen")).get("SCREEN", GridPlay)  # type: ignore[assignment]
    rules: Callable[[dict[str, str]], object] = entry.load()["Game"]  # type: ignore[assignment]
    game = rules(recipe)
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
    return play
