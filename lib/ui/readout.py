"""Numbers that change during play, drawn as tiles."""

from __future__ import annotations

from hal.display import TileGrid
from ui import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.canvas import Canvas

LENGTH = 7  # characters: what a side panel has room for
_ALPHABET = "0123456789 /"
_BLANK = 10


def readout_tiles(canvas: Canvas, color: int, extra: str = "") -> list[bytes]:
    """The digits, a space, a slash and any extra characters."""
    tiles = canvas.font.render(_ALPHABET + extra, color, colors.BLACK, True)
    return [tiles[character] for character in _ALPHABET + extra]


class Readout(TileGrid):
    """A row of characters: a fixed pattern such as `   /150`, with numbers written into it."""

    def __init__(self, canvas: Canvas, x: int, y: int, tiles: list[bytes]) -> None:
        size = (canvas.font.pitch, canvas.font.capital)
        super().__init__(canvas.display, (x, y), (LENGTH, 1), size, tiles)

    def pattern(self, text: str, extra: str = "") -> None:
        for place, character in enumerate(text):
            self.put(place, (_ALPHABET + extra).index(character))

    def number(self, value: int, start: int, end: int) -> None:
        """Right-align a value in places start to end - 1; one too large shows as nines."""
        value = min(value, 10 ** (end - start) - 1)
        for place in range(end - 1, start - 1, -1):
            self.put(place, value % 10 if value or place == end - 1 else _BLANK)
            value //= 10
