"""Our own font, for labels and as direct pixels. Some firmware has no `terminalio` font."""

from __future__ import annotations

from collections import namedtuple

import bitmaptools
import displayio

from hal.display import pixel

# What `fontio.Glyph` holds; firmware without `terminalio` lacks that module too.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")

_COUNT = 95  # ASCII from the space to the tilde


def _index(code: int) -> int:
    return (code if 32 <= code < 32 + _COUNT else ord("?")) - 32


class Font:
    """A proportional font from a file that `sim/tables.py` describes and writes.

    `pitch` is the room that the widest character needs; `capital` is the height of a capital.
    """

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self._widest, self.height, self.capital = file.read(3)
            self._widths = file.read(_COUNT)
            self._rows = file.read()
            file.seek(3 + _COUNT)
            self._sheet = displayio.Bitmap(self._widest, self.height * _COUNT, 2)
            bitmaptools.readinto(self._sheet, file, 1, reverse_pixels_in_element=True)
        self.pitch = self._widest + 1

    def advance(self, character: str) -> int:
        return self._widths[_index(ord(character))] + 1

    def measure(self, text: str) -> int:
        """The width in pixels, with the gap after the last character."""
        return sum([self.advance(character) for character in text])

    def render(self, characters: str, ink: int, paper: int, fixed: bool) -> dict[str, bytes]:
        """The pixels of each character: `advance` by `height`, or `pitch` by `capital` if fixed."""
        off = pixel(paper)
        on = pixel(ink)
        pairs = (off + off, off + on, on + off, on + on)
        fours = [left + right for left in pairs for right in pairs]
        tiles = {}
        for character in set(characters):
            index = _index(ord(character))
            start = index * self.height
            rows = self._rows[start : start + (self.capital if fixed else self.height)]
            length = 2 * (self.pitch if fixed else self._widths[index] + 1)
            indent = (self.pitch - self._widths[index]) // 2 if fixed else 0
            tiles[character] = b"".join(
                [(fours[row >> indent + 4] + fours[row >> indent & 15])[:length] for row in rows]
            )
        return tiles

    def get_bounding_box(self) -> tuple[int, int]:
        return self._widest, self.height

    def get_glyph(self, code: int) -> Glyph:
        index = _index(code)
        width = self._widest if index else 0  # a space then costs a label no layer
        dy = self.capital - self.height
        return Glyph(self._sheet, index, width, self.height, 0, dy, self._widths[index] + 1, 0)
