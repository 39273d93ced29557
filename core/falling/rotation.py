"""The Super Rotation System: pieces turn in a square box, and kick when blocked."""

from __future__ import annotations

from core.falling.pieces import Piece, boxed_corners, forms_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.well import Well

NO_SPIN = 0
MINI_SPIN = 1
FULL_SPIN = 2

# (dx, dy) with y downwards, for clockwise turns. Turning back tries the same, negated.
_KICKS = (
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),  # entry to right
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),  # right to upside down
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),  # upside down to left
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),  # left to entry
)
_BAR_KICKS = (
    ((0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)),
    ((0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)),
    ((0, 0), (2, 0), (-1, 0), (2, -1), (-1, 2)),
    ((0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)),
)
_FIFTH_KICK = 4

# The corners of a T's box, clockwise. In turn t, corners t and t + 1 flank its point:
#   0 # 1
#   # # #
#   3 . 2
_CORNERS = ((0, 0), (2, 0), (2, 2), (0, 2))


class SuperRotation:
    dy_back = -1

    def piece(self, letter: str, picture: str) -> Piece:
        forms = forms_of(picture)
        kicks = _BAR_KICKS if letter == "I" else _KICKS
        return Piece(letter, forms, boxed_corners(forms[0]), kicks)

    def spin(self, well: Well, piece: Piece, turn: int, x: int, y: int, kick: int) -> int:
        """Judge a T at (x, y) whose last movement was a turn by kick number `kick`."""
        x -= piece.corners[2 * turn]
        y -= piece.corners[2 * turn + 1]
        filled = 0
        beside_point = 0
        for n in range(4):
            dx, dy = _CORNERS[turn + n & 3]
            if well.is_filled(x + dx, y + dy):
                filled += 1
                if n < 2:
                    beside_point += 1
        if filled < 3:
            return NO_SPIN
        return FULL_SPIN if beside_point == 2 or kick == _FIFTH_KICK else MINI_SPIN
