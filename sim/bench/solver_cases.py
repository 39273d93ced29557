"""The boards of tilings.json, whose counts are known."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..board.importer import board_module
from ..files.puzzle_input import DESKTOP_LIMIT

if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle


class Case(NamedTuple):
    puzzle: Puzzle
    counts: tuple[int, int]  # tilings, distinct


def cases() -> dict[str, Case]:
    read_puzzle = board_module("core.tiling.puzzle_file").read_puzzle
    found = {}
    for entry in json.loads(Path(__file__).with_name("tilings.json").read_text("utf-8")):
        pieces = " ".join(f"{name}*{number or ''}" for name, number in entry["pieces"].items())
        lines = [f"pieces: {pieces}", f"flips: {entry['flips']}", *entry["board"]]
        puzzle = read_puzzle(lines, DESKTOP_LIMIT, DESKTOP_LIMIT)
        found[entry["name"]] = Case(puzzle, (entry["raw"], entry["distinct"]))
    return found
