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


class LabelGroup:
    """A label paints black around its letters when it changes, so keep labels on black."""

    def __init__(self, display: Display, font: Font) -> None:
        self._device = display.device
        self._font = font
        self._sheet = LabelFont(font)
        self._device.root_group = self._group = displayio.Group()
        self._labels: dict[int, Label] = {}
        self._changes: list[tuple[int, str, int, int, int]] = []

    def forget(self) -> None:
        """Free their memory. Their pixels stay."""
        self._labels = {}
        while len(self._group):
            self._group.pop()

    def clear(self) -> None:
        """Before a screen is painted, since displayio blacks out what it no longer shows."""
        self.forget()
        self._device.refresh()

    def put(self, slot: int, text: str, x: int, y: int, color: int) -> None:
        """With its top left corner at (x, y), in place of the last one of that number."""
        self._changes.append((slot, text, x, y + self._font.capital, color))

    def show(self) -> None:
        """Labels are made only here, since that takes more stack than a menu has left."""
        if not self._changes:
            return
        for slot, text, x, y, color in self._changes:
            label = self._labels.get(slot)
            if label is None:
                label = Label(self._sheet, text=text, color=color, x=x, y=y, base_alignment=True)
                self._labels[slot] = label
                self._group.append(label)
            elif label.text == text:
                label.color = color
            else:
                label.text = text
                label.x = x
        self._changes = []
        self._device.refresh()
