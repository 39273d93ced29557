"""The `play` command."""

import secrets
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from .boards import find_board
from .errors import BadInput
from .importer import board_module
from .machine import Machine
from .position import parse_queue, read_well
from .script import ScriptPlayer, read_script
from .window.front_end import Window


def _launch(args: Namespace) -> dict[str, object]:
    launch: dict[str, object] = {}
    if args.game is not None:
        games = [entry.id for entry in board_module("ui.catalogue").GAMES]
        if args.game.lower() not in games:
            raise BadInput(f"unknown game '{args.game}'; the games are: {', '.join(games)}")
        launch["game"] = args.game.lower()
        if args.script:
            launch["scripted"] = 1
    if not args.script:
        launch["keyboard"] = 1
    if args.seed is not None:
        launch["seed"] = args.seed
    elif args.script:  # so that the result can name the seed that repeats it
        launch["seed"] = secrets.randbits(30)
    rules = board_module("core.falling.rules").Rules()
    if args.queue:
        launch["queue"] = parse_queue(args.queue, rules)
    if args.well:
        launch["well"] = "|".join(read_well(args.well, rules))
    return launch


def _front_end(args: Namespace, machine: Machine) -> Callable[[int], None]:
    if not args.script:
        return Window(machine)
    player = ScriptPlayer(machine, read_script(args.script))
    if args.ui != "window":
        return player
    window = Window(machine, real_time=False)

    def play_in_window(sleep_ms: int) -> None:
        window.view.present()
        window.handle_events()
        player(sleep_ms)

    return play_in_window


def _summary(game: Any) -> dict[str, Any]:
    return {
        "score": game.score.points,
        "lines": game.score.lines,
        "level": game.score.level,
        "pieces": game.pieces,
        "over": game.over,
        "well": game.picture(),
    }


def play(args: Namespace) -> tuple[dict[str, Any], bool]:
    """The last game's figures, if one was played, and whether the board code ran without fault."""
    if args.ui == "terminal":
        raise BadInput("--ui terminal is not available in this version; use window or none")
    if args.ui == "none" and not args.script:
        raise BadInput("--ui none needs --script FILE")
    launch = _launch(args)
    machine = Machine(find_board(args.board), launch)
    front_end = _front_end(args, machine)
    result: dict[str, Any] = {}

    def frame(sleep_ms: int) -> None:
        if machine.app.game and not machine.app.screen.real_time:  # it may be left any moment
            result.update(_summary(machine.app.game))
        front_end(sleep_ms)

    machine.run(frame)
    if machine.app.game:
        result.update(_summary(machine.app.game))
    if "seed" in launch:
        result["seed"] = launch["seed"]
    return result, not machine.errors
