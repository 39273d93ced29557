"""Numbers that change during play."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.canvas import Canvas

LENGTH = 7  # characters: what a side panel has room for
_SPACE = 32
_ZERO = 48


class Readout:
    """A row of characters on black: a pattern such as `   /150`, with numbers written into it."""

    def __init__(self, canvas: Canvas, corner: tuple[int, int], color: int, pattern: str) -> None:
        self._canvas = canvas
        self._corner = corner
        self._ink = color
        self._wanted = bytearray(pattern.encode())
        self._shown = bytearray(b" " * len(pattern))

    def number(self, value: int, start: int, end: int) -> None:
        """Right-align a value in places start to end - 1; one too large shows as nines."""
        value = max(0, min(value, 10 ** (end - start) - 1))
        for place in range(end - 1, start - 1, -1):
            self._wanted[place] = _ZERO + value % 10 if value or place == end - 1 else _SPACE
            value //= 10

    def update(self, most: int) -> bool:
        """Draw up to `most` changed characters. False if none had changed."""
        if self._shown == self._wanted:
            return False
        font = self._canvas.font
        x, y = self._corner
        for place in range(len(self._wanted)):
            code = self._wanted[place]
            if most and code != self._shown[place]:
                most -= 1
                self._shown[place] = code
                self._canvas.stamp(code, x, y, self._ink, 0)
            x += font.pitch
        return True
