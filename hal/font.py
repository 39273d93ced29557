"""Our own font, for labels and as direct pixels. Some firmware has no `terminalio` font."""

from __future__ import annotations

from array import array
from collections import namedtuple

import bitmaptools
import displayio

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
        # A board interns each character when it first meets it, which can need 4 KB in one piece:
        # meet them all now, before the heap is fragmented.
        self.measure(bytes(range(32, 32 + _COUNT)).decode())
        self._stamp = array("H", bytes(2 * self.pitch * self.capital))

    def measure(self, text: str) -> int:
        """The width in pixels, with the gap after the last character."""
        width = len(text)
        for character in text:
            width += self._widths[_index(ord(character))]
        return width

    def stamp(self, code: int, ink: bytes, paper: bytes) -> array[int]:
        """A character centred in `pitch` by `capital` pixels, valid until the next call.

        It takes a millisecond on a board, and allocates nothing.
        """
        index = _index(code)
        indent = (self.pitch - self._widths[index]) // 2
        self._paint(self._stamp, index, self.pitch, indent, ink, paper)
        return self._stamp

    def render(self, character: str, ink: bytes, paper: bytes) -> array[int]:
        """A character as wide as it measures, and `height` high."""
        width = self.measure(character)
        pixels = array("H", bytes(2 * width * self.height))
        self._paint(pixels, _index(ord(character)), width, 0, ink, paper)
        return pixels

    def _paint(
        self, pixels: array[int], index: int, width: int, indent: int, ink: bytes, paper: bytes
    ) -> None:
        on = ink[1] << 8 | ink[0]  # every board is little-endian
        off = paper[1] << 8 | paper[0]
        row = index * self.height
        at = 0
        while at < len(pixels):
            bits = self._rows[row] >> indent
            for x in range(width):
                pixels[at + x] = on if bits << x & 0x80 else off
            at += width
            row += 1

    def get_bounding_box(self) -> tuple[int, int]:
        return self._widest, self.height

    def get_glyph(self, code: int) -> Glyph:
        index = _index(code)
        width = self._widest if index else 0  # a space then costs a label no layer
        dy = self.capital - self.height
        return Glyph(self._sheet, index, width, self.height, 0, dy, self._widths[index] + 1, 0)
