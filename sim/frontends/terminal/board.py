"""The handheld that a terminal stands in for."""

from dataclasses import replace

from ...board.lookup import find_board
from ...board.models import Board
from .scene import HEIGHT, WIDTH


def terminal_board() -> Board:
    """One with all eight buttons, and the terminal for a screen."""
    return replace(find_board("pybadge"), width=WIDTH, height=HEIGHT)
