"""Numbers that change during play."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.canvas import Canvas

LENGTH = 7  # characters: what a side panel has room for
_SPACE = 32
_POINT = 46
_ZERO = 48
_COLON = 58


def write_number(text: bytearray, value: int, start: int, end: int) -> None:
    """Right-align it in places start to end - 1, around any `.` or `:`. Too large, it is nines."""
    most = 1
    units = end - 1
    for place in range(end - 1, start - 1, -1):
        if text[place] == _POINT or text[place] == _COLON:
            units = place - 1
        else:
            most *= 10
    value = max(0, min(value, most - 1))
    for place in range(end - 1, start - 1, -1):
        if text[place] != _POINT and text[place] != _COLON:
            text[place] = _ZERO + value % 10 if value or place >= units else _SPACE
            value //= 10


class Readout:
    """A row of characters on black: a pattern such as `   /150`, with numbers written into it."""

    def __init__(self, canvas: Canvas, corner: tuple[int, int], color: int, pattern: str) -> None:
        self._canvas = canvas
        self._corner = corner
        self._ink = color
        self.text = bytearray(pattern.encode())
        self._shown = bytearray(b" " * len(pattern))

    def number(self, value: int, start: int, end: int) -> None:
        write_number(self.text, value, start, end)

    def say(self, word: bytes) -> None:
        """In the middle."""
        start = (len(self.text) - len(word)) // 2
        for place in range(len(self.text)):
            self.text[place] = word[place - start] if 0 <= place - start < len(word) else _SPACE

    def tint(self, color: int) -> None:
        if color != self._ink:
            self._ink = color
            for place in range(len(self._shown)):
                self._shown[place] = 0

    def update(self, most: int) -> bool:
        """Draw up to `most` changed characters. False if none had changed."""
        if self._shown == self.text:
            return False
        font = self._canvas.font
        x, y = self._corner
        for place in range(len(self.text)):
            code = self.text[place]
            if most and code != self._shown[place]:
                most -= 1
                self._shown[place] = code
                self._canvas.stamp(code, x, y, self._ink, 0)
            x += font.pitch
        return True
