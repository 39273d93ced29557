"""The ways into the turn-based games. Only the game in play has its code in memory."""

from __future__ import annotations

from core.table.games import opponent_module, rules_module
from hal.system import is_loaded, load_module
from ui.screen import Screen
from ui.table.suspended import get_suspended

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.app import App

_ROOM_TO_CHOOSE = 100  # KB: with less, an opponent must be loaded first, or it finds no gaps
_BOARDS = {"paper": "paper.board", "pi-sum": "pi_board", "number-contest": "contest_board"}
_FOR_GRIDS = "placing tray board_view tiles"
_SHELL = ("core.table.games", "core.table.turns", "core.table.thinker")


def _drop_games(app: App) -> None:
    boards = ("grid_", "pi_", "contest_", "paper")
    app.drop_menus("core.table.", "core.paper", *["ui.table." + b for b in boards], but=_SHELL)


def choose(app: App, game: str = "") -> Any:
    """The list of games, at this one."""
    app.leave_game()
    app.silence()
    _drop_games(app)
    if app.make_room(_ROOM_TO_CHOOSE):
        # Now, so that opening a game has less to wait for.
        load_module("ui.table.play", "ui.tiling.placing", "ui.tiling.tray")
    games = load_module("ui.table.menus.setup").Games(app, game)
    app.resume_sound()
    return games


def play(
    app: App, recipe: dict[str, str], moves: Sequence[int] = (), is_saved: bool = False
) -> Any:
    name = recipe["game"]
    app.leave_game()
    app.silence()
    app.drop_menus() if is_loaded(rules_module(name)) else _drop_games(app)
    if name == "paper":
        app.drop_menus("core.tiling.hand", *["ui.tiling." + n for n in _FOR_GRIDS.split()])
    if "lesson" in recipe:
        lessons = load_module("ui.table.paper.lessons").Lessons(app, recipe)
        app.resume_sound()
        return lessons
    # The largest first, while most memory is free.
    names = ["core.table.thinker", opponent_module(name)] * bool(recipe["players"].strip("0"))
    names.append("ui.table.play")
    if name != "paper":
        names += ["ui.tiling.placing", "ui.tiling.tray", "core.table.grid", "ui.table.grid_board"]
    names.append("ui.table." + _BOARDS.get(name, "grid_board"))
    board = load_module(*names).BOARD
    maker = load_module("ui.table.play").Play
    game = load_module(rules_module(name)).Game(recipe)
    if moves:
        game.replay(moves)
    screen = maker(app, game, board)
    screen.is_suspended = is_saved
    app.load_tune("calm")
    app.resume_sound()
    return screen


def resume(app: App) -> Screen:
    recipe, moves = get_suspended(app)
    app.open("table.start.play", app, recipe, moves, True)
    return Screen(app)


def launch(app: App) -> Screen:
    """The game that the simulator asked for."""
    app.open("table.start.play", app, app.load("ui.table.menus.catalogue").launched(app))
    return Screen(app)
