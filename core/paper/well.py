"""How pieces fall and rows clear.

A stack is `bytes`: a mask for each row that holds a block, from the floor up, with bit x for
column x. A move packs a kind (a place in `LETTERS`), a turn of that `Kind`, and the piece's
leftmost column, in three bits each.
"""

from __future__ import annotations

from core.tiling.bits import bit_counts
from core.tiling.kinds import Kind, form_height, form_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

LETTERS = "IOTLSJZ"
SIZES = ((6, 8), (7, 10), (8, 12))
KIND_SHIFT = 6
TURN_SHIFT = 3
MOVE = 511  # the move in an outcome
CLEARED = 9  # the shift of its count of full rows
PLACE = 63  # a move less its kind
ROW_POINTS = 10

_FIELD_MASK = 7
_NO_FOOT = 99


def kind_of(move: int) -> int:
    return move >> KIND_SHIFT & _FIELD_MASK


def turn_of(move: int) -> int:
    return move >> TURN_SHIFT & _FIELD_MASK


def x_of(move: int) -> int:
    return move & _FIELD_MASK


def _outline(turn: int, form: bytes) -> bytes:
    """The turn, width, height, each column's lowest cell, and each row's mask from below."""
    height = form_height(form)
    feet = [_NO_FOOT] * 4
    masks = [0] * 4
    for cell in form:
        y = height - 1 - (cell >> 4)
        feet[cell & 15] = y
        masks[y] |= 1 << (cell & 15)
    return bytes([turn, form_width(form), height] + feet + masks)


class Well:
    """The walls and the pieces, for any stack."""

    def __init__(self, size: int, flips: bool) -> None:
        self.width, self.height = SIZES[size]
        self.full = (1 << self.width) - 1
        self.flips = flips
        kinds = [Kind("4" + letter, 1, flips) for letter in LETTERS]
        self.forms = [kind.forms for kind in kinds]
        self.outlines = [
            [_outline(turn, kind.forms[turn]) for turn in kind.turns] for kind in kinds
        ]
        self._full_row = bytes([self.full])
        self.counts = bit_counts(self.width)
        self.fillers = bytearray(self.full + 1)  # for a row, a bit for each kind that has its gap
        for kind, outlines in enumerate(self.outlines):
            for mask in {mask for outline in outlines for mask in outline[7:]}:
                while 0 < mask <= self.full:
                    self.fillers[self.full ^ mask] |= 1 << kind
                    mask <<= 1

    def form(self, move: int) -> bytes:
        return self.forms[kind_of(move)][turn_of(move)]

    def move(self, kind: int, turn: int, x: int) -> int:
        """Turns that look alike make the same move."""
        forms = self.forms[kind]
        return kind << KIND_SHIFT | forms.index(forms[turn]) << TURN_SHIFT | x

    def heights(self, stack: bytes) -> bytearray:
        heights = bytearray(self.width + 3)
        y = len(stack)
        open_columns = self.full
        while y and open_columns:
            tops = stack[y - 1] & open_columns
            open_columns ^= tops
            while tops:
                heights[self.counts[tops ^ tops - 1] - 1] = y
                tops &= tops - 1
            y -= 1
        return heights

    def landing(self, stack: bytes, move: int) -> list[tuple[int, int]]:
        """The column and row of each cell where it comes to rest, inside the well or not."""
        heights = self.heights(stack)
        x = x_of(move)
        form = self.form(move)
        top = max([heights[x + (cell & 15)] + (cell >> 4) for cell in form])
        return [(x + (cell & 15), top - (cell >> 4)) for cell in form]

    def spread(self, stack: bytes) -> bytearray:
        """The stack with empty rows above, to drop pieces in."""
        return bytearray(stack + bytes(self.height + 3 - len(stack)))

    def settled(self, rows: bytearray) -> bytes:
        """The stack that is left once the full rows have gone."""
        return bytes(rows).replace(self._full_row, b"").rstrip(b"\0")

    def outcomes(self, stack: bytes, kind: int, rows: bytearray) -> Iterator[int]:
        """Each legal move, with the number of rows that it fills shifted up by `CLEARED`.

        Meanwhile the piece lies in `rows`, the stack spread. Every search spends its time here, so
        the four columns and rows are unrolled.
        """
        heights = self.heights(stack)
        full = self.full
        for turn, width, height, f0, f1, f2, f3, m0, m1, m2, m3 in self.outlines[kind]:
            move = kind << KIND_SHIFT | turn << TURN_SHIFT
            highest = self.height - height
            for x in range(self.width - width + 1):
                y = max(
                    heights[x] - f0, heights[x + 1] - f1, heights[x + 2] - f2, heights[x + 3] - f3
                )
                if y <= highest:
                    r0 = rows[y]
                    r1 = rows[y + 1]
                    r2 = rows[y + 2]
                    r3 = rows[y + 3]
                    rows[y] = a = r0 | m0 << x
                    rows[y + 1] = b = r1 | m1 << x
                    rows[y + 2] = c = r2 | m2 << x
                    rows[y + 3] = d = r3 | m3 << x
                    cleared = (a == full) + (b == full) + (c == full) + (d == full)
                    yield move + x | cleared << CLEARED
                    rows[y] = r0
                    rows[y + 1] = r1
                    rows[y + 2] = r2
                    rows[y + 3] = r3
