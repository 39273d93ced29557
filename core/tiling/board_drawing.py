"""The board of a puzzle file: its rows and layers, or the box that stands for them."""

from __future__ import annotations

from core.typed_grid import CELLS, read_grid
from core.typed_text import Mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.typed_text import Line

    Remark = Callable[[int, str], None]

_EMPTY_ROW = "this blank line or comment was taken as an empty row; --- would start a layer"
_RULE_OR_GAPS = "is this a row of gaps, or the next layer? Use dots for gaps, --- for a layer"


def _letters(lines: list[Line]) -> str:
    """Those that draw laid pieces. One letter throughout, or 0 and 1, draws plain cells."""
    marks = set("".join([line for _, line in lines]))
    letters = "".join([c for c in marks if c < "{" and (c.isalpha() or c.isdigit())])
    letters = letters.replace("x", "").replace("X", "")
    is_plain = len(set(letters.lower())) < 2 or not letters.strip("01")
    return "" if is_plain and not any(c in CELLS for c in marks) else letters


class Drawing:
    """Give it the board's lines in order. A solid's sides may be `most_side` long."""

    def __init__(self, most_width: int, most_height: int, most_side: int) -> None:
        self.lines: list[Line] = []
        self.is_solid = False
        self._most = (most_width, most_height, most_side)
        self._places: list[tuple[int, int]] = []  # each line's layer, and its row there
        self._layer = self._start = self._rows = self._rule = 0
        self._is_padded = False  # whether a blank line came before the last rule

    def add_comment(self) -> None:
        """In a solid, it is no row."""
        self._start += 1

    def add(self, number: int, line: str) -> None:
        marks = line.strip(' \t,;"')
        most_width, most_height, most_side = self._most
        if not marks.strip("-\u2013\u2014") and (len(marks) > 2 or marks.strip("-")):
            self._is_padded = bool(self._rows) and number - self._start > self._places[-1][1] + 1
            self._rule = number
            self._layer += 1
            self._start = number + 1
            self._rows = 0
            return
        if len(marks) > 2 and not marks.strip(" \t-"):
            raise Mistake(number, _RULE_OR_GAPS)
        if self._is_padded and not self._rows and number > self._start:
            cause = "are the blank lines around --- empty rows? Remove them, or put . on them"
            raise Mistake(self._rule, cause)
        if self._rows > most_height + 1:
            raise Mistake(number, "the board is over the limit of %d rows" % most_height)
        if len(self.lines) > max(most_height, most_side * most_side) + 1:
            raise Mistake(number, "a solid's sides are at most %d long" % most_side)
        self._rows += 1
        self.lines.append((number, line))
        self._places.append((self._layer, number - self._start))

    def box(self, number: int, text: str) -> tuple[list[Line], int]:
        """As `rows`, from a size such as 3x4x5."""
        sides = text.lower().replace("\xd7", "x").replace("*", "x").replace("by", "x").split("x")
        sides = [side.strip(" \t") for side in sides]
        if not 1 < len(sides) < 4 or not all(n.strip("0") and n.isdigit() for n in sides):
            raise Mistake(number, "a box is like 10x6 or 3x4x5, not '%s'" % text[:12])
        if self.lines:
            raise Mistake(self.lines[0][0], "the box, or this drawing? Give only one of them")
        self.is_solid = len(sides) == 3
        sizes = [int(side) if len(side) < 4 and max(side) <= "9" else 999 for side in sides] + [1]
        self._check(number, sizes[0], sizes[1], sizes[2])
        return [(number, "#" * sizes[0])] * (sizes[1] * sizes[2]), sizes[1]

    def rows(self, remark: Remark | None) -> tuple[list[Line], int]:
        """Those of all layers, less the margin that they share; and how many a layer has."""
        # A title may have been taken from the top.
        places = self._places[len(self._places) - len(self.lines) :]
        by_line = {line[0]: place for line, place in zip(self.lines, places)}
        drawn = read_grid(self.lines, _letters(self.lines))
        drawn = [(number, row.rstrip()) for number, row in drawn if row.strip()]
        if not drawn:
            raise Mistake(0, "the board is empty: 0 cells; draw it with #")
        top = drawn[0][0]
        bottom, first = by_line[top]
        dashed = [(number, line.strip(" \t,;")) for number, line in self.lines if "-" in line]
        if dashed and (self._rule or all(line == "--" for _, line in dashed)):
            raise Mistake(self._rule or dashed[0][0], _RULE_OR_GAPS)
        marked = [number for number, line in self.lines for mark in line if mark == "X"]
        if remark and len(marked) == 5 and any("#" in line for _, line in self.lines):
            remark(marked[0], "X is a plain cell; draw a laid X pentomino with another letter")
        self.is_solid = by_line[drawn[-1][0]][0] > bottom
        is_spaced = len(drawn) > 2 and all(row[0] == top + 2 * n for n, row in enumerate(drawn))
        if is_spaced and not self.is_solid:
            raise Mistake(top + 1, "every other line is blank; remove them, or put . on them")
        margin = min([len(row) - len(row.lstrip()) for _, row in drawn])
        layers: list[list[Line]] = []
        for number, row in drawn:
            z, y = by_line[number]
            y = y - first * (z == bottom) if self.is_solid else number - top
            self._check(number, len(row) - margin, y + 1, z - bottom + 1)
            while len(layers) <= z - bottom:
                layers.append([])
            rows = layers[-1]
            if remark and y > len(rows):
                remark(number - y + len(rows), _EMPTY_ROW)
            rows += [(0, "")] * (y - len(rows)) + [(number, row[margin:])]
        depth = max(map(len, layers))
        return [row for rows in layers for row in rows + [(0, "")] * (depth - len(rows))], depth

    def _check(self, number: int, width: int, height: int, layers: int) -> None:
        most_width, most_height, most_side = self._most
        if self.is_solid and max(width, height, layers) > most_side:
            raise Mistake(number, "a solid's sides are at most %d long" % most_side)
        if width > most_width:
            raise Mistake(number, "the board is %d wide; the limit is %d" % (width, most_width))
        if height > most_height:
            raise Mistake(number, "the board is over the limit of %d rows" % most_height)
