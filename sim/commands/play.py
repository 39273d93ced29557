"""The `play` command."""

import secrets
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from ..board.importer import board_module
from ..board.machine import Machine, PowerOff
from ..board.models import find_board
from ..board.savefile import open_nvm, save_folder
from ..errors import BadInput
from ..files.position import parse_queue, read_shapes, read_well
from ..files.puzzle_input import is_file_name
from ..files.replay import TAPE_BYTES, check_writable, read_replay, write_replay
from ..frontends.script import ScriptPlayer, read_script
from ..frontends.terminal.board import terminal_board
from ..frontends.window.front_end import Window
from .play_puzzle import OWN_FOLDER, NoSolution, PuzzleWatch, box_launch, file_launch, own_files
from .play_table import is_table_game, table_figures, table_launch

_NOT_WITH_A_REPLAY = ("game", "seed", "queue", "well", "pieces", "record")
_NOT_AT_A_TABLE = ("well", "pieces", "record")
_OWN_SET = 2

_Files = dict[str, bytes]  # for the drive's puzzles folder


def _seed_launch(args: Namespace) -> dict[str, object]:
    if args.seed is not None:
        return {"seed": args.seed}
    # A script's result names the seed that repeats it.
    return {"seed": secrets.randbits(30)} if args.script else {}


def _refuse_flags(args: Namespace, flags: tuple[str, ...], game: str) -> None:
    for flag in flags:
        if getattr(args, flag) is not None:
            raise BadInput(f"--{flag} is for falling-block games, not {game}")


def _puzzle_launch(args: Namespace) -> tuple[dict[str, object], _Files]:
    if launch := box_launch(args.game):
        files: _Files = {}
    elif is_file_name(args.game):
        launch, files = file_launch(Path(args.game))
    else:
        games = ", ".join(entry.id for entry in board_module("ui.menus.catalogue").GAMES)
        raise BadInput(f"unknown game '{args.game}'; the games are: {games}; 'list' names the rest")
    _refuse_flags(args, (*_NOT_AT_A_TABLE, "queue"), "puzzles")
    return launch | _seed_launch(args), files


def _game_launch(args: Namespace, entry: Any) -> dict[str, object]:
    launch = _seed_launch(args)
    if args.game is not None:
        launch["game"] = entry.id
        if args.script:
            launch["scripted"] = 1
    if args.pieces:
        if args.game is not None and entry.id != "pentix":
            raise BadInput(f"--pieces is for pentix, not {entry.id}")
        launch |= {"shapes": ",".join(read_shapes(args.pieces)), "set": _OWN_SET}
    recipe = entry.recipe(board_module("ui.settings").defaults()) | launch
    rules = board_module("core.falling.games").rules_for(recipe)
    if args.queue:
        launch["queue"] = parse_queue(args.queue, rules)
    if args.well:
        launch["well"] = "|".join(read_well(args.well, rules))
    if args.record:
        check_writable(args.record)
        launch["tape"] = TAPE_BYTES
    return launch


def _launch(args: Namespace) -> tuple[dict[str, object], _Files]:
    extra = [name for name in _NOT_WITH_A_REPLAY if getattr(args, name) is not None]
    if args.replay and extra:
        name = "GAME" if extra[0] == "game" else f"--{extra[0]}"
        raise BadInput(f"--replay takes no {name}: the file decides the whole game")
    name = "marathon" if args.game is None else args.game.lower()
    files: _Files = {}
    if args.replay:
        launch = read_replay(args.replay)
    elif entry := board_module("ui.menus.catalogue").find_entry(name):
        launch = _game_launch(args, entry)
    elif is_table_game(name):
        _refuse_flags(args, _NOT_AT_A_TABLE + ("queue",) * (name != "paper"), name)
        launch = table_launch(name, args.queue, bool(args.script)) | _seed_launch(args)
    else:
        launch, files = _puzzle_launch(args)
    return launch if args.script else launch | {"keyboard": 1}, files


