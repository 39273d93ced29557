"""The `play` command."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from ui.kit.catalogue import OWN
from ui.kit.settings import MUSIC

from .. import ROOT
from ..board.cable import Follower, connect
from ..board.homemade import FILE_NAME
from ..board.lookup import find_board
from ..board.machine import Machine, PowerOff
from ..board.models import Board
from ..board.savefile import open_nvm, save_folder
from ..errors import BadInput
from ..files.replay import write_replay
from ..files.script_file import Script
from ..flash.discovery import BOOT_OUT, identify
from ..flash.pack import PACK
from ..flash.payload import TWO_PLAYERS
from ..frontends.ending import SavingAtTheEnd, Signals
from ..frontends.script import ScriptPlayer
from ..frontends.terminal.board import terminal_board
from ..frontends.window.bindings import FILE_NAME as KEYS_FILE
from ..frontends.window.front_end import Window
from ..output import remark
from .play_figures import LastGame
from .play_puzzle import NoSolution, own_files
from .play_words import Words, launch_words


def _to_the_end(machine: Machine) -> Callable[[int], None]:
    def watch_replay(sleep_ms: int) -> None:
        playback = machine.app and getattr(machine.app.screen, "playback", None)
        if machine.errors or (playback and (not playback.left or machine.app.screen.game.over)):
            raise PowerOff
        machine.advance(sleep_ms)

    return watch_replay


@contextmanager
def _second_handheld(args: Namespace, first: Machine, words: Words) -> Iterator[Follower]:
    """It has a save of its own, and leaves the music to the first."""
    words = words | {"options": f"{bytes((MUSIC, 0)).hex()}{words.get('options', '')}"}
    with open_nvm(first.board, save_folder(args.save_dir) / "second") as nvm:
        machine = Machine(first.board, words, args.drive or ROOT, nvm)
        connect(first, machine)
        second = Follower(machine)
        try:
            yield second
        finally:
            second.switch_off()
            first.errors += machine.errors


def _front_end(
    args: Namespace, machine: Machine, script: Script | None, second: Follower | None
) -> Callable[[int], None]:
    keys = args.keys or save_folder(args.save_dir) / KEYS_FILE
    if not script:
        return _to_the_end(machine) if args.ui == "none" else Window(machine, True, keys, second)
    player = ScriptPlayer(machine, script)
    if args.ui != "window":
        return player
    window = Window(machine, False, keys)

    def play_in_window(sleep_ms: int) -> None:
        window.view.present()
        window.handle_events()
        player(sleep_ms)

    return play_in_window


def _terminal(
    machine: Machine, script: Script | None, signals: Signals
) -> AbstractContextManager[Callable[[int], None]]:
    from ..frontends.terminal.front_end import in_terminal  # the window need not wait for blessed

    if script and script.first_shot:
        raise BadInput(f"{script.first_shot}: a terminal has no pixels for a shot; use --ui none")
    return in_terminal(machine, ScriptPlayer(machine, script) if script else None, signals)


def _board(args: Namespace) -> Board:
    """A drive names its own, if it came from a board."""
    named = None if args.board is None else find_board(args.board)
    if args.drive and not (args.drive / "code.py").is_file():
        raise BadInput(f"{args.drive} has no code.py; flash it, or flash again: pocketomino flash")
    if args.drive and (args.drive / "hal").is_dir() and not (args.drive / "lib/ui/kit").is_dir():
        raise BadInput(f"{args.drive} is from an older Pocketomino; flash it again")
    is_small = args.drive and (args.drive / PACK).is_file()
    if is_small and args.players == 2 and not (args.drive / TWO_PLAYERS).is_file():
        raise BadInput("this small drive lacks the module for two players; leave out --drive")
    if args.ui == "terminal":
        if is_small:
            raise BadInput("a small drive lacks the modules that a terminal needs; use the window")
        return terminal_board()
    if args.drive and not named:
        names = {path.name.lower() for path in args.drive.iterdir()}
        if names & {BOOT_OUT, FILE_NAME}:
            return identify(args.drive, None)[0]
    return named or find_board("pybadge")


def _record(path: Path, last: LastGame) -> None:
    if not last.tape:
        remark("no game was played, so nothing is recorded")
    elif last.tape.recipe["game"].startswith(OWN):
        remark("a game of your own cannot be recorded")
    else:
        write_replay(path, last.tape)


def _run(args: Namespace, machine: Machine, words: Words) -> dict[str, Any]:
    """The figures of the last game or puzzle that was played, if any."""
    last = LastGame()
    script = Script(args.script) if args.script else None
    with ExitStack() as stack:
        recording = stack.enter_context(ExitStack())  # after Ctrl-C too, and on a tidy terminal
        signals = stack.enter_context(Signals())
        if args.ui == "terminal":
            front_end = stack.enter_context(_terminal(machine, script, signals))
        else:
            second = None
            if "link" in words:
                second = stack.enter_context(_second_handheld(args, machine, words))
            front_end = _front_end(args, machine, script, second)
        front_end = SavingAtTheEnd(machine, front_end, signals)

        def frame(sleep_ms: int) -> None:
            if machine.app:
                last.look(machine.app)
            front_end(sleep_ms)

        if args.record:
            recording.callback(_record, args.record, last)
        machine.run(frame)
    return last.figures()


def play(args: Namespace) -> tuple[dict[str, Any], bool]:
    """The last game's figures, if one was played, and whether it ran, and without fault."""
    if args.ui == "none" and not (args.script or args.replay):
        raise BadInput("--ui none needs --script FILE or --replay FILE")
    if args.keys and (args.script or args.ui in ("terminal", "none")):
        raise BadInput("--keys is for playing in the window")
    if args.keys and not args.keys.exists():
        raise BadInput(f"{args.keys}: No such file or directory")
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
        damage, is_unsafe = machine.drive_check().damage()
        if is_unsafe and (args.ui == "terminal" or (args.ui == "none" and not args.script)):
            raise BadInput(f"{args.drive}: {damage}; flash again")  # no display would show it
        if damage and not is_unsafe:
            remark(f"{args.drive}: {damage}; flash again")
        result = _run(args, machine, words)
    if str(words.get("game", "")).startswith(OWN) and result.get("game") == words["game"]:
        result["game"] = Path(args.game).name
    if "seed" in words:
        result["seed"] = int(str(words["seed"]))
    return result, not (machine.errors or is_unsafe)
