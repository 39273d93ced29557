"""Menu items and captions, through `adafruit_display_text`."""

from __future__ import annotations

import adafruit_display_text
from adafruit_display_text.label import Label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.display import Display
    from hal.font import Font

# Unused here, and a kilobyte of heap.
adafruit_display_text.wrap_text_to_pixels = adafruit_display_text.wrap_text_to_lines = None


def add_label(display: Display, font: Font, text: str, x: int, y: int, color: int) -> None:
    """A label with its top left corner at (x, y). It shows at the next refresh."""
    label = Label(font, text=text, color=color, x=x, y=y + font.capital, base_alignment=True)
    display.labels.append(label)
