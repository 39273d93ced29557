"""Our own font, for labels and as direct pixels. Some firmware has no `terminalio` font."""

from __future__ import annotations

from array import array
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
            self._rows = file.read(_COUNT * self.height)
            self._sheet = displayio.Bitmap(self._widest * _COUNT, self.height, 2)
            bitmaptools.readinto(self._sheet, file, 1, reverse_pixels_in_element=True)
        self.pitch = self._widest + 1
        self._stamp = array("H", [0] * (self.pitch * self.capital))

    def measure(self, text: str) -> int:
        """The width in pixels, with the gap after the last character."""
        width = len(text)
        for character in text:
            width += self._widths[_index(ord(character))]
        return width

    def render(self, characters: str, ink: int, paper: int) -> dict[str, bytes]:
        """The pixels of each character, as wide as it measures and `height` high."""
        off = pixel(paper)
        on = pixel(ink)
        pairs = (off + off, off + on, on + off, on + on)
        fours = [left + right for left in pairs for right in pairs]
        tiles = {}
        for character in set(characters):
            index = _index(ord(character))
            rows = self._rows[index * self.height : (index + 1) * self.height]
            length = 2 * self._widths[index] + 2
            tiles[character] = b"".join([(fours[r >> 4] + fours[r & 15])[:length] for r in rows])
        return tiles

    def stamp(self, code: int, ink: bytes, paper: bytes) -> array[int]:
        """One character, centred in `pitch` by `capital` pixels, valid until the next call.

        Slower than `render`, but it allocates nothing.
        """
        on = ink[1] << 8 | ink[0]  # every board is little-endian
        off = paper[1] << 8 | paper[0]
        pixels = self._stamp
        pitch = self.pitch
        index = _index(code)
        indent = (pitch - self._widths[index]) // 2
        first = index * self.height
        at = 0
        for y in range(self.capital):
            bits = self._rows[first + y] >> indent
            for x in range(pitch):
                pixels[at + x] = on if bits << x & 0x80 else off
            at += pitch
        return pixels

    def get_bounding_box(self) -> tuple[int, int]:
        return self._widest, self.height

    def get_glyph(self, code: int) -> Glyph:
        index = _index(code)
        width = self._widest if index else 0  # a space then costs a label no layer
        dy = self.capital - self.height
        return Glyph(self._sheet, index, width, self.height, 0, dy, self._widths[index] + 1, 0)
