"""The `play` command."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from ui.kit.catalogue import OWN

from .. import ROOT
from ..board.homemade import FILE_NAME
from ..board.lookup import find_board
from ..board.machine import Machine, PowerOff
from ..board.models import Board
from ..board.savefile import open_nvm, save_folder
from ..errors import BadInput
from ..files.replay import write_replay
from ..flash.discovery import BOOT_OUT, identify
from ..flash.pack import PACK
from ..frontends.script import ScriptPlayer, read_script
from ..frontends.terminal.board import terminal_board
from ..frontends.window.front_end import Window
from .play_figures import LastGame
from .play_puzzle import NoSolution, own_files
from .play_words import launch_words


def _to_the_end(machine: Machine) -> Callable[[int], None]:
    def watch_replay(sleep_ms: int) -> None:
        playback = machine.app and getattr(machine.app.screen, "playback", None)
        if machine.errors or (playback and (not playback.left or machine.app.screen.game.over)):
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


def _board(args: Namespace) -> Board:
    """A drive names its own, if it came from a board."""
    named = None if args.board is None else find_board(args.board)
    if args.drive and not (args.drive / "code.py").is_file():
        raise BadInput(f"{args.drive} has no code.py; write it with: pocketomino flash --source")
    if args.drive and (args.drive / "hal").is_dir() and not (args.drive / "lib/ui/kit").is_dir():
        raise BadInput(f"{args.drive} is from an older Pocketomino; flash it again")
    if args.ui == "terminal":
        if args.drive and (args.drive / PACK).is_file():
            raise BadInput("a small drive lacks the modules that a terminal needs; use the window")
        return terminal_board()
    if args.drive and not named:
        names = {path.name.lower() for path in args.drive.iterdir()}
        if names & {BOOT_OUT, FILE_NAME}:
            return identify(args.drive, None)[0]
    return named or find_board("pybadge")


def _run(args: Namespace, machine: Machine, front_end: Callable[[int], None]) -> dict[str, Any]:
    """The figures of the last game or puzzle that was played, if any."""
    last = LastGame()

    def frame(sleep_ms: int) -> None:
        if machine.app:
            last.look(machine.app)
        front_end(sleep_ms)

    try:
        machine.run(frame)
    finally:  # after Ctrl-C too
        if args.record and not last.tape:
            print("pocketomino: no game was played, so nothing is recorded", file=sys.stderr)
        elif args.record and last.tape and last.tape.recipe["game"].startswith(OWN):
            print("pocketomino: a game of your own cannot be recorded", file=sys.stderr)
        elif args.record and last.tape:
            write_replay(args.record, last.tape)
    return last.figures()


def play(args: Namespace) -> tuple[dict[str, Any], bool]:
    """The last game's figures, if one was played, and whether it ran, and without fault."""
    if args.ui == "none" and not (args.script or args.replay):
        raise BadInput("--ui none needs --script FILE or --replay FILE")
    try:
        words, files = launch_words(args)
    except NoSolution as error:
        return {"solved": False, "reason": str(error)}, False
    board = _board(args)
    saves = args.save_dir or not (args.script or args.ui == "none")
    with open_nvm(board, args.save_dir) if saves else nullcontext() as nvm:
        machine = Machine(board, words, args.drive or ROOT, nvm)
        files = (own_files(save_folder(args.save_dir)) if saves else {}) | files
        for name, content in files.items():
            machine.nvm.files[name] = bytearray(content)
        if args.ui == "terminal":
            with _terminal(args, machine) as front_end:
                result = _run(args, machine, front_end)
        else:
            result = _run(args, machine, _front_end(args, machine))
    if str(words.get("game", "")).startswith(OWN) and result.get("game") == words["game"]:
        result["game"] = Path(args.game).name
    if "seed" in words:
        result["seed"] = int(str(words["seed"]))
    return result, not machine.errors
