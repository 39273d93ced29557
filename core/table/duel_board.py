"""The empty cells of a game in which each side has one shape, and the last to move wins."""

from __future__ import annotations

from core.tiling.bits import bit_counts
from core.tiling.moves import PLACE_MASK, TURN_SHIFT, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PROVED = 4000  # a score past this, either way, is a certain result and no judgement
WON = 6000

CELLS_IN = bit_counts(10)  # of a row


class Board:
    """Moves are those of `core.tiling.puzzle`. A game adds its `judge`."""

    row_cost = 0  # of judging, in microseconds on an RP2040
    piece_cells = 0

    def __init__(self, free: Sequence[int], forms: Sequence[dict[int, bytes]]) -> None:
        """`forms` holds each side's, by the kind and turn of their moves."""
        self.size = len(free)
        self.rows = list(free) + [0, 0]  # so that the last rows have neighbours
        self.forms = forms
        self._masks = {}
        for own in forms:
            for shape, form in own.items():
                masks = self._masks[shape] = bytearray(3)
                for cell in form:
                    masks[cell >> 4] |= 1 << (cell & 15)

    def cells(self) -> int:
        return sum([CELLS_IN[row] for row in self.rows])

    def toggle(self, move: int) -> None:
        masks = self._masks[move >> TURN_SHIFT]
        rows = self.rows
        x = move & PLACE_MASK
        y = move >> Y_SHIFT & PLACE_MASK
        rows[y] ^= masks[0] << x
        rows[y + 1] ^= masks[1] << x
        rows[y + 2] ^= masks[2] << x

    def list_moves(self, side: int, stack: list[int], top: int) -> int:
        """Writes them from `top` on, and returns where they end."""
        rows = self.rows
        forms = self.forms[side]
        for shape in forms:
            form = forms[shape]
            for y in range(self.size):
                room = -1
                for cell in form:
                    room &= rows[y + (cell >> 4)] >> (cell & 15)
                move = shape << TURN_SHIFT | y << Y_SHIFT
                while room:
                    if room & 1:
                        if top == len(stack):
                            stack += [0] * 32  # append would double the list
                        stack[top] = move
                        top += 1
                    room >>= 1
                    move += 1
        return top

    def judge(self, mover: int) -> int:
        """The score of the side that is to move. It is past PROVED if that side has no move."""
        raise NotImplementedError


def verdict(score: int, safe: int, most: int, their_safe: int, their_most: int) -> int:
    """`safe` moves cannot be taken from the mover, and it can never make more than `most`."""
    if most <= their_safe:
        return score - WON
    return score + WON if safe > their_most else score
