"""Reads a player's own piece set, as people type it (see docs/cli.md)."""

from __future__ import annotations

from core import shapes
from core.named_shapes import named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.shapes import Cells

MOST_BYTES = 2048
_MOST_SHAPES = 30
_MOST_CELLS = 8
_MOST_CHARACTERS = 500  # of all the pictures, which a suspended game carries with it
CELL_MARKS = "#Xx\u25a0"
GAP_MARKS = ". \u00b7\u25a1"


class PieceError(Exception):
    """Its arguments are the line's number (0 for the whole file) and a few short lines of cause."""


def _is_joined(cells: Cells) -> bool:
    reached = [cells[0]]
    for x, y in reached:
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if cell in cells and cell not in reached:
                reached.append(cell)
    return len(reached) == len(cells)


def _checked(row: str, line: int) -> str:
    for mark in row:
        if mark not in CELL_MARKS + GAP_MARKS + "|":
            advice = "\nA name looks like 5F, and\na comment starts with ;" * mark.isalpha()
            raise PieceError(line, "'%s' is no cell or gap.%s" % (mark, advice))
    return row


def _drawn(rows: list[str], line: int) -> Cells:
    marks = "|".join(
        ["".join(["#" if mark in CELL_MARKS else "." for mark in row]) for row in rows]
    )
    if not 0 < marks.count("#") <= _MOST_CELLS:
        raise PieceError(line, "%d cells; use 1 to %d" % (marks.count("#"), _MOST_CELLS))
    cells = shapes.parse(marks)
    if not _is_joined(cells):
        raise PieceError(line, "the shape is in parts")
    return cells


def read_shape(word: str, line: int) -> Cells:
    """From a name, or a picture with its rows split by `|`."""
    if not word[0].isdigit():
        return _drawn(_checked(word, line).split("|"), line)
    picture = named(word.upper().replace("\u2019", "'"))
    if not picture:
        raise PieceError(line, "no piece is named " + word[:6])
    return shapes.parse(picture)


def _lying(cells: Cells) -> str:
    width, height = shapes.size(cells)
    return shapes.picture(shapes.turned(cells) if height > width else cells)


def read_pieces(text: str) -> list[str]:
    """The picture of each shape, turned to lie flat."""
    found = []
    rows: list[str] = []
    lines = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, whole in enumerate(lines + [""], 1):
        line = whole.split(";")[0].replace("\t", "    ").replace("\u00a0", " ").rstrip(" \x1a")
        is_list = any(mark in line for mark in "|,0123456789")
        if rows and (is_list or not line):
            found.append(_lying(_drawn(rows, number - len(rows))))
            rows = []
        if is_list:
            found += [_lying(read_shape(word, number)) for word in line.replace(",", " ").split()]
        elif line:
            rows.append(_checked(line, number))
    if not 0 < len(found) <= _MOST_SHAPES:
        raise PieceError(0, "%d shapes; use 1 to %d" % (len(found), _MOST_SHAPES))
    if len("".join(found)) > _MOST_CHARACTERS:
        raise PieceError(0, "too many large shapes")
    return found
