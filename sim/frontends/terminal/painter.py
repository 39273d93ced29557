"""Sends a terminal only the characters that differ from those it shows."""

from blessed import Terminal

from .palette import Palette
from .sheet import Cell


class Painter:
    def __init__(self, terminal: Terminal, palette: Palette) -> None:
        self._terminal = terminal
        self._palette = palette
        self.forget()

    def forget(self) -> None:
        """The next picture is sent whole, on a cleared screen."""
        self._shown: list[list[Cell]] = []
        self._ink = self._paper = ""
        self._is_underlined = False

    def changes(self, lines: list[list[Cell]], left: int, top: int) -> str:
        terminal, spell = self._terminal, self._palette.spell
        out = [] if self._shown else [terminal.normal, terminal.clear]
        for row, line in enumerate(lines):
            old = self._shown[row] if self._shown else None
            cursor = -1
            for column, cell in enumerate(line if line != old else ()):
                if old and (cell == old[column] or spell(cell) == spell(old[column])):
                    continue
                if column != cursor:
                    out.append(terminal.move_yx(top + row, left + column))
                out.append(self._written(*spell(cell)))
                cursor = column + 1
        self._shown = lines
        return "".join(out)

    def _written(self, character: str, ink: str, paper: str, is_underlined: bool) -> str:
        out = ""
        if is_underlined != self._is_underlined:
            self._is_underlined = is_underlined
            out += self._terminal.underline if is_underlined else self._terminal.normal
            if not is_underlined:
                self._ink = self._paper = ""
        if ink and ink != self._ink:
            self._ink = ink
            out += ink
        if paper != self._paper:
            self._paper = paper
            out += paper
        return out + character
