"""From the flags of `play` to the words of a launch, and the files that the drive needs for it."""

import secrets
from argparse import Namespace
from pathlib import Path

from hal.system import file_code
from ui.kit.catalogue import OWN, Entry, find_entry
from ui.kit.challenge import ALPHABET, words_of
from ui.kit.listing import listing
from ui.kit.own_games import skim
from ui.kit.settings import defaults

from ..errors import BadInput, printable
from ..files.games import rules_of
from ..files.position import parse_queue, read_shapes
from ..files.puzzle_input import box_file, is_file_name
from ..files.replay import TAPE_BYTES, check_writable, read_replay
from ..files.textfile import read_text
from ..files.well_file import read_well
from .play_options import option_words
from .play_puzzle import box_launch, drive_name, file_launch

Words = dict[str, object]
Files = dict[str, bytes]  # by their paths on the drive

_NOT_WITH_A_REPLAY = ("game", "seed", "queue", "well", "pieces", "record", "challenge", "players")
_FOR_FALLING_BLOCKS = ("well", "pieces", "record", "challenge", "players", "queue")
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_OWN_SET = 2
_PAPER_PIECES = "IOTLSZJ"
_MOST_QUEUED = 60


def _refuse_flags(args: Namespace, flags: tuple[str, ...], game: str) -> None:
    for flag in flags:
        if getattr(args, flag) is not None:
            raise BadInput(f"--{flag} is for falling-block games, not {game}")


def _challenge(args: Namespace, entry: Entry, words: Words) -> Words:
    if args.game is None or entry.ranks_by == "doing":
        raise BadInput("--challenge needs the GAME that the code is for; the drills have none")
    flags = [f"--{flag}" for flag in ("seed", "queue", "well") if getattr(args, flag) is not None]
    if clashes := flags + [f"--option {word}" for word in words if word != "options"]:
        raise BadInput(f"--challenge takes no {clashes[0]}: the code decides the whole game")
    code = args.challenge.upper().translate(_LOOKALIKES)
    found = words_of(entry, code) if set(code) <= set(ALPHABET.decode()) else {}
    if not found:
        raise BadInput(f"'{printable(args.challenge)}' is no challenge code of {entry.id}")
    return dict(found)


def _two_players(args: Namespace, entry: Entry, words: Words) -> Words:
    if entry.id != "versus":
        raise BadInput("--players 2 is for versus: pocketomino play versus --players 2")
    flags = [flag for flag in ("script", "record", "challenge") if getattr(args, flag) is not None]
    if flags or args.ui not in (None, "window"):
        raise BadInput(f"two people play in the window, with no --{(flags or ['ui'])[0]}")
    if "rival" in words:
        raise BadInput("--players 2 has no computer for --option rival")
    return {"link": 1, "coach": 0, "seed": secrets.randbits(29)}


def _falling(args: Namespace, entry: Entry) -> Words:
    """With no GAME, they hold for whichever is chosen in the menus."""
    words = option_words(args.option, entry, args.game is not None)
    if args.players == 2:
        words |= _two_players(args, entry, words)
    if args.challenge is not None:
        words |= _challenge(args, entry, words)
    if args.game is not None:
        words["game"] = entry.id
    if args.pieces:
        if args.game is not None and "set" not in dict(entry.own_options()):
            raise BadInput(f"--pieces is for pentix and custom, not {entry.id}")
        words |= {"shapes": ",".join(read_shapes(args.pieces)), "set": _OWN_SET}
    rules = rules_of(entry.recipe(defaults(), {}) | {w: str(value) for w, value in words.items()})
    if rules.queue and (args.queue or args.well):
        raise BadInput("a drill has its own pieces and well; practise yours in zen or custom")
    if args.queue:
        words["queue"] = parse_queue(args.queue, rules)
    if args.well:
        words["well"] = "|".join(read_well(args.well, rules))
    if args.record:
        check_writable(args.record)
        words["tape"] = TAPE_BYTES
    return words


def _table(args: Namespace, entry: Entry) -> Words:
    takes_queue = entry.id == "paper"
    _refuse_flags(args, _FOR_FALLING_BLOCKS[: -1 if takes_queue else None], entry.id)
    words = option_words(args.option, entry, True) | {"game": entry.id}
    if args.queue is not None:
        letters = args.queue.upper().replace(",", "").replace(" ", "")
        if not 0 < len(letters) <= _MOST_QUEUED or set(letters) - set(_PAPER_PIECES):
            given = printable(args.queue)
            raise BadInput(f"--queue takes 1 to {_MOST_QUEUED} of {_PAPER_PIECES}, not '{given}'")
        words["queue"] = letters
    return words


def _own_game(args: Namespace, path: Path) -> tuple[Words, Files]:
    """Only the board runs the file, so that a mistake in it shows as it would there."""
    for flag in _FOR_FALLING_BLOCKS:
        if getattr(args, flag) is not None:
            raise BadInput(f"--{flag} is for the games of 'list', not for a game of your own")
    content = read_text(path).encode()
    name = drive_name(path).lstrip(".")
    program = "table" if skim(str(path))[0] else "falling"
    like = Entry("[own]\nkind: " + program)  # it has the settings of its kind, and no options
    words = option_words(args.option, like, True)
    return words | {"game": OWN + file_code(name), "program": program}, {OWN + name: content}


def _named(args: Namespace) -> tuple[Words, Files]:
    name = "marathon" if args.game is None else args.game.lower()
    games = [game[0] for game in listing("falling")]
    if name in games:
        return _falling(args, find_entry(name)), {}
    if name in [game[0] for game in listing("table")]:
        return _table(args, find_entry(name)), {}
    if name.endswith(".py"):
        return _own_game(args, Path(args.game))
    if words := box_launch(args.game):
        files: Files = {}
    elif is_file_name(args.game) or box_file(args.game):
        words, files = file_launch(Path(args.game))
    else:
        known = ", ".join(games)
        raise BadInput(f"unknown game '{args.game}'; the games are: {known}; 'list' names the rest")
    _refuse_flags(args, _FOR_FALLING_BLOCKS, "puzzles")
    return words | option_words(args.option, None, True), files


def launch_words(args: Namespace) -> tuple[Words, Files]:
    extra = [name for name in _NOT_WITH_A_REPLAY if getattr(args, name) is not None]
    if args.replay and extra:
        name = "GAME" if extra[0] == "game" else f"--{extra[0]}"
        raise BadInput(f"--replay takes no {name}: the file decides the whole game")
    if args.replay:
        words, files = read_replay(args.replay) | option_words(args.option, None, False), Files()
    else:
        words, files = _named(args)
        if args.seed is not None:
            words["seed"] = args.seed
        if args.script:
            words.setdefault("seed", secrets.randbits(30))  # the result names it, to repeat it by
        if args.script and "game" in words:
            words["scripted"] = 1
    if not args.script:
        words["filter"] = 0  # the front end filters diagonals itself, so that Space can always drop
    return words, files
