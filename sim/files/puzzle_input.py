"""Puzzles as the command line names them."""

import os
from difflib import get_close_matches
from pathlib import Path

from core.tiling.puzzle import Puzzle
from core.tiling.puzzle_file import MOST_FILE_BYTES, read_puzzle

from ..errors import BadInput
from ..output import remark
from .box import find_card, find_puzzle, puzzle_list
from .textfile import mistakes_in, place, read_text

DESKTOP_LIMIT = 32


def read_puzzle_file(path: Path, most_width: int, most_height: int) -> Puzzle:
    remarks: list[tuple[int, str]] = []
    with mistakes_in(path):
        text = read_text(path, MOST_FILE_BYTES)
        puzzle = read_puzzle(text, most_width, most_height, lambda *what: remarks.append(what))
    for line, what in remarks[:1]:
        remark(f"{place(path, line)}: {what}")
    return puzzle


def is_file_name(name: str) -> bool:
    """It need not exist, so that the error can say so."""
    path = Path(name)
    return os.path.isfile(path) or bool(name and (path.suffix or path.name != name))


def named_puzzle(name: str) -> Puzzle:
    """`ID`, `ID:DEAL` or a file. An id goes first; `./ID` names a file of that name."""
    id = name.partition(":")[0].lower()
    goals = [entry["id"] for entry in puzzle_list()]
    if id in goals and (puzzle := find_puzzle(name)):
        return puzzle
    if is_file_name(name):
        return read_puzzle_file(Path(name), DESKTOP_LIMIT, DESKTOP_LIMIT)
    if found := find_card(id):
        what = "is a folder of puzzles" if found[1].is_folder else "has no goal"
        raise BadInput(f"'{id}' {what}; 'list' names the puzzles")
    guess = "".join(f"did you mean {close}? " for close in get_close_matches(id, goals, 1))
    raise BadInput(f"no puzzle or file is named '{name}'; {guess}'list' names the puzzles")
