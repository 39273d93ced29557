"""The serial console: standard error, and the screen while the firmware may paint on that."""

import sys
from contextlib import suppress

from .blinka import terminal_font
from .panel import Panel

_CLEAR = "\x1b[2J"
_CELL_WIDTH, _CELL_HEIGHT = 6, 12
_STATUS_ROWS = 1  # the firmware's own, at the top
_KEPT_CHARACTERS = 2000


class SerialConsole:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._text = ""
        self._is_stale = False

    def print(self, *things: object, sep: str = " ", end: str = "\n", **_: object) -> None:
        text = sep.join(map(str, things)) + end
        self._text = (self._text + text).rpartition(_CLEAR)[2][-_KEPT_CHARACTERS:]
        self._is_stale = True
        with suppress(OSError):  # a board does not notice when nobody listens
            print(text.replace(_CLEAR, ""), end="", file=sys.stderr)

    def rows(self) -> list[str]:
        """The last ones, as many as the screen has room for."""
        width = self._panel.width // _CELL_WIDTH
        lines = self._text.split("\n")
        rows = [line[x : x + width] for line in lines for x in range(0, len(line) or 1, width)]
        return rows[-(self._panel.height // _CELL_HEIGHT - _STATUS_ROWS) :]

    def paint(self) -> None:
        panel = self._panel
        if not (self._is_stale and panel.display.auto_refresh):
            return
        self._is_stale = False
        panel.pixels[:] = bytes(len(panel.pixels))
        for row, text in enumerate(self.rows(), _STATUS_ROWS):
            for column, character in enumerate(text):
                if " " < character <= "~":
                    self._put(character, column * _CELL_WIDTH, row * _CELL_HEIGHT)
        panel.changed = (0, 0, panel.width - 1, panel.height - 1)

    def _put(self, character: str, left: int, top: int) -> None:
        glyph = terminal_font().get_glyph(ord(character))
        for y in range(glyph.height):
            for x in range(glyph.width):
                if glyph.bitmap[x, y]:
                    at = ((top + y) * self._panel.width + left + x) * 2
                    self._panel.pixels[at : at + 2] = b"\xff\xff"
