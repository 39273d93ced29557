"""The pieces' colours, by `Puzzle.shade`, and those of the board.

A pen is a shade's number plus a style.
"""

from __future__ import annotations

from ui.kit import colors, looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.canvas import Canvas

EMPTY = 18
PALE = 19
BARE = 20
GUIDE = 32  # styles
HELD = 64
BLOCKED = 96
FIXED = 128  # of a piece that came with the puzzle

SHADES = (
    0x48D858, 0x28D0F0, 0xFF8C28, 0x5C8CFF, 0xFF78B8, 0xC078FF, 0xFFD23A,
    0x18B098, 0xB8E838, 0xFF5860, 0xC89060, 0xA8B0FF, 0x30A850, 0xFFC098,
    0x2898D8, 0xE858B8, 0x98F0C8, 0x9878F0, 0x3C3870, 0x9890C8, 0x000000,
)  # fmt: skip
_STYLES = (looks.JOINED, looks.GUIDE, looks.HELD, looks.BLOCKED)


def look_of(pen: int) -> int:
    shade = pen % GUIDE
    if pen >= FIXED:
        return looks.JOINED | colors.mix(SHADES[shade], colors.STONE, 65)
    return (looks.GROUND if shade >= EMPTY else _STYLES[pen // GUIDE]) | SHADES[shade]


def patterned(canvas: Canvas, pen: int, joins: int) -> int:
    """A cell's detail: with its pattern, if those are wanted and it has no other mark."""
    is_wanted = canvas.is_patterned and pen % GUIDE < EMPTY and joins < looks.DOT
    return joins + looks.PATTERN * (pen % GUIDE + 1) * is_wanted


def joins_of(form: bytes, cell: int) -> int:
    """The sides on which the piece goes on, as `looks` numbers them."""
    left = cell & 15 and cell - 1 in form
    up = cell > 15 and cell - 16 in form
    return left | up << 1 | (cell + 1 in form) << 2 | (cell + 16 in form) << 3
