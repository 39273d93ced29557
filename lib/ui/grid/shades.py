"""The pieces' colours, by `Puzzle.shade`, and those of the board.

A pen is a shade's number plus a style.
"""

from __future__ import annotations

from ui.kit import colors, looks

EMPTY = 18
PALE = 19
BARE = 20
GUIDE = 32  # styles
HELD = 64
BLOCKED = 96
FIXED = 128  # of a piece that came with the puzzle

SHADES = (
    0x48D858, 0x28D0F0, 0xFF8C28, 0x4070FF, 0xFF78B8, 0xB45CF5, 0xFFD23A,
    0x18B098, 0xB8E838, 0xF04048, 0xC89060, 0xA8B0FF, 0x209040, 0xFFC098,
    0x2898D8, 0xD838A8, 0x98F0C8, 0x7850D0, 0x3C3870, 0x9890C8, 0x000000,
)  # fmt: skip
_STYLES = (looks.JOINED, looks.GUIDE, looks.HELD, looks.BLOCKED)


def look_of(pen: int) -> int:
    shade = pen % GUIDE
    if pen >= FIXED:
        return looks.JOINED | colors.mix(SHADES[shade], colors.STONE, 65)
    return (looks.GROUND if shade >= EMPTY else _STYLES[pen // GUIDE]) | SHADES[shade]


def joins_of(form: bytes, cell: int) -> int:
    """The sides on which the piece goes on, as `looks` numbers them."""
    left = cell & 15 and cell - 1 in form
    up = cell > 15 and cell - 16 in form
    return left | up << 1 | (cell + 1 in form) << 2 | (cell + 16 in form) << 3
