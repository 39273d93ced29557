"""Finds the board that the command line names."""

from pathlib import Path

from ..errors import BadInput
from .homemade import read_homemade
from .models import BOARDS, Board


def find_board(name: str) -> Board:
    """By its id, or by the path of a home-made handheld's file."""
    if name.lower().endswith(".txt"):
        return read_homemade(Path(name))
    for board in BOARDS.values():
        if name.lower().replace("-", "_") in (board.id, *board.aliases):
            return board
    raise BadInput(f"unsupported board '{name}'; the supported ones are {', '.join(BOARDS)}")
