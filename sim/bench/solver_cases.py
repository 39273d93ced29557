"""The boards of tilings.json, whose counts are known."""

import json
from pathlib import Path
from typing import NamedTuple

from core.tiling.puzzle import Puzzle
from core.tiling.puzzle_file import read_puzzle

from ..files.puzzle_input import DESKTOP_LIMITS


class Case(NamedTuple):
    puzzle: Puzzle
    counts: tuple[int, int]  # tilings, distinct


def cases() -> dict[str, Case]:
    found = {}
    for entry in json.loads(Path(__file__).with_name("tilings.json").read_text("utf-8")):
        pieces = " ".join(f"{name}*{number or ''}" for name, number in entry["pieces"].items())
        lines = [f"pieces: {pieces}", f"flips: {entry['flips']}", *entry["board"]]
        puzzle = read_puzzle(lines, *DESKTOP_LIMITS)
        found[entry["name"]] = Case(puzzle, (entry["raw"], entry["distinct"]))
    return found
