"""Menu items through `adafruit_display_text`, in our own font."""

from __future__ import annotations

from collections import namedtuple

import adafruit_display_text
import bitmaptools
import displayio
from adafruit_display_text.label import Label

from hal.font import GLYPHS, glyph_index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.display import Display
    from hal.font import Font

# Unused here, and a kilobyte of heap.
adafruit_display_text.wrap_text_to_pixels = adafruit_display_text.wrap_text_to_lines = None

# What `fontio.Glyph` holds; firmware without `terminalio` lacks that module too.
Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


class LabelFont:
    """A font as the library wants it: one sheet, which ends the font's file."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self._widest = font.widest
        self._sheet = displayio.Bitmap(self._widest * GLYPHS, font.height, 2)
        with open(font.path, "rb") as file:
            file.seek(3 + GLYPHS * (1 + font.height))
            bitmaptools.readinto(self._sheet, file, 1, reverse_pixels_in_element=True)

    def get_bounding_box(self) -> tuple[int, int]:
        return self._widest, self._font.height

    def get_glyph(self, code: int) -> Glyph:
        font = self._font
        index = glyph_index(code)
        width = self._widest if index else 0  # a space then costs a label no layer
        dy = font.capital - font.height
        return Glyph(self._sheet, index, width, font.height, 0, dy, font.widths[index] + 1, 0)


_fonts: list[LabelFont] = []  # the one in use; it goes when this module is dropped


def add_label(display: Display, font: Font, text: str, x: int, y: int, color: int) -> None:
    """A label with its top left corner at (x, y). It shows at the next refresh."""
    if not _fonts:
        _fonts.append(LabelFont(font))
    label = Label(_fonts[0], text=text, color=color, x=x, y=y + font.capital, base_alignment=True)
    display.labels.append(label)
