"""The command line. Each command imports what it needs, so that `flash` never starts pygame."""

import json
import secrets
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from . import VERSION
from .board.models import BOARDS
from .errors import BadInput, GaveUp, printable
from .output import prepare_streams, remark, say

_GAVE_UP, _BAD_INPUT, _INTERRUPTED = 1, 2, 130


class Outcome(NamedTuple):
    data: dict[str, Any]  # for --json
    lines: list[str]  # for people
    status: int = 0


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see '{self.prog} --help')")

    def _print_message(self, message: str, file: object = None) -> None:
        say(message, end="")  # help and the version; argparse would hide a failure to write them


def _play(args: Namespace) -> Outcome:
    from .commands.play import play

    result, faultless = play(args)
    picture = result.get("well") or result.get("rows", [])
    lines = list(picture) if args.script or args.ui == "none" else []
    if "score" in result:
        figures = ", ".join(f"{name} {result[name]}" for name in ("score", "lines", "pieces"))
        lines.append(figures + (", game over" if result["over"] else ""))
    elif "reason" in result:
        lines.append(f"no solution: {result['reason']}")
    elif "puzzle" in result:
        lines.append(
            f"{result['puzzle']}: pieces {result['pieces']}" + ", solved" * result["solved"]
        )
    elif "turns" in result:
        lines.append(f"{result['game']}: turns {result['turns']}" + ", game over" * result["over"])
    elif args.script:
        lines.append("no game was played; name one, as in: pocketomino play marathon")
    return Outcome(result, lines, 0 if faultless else _GAVE_UP)


def _list(_args: Namespace) -> Outcome:
    from ui.kit.catalogue import find_entry
    from ui.kit.listing import listing

    from .commands.play_options import options_of, values_of
    from .files.box import puzzle_list

    abouts = {game: about for game, _, about, *_ in listing("falling") + listing("table")}
    ids = list(abouts)
    ids.remove("number-contest")  # scripts may rely on this order, which is not the menu's
    ids.insert(ids.index("pi-sum"), "number-contest")
    games = [
        {
            "id": entry.id,
            "name": entry.name,
            "about": abouts[entry.id],
            "options": {word: list(values_of(c)) for word, c in options_of(entry).items()},
        }
        for entry in map(find_entry, ids)
    ]
    boards = [
        {"id": board.id, "name": board.name, "width": board.width, "height": board.height}
        for board in BOARDS.values()
    ]
    data: dict[str, Any] = {"games": games, "puzzles": puzzle_list(), "boards": boards}
    lines = []
    for kind, entries in data.items():
        lines += [f"{kind.title()}:", *(f"  {e['id']:22}{e['name']}" for e in entries)]
    return Outcome(data, lines)


def _solve(args: Namespace) -> Outcome:
    from .commands.solve import solve

    return Outcome(*solve(args))


def _print(args: Namespace) -> Outcome:
    from .sheets.command import print_sheets

    return Outcome(*print_sheets(args))


def _flash(args: Namespace) -> Outcome:
    from .flash.command import flash

    return Outcome(*flash(args.drive, args.board, args.mpy_cross, args.dry_run, args.source))


def _bot(args: Namespace) -> Outcome:
    from .commands.bot import bot

    return Outcome(
        *bot(args.height, args.games, secrets.randbits(30) if args.seed is None else args.seed)
    )


def _paper(args: Namespace) -> Outcome:
    from .commands.paper import paper

    try:
        return Outcome(*paper(args))
    except GaveUp as error:
        return Outcome({"gave_up": True, "reason": str(error)}, [str(error)], _GAVE_UP)


def _match(args: Namespace) -> Outcome:
    from .commands.match import match

    return Outcome(*match(args, secrets.randbits(30) if args.seed is None else args.seed))


def _export(args: Namespace) -> Outcome:
    from .commands.made import export

    return Outcome(*export(args))


def _import(args: Namespace) -> Outcome:
    from .commands.made import import_files

    return Outcome(*import_files(args))


def _bench(args: Namespace) -> Outcome:
    from .bench.command import bench

    return Outcome(*bench(args.name, args.emulator, args.game, args.mpy_cross))


