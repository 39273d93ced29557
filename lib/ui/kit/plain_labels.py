"""Labels that are written like any other text, where `adafruit_display_text` is not at hand."""

from __future__ import annotations

from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.canvas import Box, Canvas


class PlainLabels:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.clear()

    def clear(self) -> None:
        self._boxes: dict[int, Box] = {}

    forget = clear

    def put(self, slot: int, text: str, x: int, y: int, color: int) -> None:
        canvas = self._canvas
        box = (x, y, canvas.font.measure(text), canvas.font.height)
        canvas.fill(*self._boxes.get(slot, box) + (colors.BLACK,))
        self._boxes[slot] = box
        canvas.write(text, x, y, color)

    def show(self) -> None:
        """Each was written as it was put."""