def _to_the_end(machine: Machine) -> Callable[[int], None]:
    def watch_replay(sleep_ms: int) -> None:
        playback = getattr(machine.app.screen, "playback", None)
        if machine.errors or (playback and (not playback.left or machine.app.game.over)):
            raise PowerOff
        machine.advance(sleep_ms)

    return watch_replay


def _front_end(args: Namespace, machine: Machine) -> Callable[[int], None]:
    if not args.script:
        return _to_the_end(machine) if args.ui == "none" else Window(machine)
    player = ScriptPlayer(machine, read_script(args.script))
    if args.ui != "window":
        return player
    window = Window(machine, real_time=False)

    def play_in_window(sleep_ms: int) -> None:
        window.view.present()
        window.handle_events()
        player(sleep_ms)

    return play_in_window


def _terminal(args: Namespace, machine: Machine) -> AbstractContextManager[Callable[[int], None]]:
    from ..frontends.terminal.front_end import in_terminal  # the window need not wait for blessed

    steps = read_script(args.script) if args.script else []
    for step in steps:
        if step.verb == "shot":
            raise BadInput(f"{step.place}: a terminal has no pixels for a shot; use --ui none")
    return in_terminal(machine, ScriptPlayer(machine, steps) if args.script else None)


def _summary(game: Any) -> dict[str, Any]:
    return {
        "score": game.score.points,
        "lines": game.score.lines,
        "level": game.score.level,
        "pieces": game.pieces,
        "over": game.over,
        "won": game.won,
        "frames": game.frames,
        "well": board_module("core.falling.game").Game.picture(game),  # its own may be unloaded
    }


def _run(args: Namespace, machine: Machine, front_end: Callable[[int], None]) -> dict[str, Any]:
    """The figures of the last game or puzzle that was played, if any."""
    games = [None]
    puzzle = PuzzleWatch()
    unhurried: dict[str, Any] = {}  # taken as it goes, since its code may be unloaded by the end

    def frame(sleep_ms: int) -> None:
        nonlocal unhurried
        app = machine.app
        if hasattr(app.screen, "position"):
            unhurried = puzzle.look(app.screen)
        elif hasattr(app.game, "movers"):
            unhurried = table_figures(app.game) if hasattr(app.screen, "board") else unhurried
        elif hasattr(app.game, "score"):
            games[0] = app.game  # the app lets go of it on the way home
            unhurried = {}
        front_end(sleep_ms)

    try:
        machine.run(frame)
    finally:  # after Ctrl-C too
        if args.record and games[0]:
            write_replay(args.record, machine.app.tape)
    if args.record and not games[0]:
        print("pocketomino: no game was played, so nothing is recorded", file=sys.stderr)
    return unhurried or (_summary(games[0]) if games[0] else {})


def play(args: Namespace) -> tuple[dict[str, Any], bool]:
    """The last game's figures, if one was played, and whether it ran, and without fault."""
    if args.ui == "none" and not (args.script or args.replay):
        raise BadInput("--ui none needs --script FILE or --replay FILE")
    try:
        launch, files = _launch(args)
    except NoSolution as error:
        return {"solved": False, "reason": str(error)}, False
    board = find_board(args.board)
    if args.ui == "terminal":
        board = terminal_board()
    saves = args.save_dir or not (args.script or args.ui == "none")
    with open_nvm(board, args.save_dir) if saves else nullcontext() as nvm:
        machine = Machine(board, launch, nvm=nvm)
        files = (own_files(save_folder(args.save_dir)) if saves else {}) | files
        for name, content in files.items():
            machine.nvm.files[f"{OWN_FOLDER}/{name}"] = bytearray(content)
        if args.ui == "terminal":
            with _terminal(args, machine) as front_end:
                result = _run(args, machine, front_end)
        else:
            result = _run(args, machine, _front_end(args, machine))
    if "seed" in launch:
        result["seed"] = int(str(launch["seed"]))
    return result, not machine.errors