def _parser() -> ArgumentParser:
    shared = ArgumentParser(add_help=False)
    shared.add_argument("--json", action="store_true", default=SUPPRESS, help="print only JSON")
    parser = _Parser(
        prog="pocketomino",
        description="Falling blocks for CircuitPython handhelds. Alone, it opens the simulator.",
        parents=[shared],
        allow_abbrev=False,  # a later flag must not make a script's abbreviation ambiguous
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, run: Any, purpose: str) -> Any:
        options: dict[str, Any] = {"parents": [shared], "allow_abbrev": False}
        sub = commands.add_parser(name, help=purpose, description=purpose, **options)
        sub.set_defaults(run=run)
        return sub.add_argument

    add = command("play", _play, "play in the simulator")
    add("game", nargs="?", metavar="GAME", help="a game or puzzle (see 'list'), or a file of one")
    add("--board", metavar="ID", help="the board to simulate (pybadge, or the drive's)")
    add("--drive", type=Path, metavar="DIR", help="boot the code on this drive")
    front_ends = ("window", "terminal", "none")
    add("--ui", choices=front_ends, metavar="|".join(front_ends), help="the front end")
    add("--seed", type=int, metavar="N", help="decides the pieces (a fresh one for each game)")
    add("--save-dir", type=Path, metavar="DIR", help="where to save (your data folder)")
    add("--script", type=Path, metavar="FILE", help="press the buttons from a file")
    add("--queue", metavar="IOTL", help="the first pieces to come")
    add("--well", type=Path, metavar="FILE", help="the bottom rows to start with")
    add("--pieces", type=Path, metavar="FILE", help="your own shapes, for pentix or custom")
    about = "set an option for this run (see 'list --json'); may be repeated"
    add("--option", action="append", default=[], metavar="NAME=VALUE", help=about)
    add("--challenge", metavar="CODE", help="play the game that a challenge code stands for")
    add("--players", type=int, choices=(1, 2), help="2 plays versus on two handhelds in the window")
    add("--keys", type=Path, metavar="FILE", help="the window's keys (keys.txt beside the save)")
    add("--record", type=Path, metavar="FILE", help="write the last game's replay at the end")
    add("--replay", type=Path, metavar="FILE", help="watch a recorded game")

    add = command("flash", _flash, "install on a CIRCUITPY drive")
    add("drive", nargs="?", type=Path, metavar="DRIVE", help="found by itself when not named")
    add("--board", metavar="ID", help="with this, DRIVE may be any folder")
    add("--dry-run", action="store_true", help="say what would change, and write nothing")
    add("--source", action="store_true", help="write files that can be edited on the drive")
    add("--mpy-cross", metavar="PATH", help="precompile with your own CircuitPython mpy-cross")

    command("list", _list, "list the games, puzzles and boards")

    add = command("solve", _solve, "solve a tiling puzzle, or count its solutions")
    add("puzzle", metavar="PUZZLE", help="an id (see 'list'), ID:DEAL, WxH, WxHxD or a file")
    add("--count", action="store_true", help="count the tilings, and the distinct ones")
    add("--list", type=int, metavar="N", help="show up to N tilings")
    add("--distinct", action="store_true", help="list one of each set of like tilings")
    add("--jobs", type=int, default=1, metavar="N", help="the cores to count on (1)")
    add("--timeout", type=float, metavar="S", help="give up after S seconds")

    add = command("print", _print, "make sheets to cut out, or a file for a 3D printer")
    add(
        "puzzles",
        nargs="+",
        metavar="PUZZLE",
        help="as for 'solve', or a folder such as animals; or one table game, or paper",
    )
    add(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="a .pdf, .svg or .stl file"
    )
    papers = ("a4", "letter")
    add("--page", type=str.lower, choices=papers, default="a4", help="the paper's size (a4)")
    add("--cell", type=float, metavar="MM", help="a cell's side (25, or less to fit; 12 for .stl)")
    add("--clearance", type=float, metavar="MM", help="the play between 3D-printed pieces (0.3)")
    add("--queue", metavar="IOTL", help="the pieces of paper (IOTLSTO)")
    add("--seed", type=int, metavar="N", help="decides number-contest's numbers (a fresh one)")
    add("--timeout", type=float, default=60, metavar="S", help="to find each solution (60)")

    add = command("export", _export, "write the editor's puzzles as puzzle files")
    add("folder", type=Path, metavar="FOLDER", help="where to write them")
    add("--save-dir", type=Path, metavar="DIR", help="the simulator's save (your data folder)")
    add("--backup", type=Path, metavar="DRIVE", help="take them from a board's backup instead")

    add = command("import", _import, "add puzzle files to the simulator's editor")
    add("files", nargs="+", type=Path, metavar="FILE", help="of up to 12 by 10 cells")
    add("--save-dir", type=Path, metavar="DIR", help="the simulator's save (your data folder)")

    add = command("bot", _bot, "measure the computer player: uniform pieces, no preview")
    add("--height", type=int, default=10, metavar="N", help="of the well, from 4 to 20 (10)")
    add("--games", type=int, default=10, metavar="N", help="how many to play (10)")
    add("--seed", type=int, metavar="N", help="of the first game (a fresh one)")

    add = command("paper", _paper, "find the best play for a queue of paper blocks")
    add("queue", metavar="QUEUE", help="the pieces in order, as in IOTLSTO")

    add = command("match", _match, "let two computer players play each other")
    add("game", metavar="GAME", help="paper or a table game (see 'list')")
    add(
        "levels",
        nargs=2,
        metavar="LEVEL",
        help="random, gentle, easy, medium or hard; the first starts",
    )
    add("--size", type=int, metavar="N", help="of the board in domineering and tromino-duel (8)")
    add("--hold", choices=("open", "draft", "cards"), help="how golomb's pieces are held (open)")
    add("--shared", action="store_true", help="play paper in one well")
    add("--games", type=int, default=20, metavar="N", help="how many to play (20)")
    add("--seed", type=int, metavar="N", help="of the first game (a fresh one)")

    add = command("bench", _bench, "measure speed and memory")
    add(
        "name",
        nargs="?",
        metavar="NAME",
        help="window, estimates, firmware, bot, rivals, hints, puzzles, tables, solver, masher, "
        "editor, matches, opponents, memory, waits or files (the first three)",
    )
    add("--mpy-cross", metavar="PATH", help="measure precompiled code on the emulator")
    add("--emulator", metavar="COMMAND", help="runs real firmware (see docs/performance.md)")
    add(
        "--game",
        metavar="GAME",
        help="the only part that the benchmark measures, where it has parts",
    )
    return parser


def _with_command(arguments: list[str]) -> list[str]:
    """With no command, the flags are those of `play`."""
    first = next((argument for argument in arguments if argument != "--json"), "-")
    is_flag = first.startswith("-") and first not in ("-h", "--help", "--version")
    return ["play", *arguments] if is_flag else arguments


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    try:
        args = _parser().parse_args(_with_command(arguments))
        outcome = args.run(args)
        if "json" in args:
            say(json.dumps(outcome.data))
        elif outcome.lines:
            say("\n".join(map(printable, outcome.lines)))
        return int(outcome.status)
    except BadInput as error:
        remark(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt:
        remark("interrupted")
        return _INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        return 0
