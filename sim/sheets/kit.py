"""What there is to print, before it has a size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.tiling.moves import pack
from core.tiling.puzzle import Puzzle
from ui.grid.shades import SHADES

from .cells import Cell, Cells, from_form
from .page import Page


class Piece(NamedTuple):
    cells: Cells
    colour: int
    letter: str = ""
    flips: bool = True
    seat: int = 0  # of its owner, from 1


@dataclass(frozen=True)
class Board:
    title: str
    cells: Cells
    advice: str = ""
    dots: Cells = frozenset()
    digits: Mapping[Cell, str] = field(default_factory=dict)
    guides: Sequence[Cells] = ()  # outlines to lay pieces on
    row_labels: Sequence[str] = ()
    column_labels: Sequence[str] = ()
    queue: Sequence[Piece] = ()


class Kit(NamedTuple):
    title: str
    pieces: list[Piece]
    boards: list[Board]
    leaflet: list[Page]  # cards, rules and solutions, which need no true size


def piece_of(puzzle: Puzzle, place: int) -> Piece:
    """One of its kinds, in the colour that it has on the handheld."""
    kind = puzzle.kinds[place]
    shade = kind.shade if kind.shade >= 0 else puzzle.shade(pack(place))
    letter = kind.name[1:] if kind.name[0].isdigit() and kind.size > 3 else ""
    colour = SHADES[shade]
    return Piece(from_form(kind.forms[0]), colour, letter, puzzle.flips)
