"""Replay files: a board's tape as JSON (docs/cli.md)."""

import json
import re
import secrets
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from core.falling.game import Game, new_game
from core.falling.playback import Playback
from core.falling.snapshot import restore
from core.piece_file import read_pieces
from core.tape import Tape
from core.typed_text import Mistake
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing

from ..errors import BadInput
from .games import rules_of
from .textfile import read_bytes, read_text
from .whole import is_writable, write_whole

TAPE_BYTES = 1 << 20  # while recording to a file: days of play, where a board has minutes
_FORMAT = "pocketomino-replay"
_VERSION = 1
_MOST_FRAMES = 60 * 3600 * 48
_POSITION = {"queue": r"\w+", "well": r"[\w#.|]+", "shapes": r"[#.|,]+"}
_HISTORY = {"rules": "2", "won": r"\d", "lost": r"\d", "taken": "1", "code": r"\w+"}
_MAY_LACK = {"coach", "racing", "rounds"}


def run_tape(tape: Tape) -> Game:
    """The game as the tape leaves it."""
    game = new_game(rules_of(tape.recipe), tape.recipe)
    if tape.start:
        restore(game, tape.start)
    playback = Playback(tape, game)
    while playback.left and not game.over:
        game.step(playback.buttons())
    return game


def _result(tape: Tape) -> dict[str, int]:
    game = run_tape(tape)
    return {"score": game.score.points, "lines": game.score.lines, "pieces": game.pieces}


def check_writable(path: Path) -> None:
    """Before the game, so that it is not played for nothing."""
    if not path.parent.is_dir():
        raise BadInput(f"--record: the folder {path.parent} does not exist")
    if path.is_dir():
        raise BadInput(f"--record: {path} is a folder")
    start = read_bytes(path)[:200] if path.is_file() else b""
    if start and _FORMAT.encode() not in start.replace(b"\0", b""):
        raise BadInput(f"--record: {path} exists and is no replay, so it is not overwritten")
    if path.exists() and not is_writable(path):
        raise BadInput(f"--record: {path} is read-only")
    folder = path.resolve().parent  # a new file takes the old one's place
    if (path.is_file() or not path.exists()) and not (folder.is_dir() and is_writable(folder)):
        raise BadInput(f"--record: the folder {folder} is read-only")


def _rescue(content: bytes) -> str:
    """Where the game went instead, if anywhere."""
    spare = Path(gettempdir(), f"pocketomino-{secrets.token_hex(4)}.json")
    try:
        write_whole(spare, content)
    except OSError:
        return ""
    return f"; this game's replay is in {spare}"


def write_replay(path: Path, tape: Tape) -> None:
    options = dict(tape.recipe)
    record = {
        "format": _FORMAT,
        "version": _VERSION,
        "game": options.pop("game"),
        "seed": int(options.pop("seed")),
        "options": options,
        "start": bytes(tape.start).hex(),
        "frames": tape.frames,
        "full": tape.full,
        "result": _result(tape),
        "inputs": bytes(tape.data[: tape.length]).hex(),
    }
    content = (json.dumps(record, indent=1, sort_keys=False) + "\n").encode()
    try:
        write_whole(path, content)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}{_rescue(content)}") from error


def _recipe(record: dict[str, Any]) -> dict[str, str]:
    if record["game"] not in [game[0] for game in listing("falling")]:
        raise ValueError(f"unknown game '{record['game']}'")
    entry = find_entry(record["game"])
    choices = entry.options() + entry.options("more")
    allowed = {word: "|".join(map(str, choice.values)) for word, choice in choices}
    allowed |= _POSITION | _HISTORY
    options = {word: str(value) for word, value in record["options"].items()}
    for word in (dict(entry.options()).keys() - _MAY_LACK) | options.keys():
        if not re.fullmatch(allowed.get(word, "(?!)"), options.get(word, "")):
            raise ValueError(f"the option '{word}' is missing, unknown or out of range")
    if "shapes" in options:
        try:
            options["shapes"] = ",".join(read_pieces("pieces: " + options["shapes"]))
        except Mistake as error:
            raise ValueError(f"its shapes: {error.args[1]}") from error
    return {"game": entry.id, "seed": str(int(record["seed"]))} | options


def _tape(record: dict[str, Any]) -> Tape:
    inputs = bytearray.fromhex(record["inputs"])
    tape = Tape(inputs, _recipe(record), bytes.fromhex(record["start"]))
    tape.length, tape.frames, tape.full = len(inputs), int(record["frames"]), bool(record["full"])
    if not 0 <= tape.frames <= _MOST_FRAMES:
        raise ValueError(f"frames must be from 0 to {_MOST_FRAMES}")
    if _result(tape) != record["result"]:
        raise ValueError("its inputs do not give its result")
    return tape


def read_replay(path: Path) -> dict[str, object]:
    """The launch that plays it. It is played through once here, so the board code can trust it."""
    text = read_text(path)
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        if _FORMAT in text:
            raise BadInput(f"{path}: damaged replay: {error}") from error
        record = None
    if not isinstance(record, dict) or record.get("format") != _FORMAT:
        raise BadInput(f"{path}: not a Pocketomino replay")
    if record.get("version") != _VERSION:
        raise BadInput(f"{path}: a replay of another version; upgrade Pocketomino")
    try:
        tape = _tape(record)
    except KeyError as error:
        raise BadInput(f"{path}: damaged replay: {error} is missing") from error
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError) as error:
        raise BadInput(f"{path}: damaged replay: {error}") from error
    words = {"start": tape.start.hex(), "frames": tape.frames, "full": int(tape.full)}
    recipe = " ".join(f"{word}={value}" for word, value in tape.recipe.items())
    named = {word: tape.recipe[word] for word in ("game", "seed")}
    return {**named, **words, "recipe": recipe, "inputs": tape.data.hex()}
