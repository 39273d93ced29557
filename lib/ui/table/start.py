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

_ROOM_TO_CHOOSE = 70  # KB
_BOARDS = {"paper": "paper.board", "pi-sum": "pi_board", "number-contest": "contest_board"}
_SHELL = ("core.table.games", "core.table.turns", "core.table.thinker")


def _leave_screen(app: App) -> None:
    app.screen = Screen(app)
    app.game = None
    app.speaker.music(False)
    app.silence()


def _drop_games(app: App) -> None:
    boards = ("grid_", "pi_", "contest_", "paper")
    app.drop_menus("core.table.", "core.paper", *["ui.table." + b for b in boards], but=_SHELL)


def choose(app: App, game: str = "") -> Any:
    """The list of games, at this one."""
    _leave_screen(app)
    _drop_games(app)
    if app.make_room(_ROOM_TO_CHOOSE):
        for module in ("ui.table.play", "ui.tiling.placing", "ui.tiling.tray"):
            load_module(module)  # now, so that opening a game has less to wait for
    games = load_module("ui.table.menus.setup").Games(app, game)
    app.resume_sound()
    return games


def play(
    app: App, recipe: dict[str, str], moves: Sequence[int] = (), is_saved: bool = False
) -> Any:
    name = recipe["game"]
    _leave_screen(app)
    app.drop_menus() if is_loaded(rules_module(name)) else _drop_games(app)
    if name == "paper":
        app.drop_menus("ui.tiling.placing", "ui.tiling.tray", "ui.tiling.tiles", "core.tiling.hand")
    if "lesson" in recipe:
        lessons = load_module("ui.table.paper.lessons").Lessons(app, recipe)
        app.resume_sound()
        return lessons
    # The largest first, while most memory is free; and from here, so that imports nest less.
    if recipe["players"].strip("0"):
        load_module("core.table.thinker")
        load_module(opponent_module(name))
    maker = load_module("ui.table.play").Play
    if name != "paper":
        for module in ("ui.tiling.placing", "ui.tiling.tray", "core.table.grid"):
            load_module(module)
        load_module("ui.table.grid_board")
    board = load_module("ui.table." + _BOARDS.get(name, "grid_board")).BOARD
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
