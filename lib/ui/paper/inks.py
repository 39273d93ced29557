"""The page's colours, and the tiles of its wells."""

from __future__ import annotations

from core.paper.well import LETTERS
from ui.kit import looks
from ui.kit.colors import PAPER, PIECES, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.canvas import Canvas, Tile

FADED = 0xD8CCB4
MARGIN = 0xF09898

EMPTY = 0  # tiles; a kind's block is its number plus 1
BLANK = 8
FLASH = 9
TOO_HIGH = 10
TARGET = 11
GHOST = 12  # these take the colour of the piece that needs them
ON_TARGET = 13
LAST = 14  # and 15, for a second well


def color_of(kind: int) -> int:
    return PIECES[LETTERS[kind]]


def make_tiles(canvas: Canvas, size: int) -> list[Tile]:
    styles = [looks.EMPTY | PAPER] + [looks.BLOCK | color_of(kind) for kind in range(len(LETTERS))]
    styles += [looks.FLAT | PAPER, looks.BLOCK | WHITE]
    tiles: list[Tile] = [bytes(canvas.tile(size, look)) for look in styles]
    for kind in range(len(LETTERS) * canvas.is_patterned):
        look = looks.MATTE | color_of(kind)
        tiles[kind + 1] = bytes(canvas.tile(size, look, looks.PATTERN * (kind + 1)))
    tiles.append(bytes(canvas.tile(size, looks.SKETCH | RED, looks.CROSS)))
    tiles.append(bytes(canvas.tile(size, looks.EMPTY | PAPER, looks.DOT)))
    return tiles + [tiles[EMPTY]] * 4
