"""Puzzles as the command line names them."""

import os
import re
from difflib import get_close_matches
from pathlib import Path

from core.tiling.puzzle import Puzzle
from core.tiling.puzzle_file import MOST_FILE_BYTES, read_puzzle
from core.typed_text import Mistake

from ..errors import BadInput
from ..output import remark
from .box import find_card, find_puzzle, puzzle_list
from .textfile import mistakes_in, place, read_text

Limits = tuple[int, int, int]  # a flat board's width and height, and a solid's sides

DESKTOP_LIMITS = (32, 32, 32)
_SIZE = re.compile(r"[0-9]+([x×][0-9]+){1,2}", re.IGNORECASE)


def read_puzzle_file(path: Path, limits: Limits) -> Puzzle:
    remarks: list[tuple[int, str]] = []
    with mistakes_in(path):
        text = read_text(path, MOST_FILE_BYTES)
        puzzle = read_puzzle(text, *limits, lambda *what: remarks.append(what))
    for line, what in remarks[:1]:
        remark(f"{place(path, line)}: {what}")
    return puzzle


def box_file(name: str) -> str | None:
    """The file that a size such as `6x10` or `2x2x15` stands for, unless there is a real one."""
    is_size = _SIZE.fullmatch(name) and not os.path.isfile(name)
    return f"title: {name}\nbox: {name}\n" if is_size else None


def read_box(name: str, text: str, limits: Limits) -> Puzzle:
    try:
        return read_puzzle(text, *limits)
    except Mistake as error:
        raise BadInput(f"{name}: {error.args[1]}") from error


def is_file_name(name: str) -> bool:
    """It need not exist, so that the error can say so."""
    path = Path(name)
    return os.path.isfile(path) or bool(name and (path.suffix or path.name != name))


def named_puzzle(name: str) -> Puzzle:
    """`ID`, `ID:DEAL`, a size or a file. An id goes first; `./ID` names a file of that name."""
    id = name.partition(":")[0].lower()
    goals = [entry["id"] for entry in puzzle_list()]
    if id in goals and (puzzle := find_puzzle(name)):
        return puzzle
    if text := box_file(name):
        return read_box(name, text, DESKTOP_LIMITS)
    if is_file_name(name):
        return read_puzzle_file(Path(name), DESKTOP_LIMITS)
    if found := find_card(id):
        what = "is a folder of puzzles" if found[1].is_folder else "has no goal"
        raise BadInput(f"'{id}' {what}; 'list' names the puzzles")
    guess = "".join(f"did you mean {close}? " for close in get_close_matches(id, goals, 1))
    raise BadInput(f"no puzzle or file is named '{name}'; {guess}'list' names the puzzles")
