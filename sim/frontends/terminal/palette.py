"""Colours and characters as a given terminal can show them."""

import colorsys
from bisect import bisect
from functools import cache

from blessed import Terminal

from .sheet import UPPER_HALF, Cell
from .tile_art import is_light

_BLACK, _GREY, _DARK_GREY, _WHITE = 0, 7, 8, 15
_BRIGHT = 8
# Where each hue ends, in degrees. Orange is the dark yellow, and violet the dark magenta.
_HUES = (15, 38, 66, 155, 205, 255, 290, 345, 360)
_BRIGHT_COLORS = (9, 3, 11, 10, 14, 12, 5, 13, 9)
_ASCII = dict(zip("▁▔▕▏━│·▪●×▒★✓←→↑↓", "_-||-|.*ox#*v<>^v", strict=True))


def basic_color(color: int) -> int:
    """One of the sixteen, by hue: the nearest by distance would give three pieces one colour."""
    hue, saturation, value = colorsys.rgb_to_hsv(*(level / 255 for level in color.to_bytes(3)))
    if value < 0.3:
        return _BLACK
    if saturation < (0.4 if value < 0.4 else 0.27):
        return _DARK_GREY if value < 0.7 else _GREY if value < 0.94 else _WHITE
    bright = _BRIGHT_COLORS[min(bisect(_HUES, hue * 360), len(_HUES) - 1)]
    return bright if value > 0.72 else bright % _BRIGHT


class Palette:
    def __init__(self, terminal: Terminal, encoding: str) -> None:
        self._terminal = terminal
        self._encoding = encoding
        self.colors = terminal.number_of_colors
        self.has_half_rows = self._can_write(UPPER_HALF)
        self.spell = cache(self._spell)

    def _can_write(self, character: str) -> bool:
        return character.encode(self._encoding, "ignore") != b""

    def _spell(self, cell: Cell) -> tuple[str, str, str, bool]:
        """The character, the sequences for its ink and paper, and whether it is underlined.

        The ink is empty where none shows.
        """
        character, ink, paper, is_underlined = cell
        if character == UPPER_HALF and self._sequence(ink, False) == self._sequence(paper, False):
            character = " "
        elif character == UPPER_HALF and not self.has_half_rows:
            is_upper = sum(ink.to_bytes(3)) > sum(paper.to_bytes(3))
            character, ink, paper = ('"', ink, paper) if is_upper else ("m", paper, ink)
        elif not self._can_write(character):
            character = _ASCII.get(character, "?")
        pen = self._sequence(ink, False)
        if character == " " and not is_underlined:
            pen = ""
        elif pen == self._sequence(paper, False):  # too few colours to tell the two apart
            pen = self._sequence(0x000000 if is_light(paper) else 0xC0C0C0, False)
        return character, pen, self._sequence(paper, True), is_underlined

    def _sequence(self, color: int, is_paper: bool) -> str:
        if self.colors >= 256:
            terminal = self._terminal
            return str(
                (terminal.on_color_rgb if is_paper else terminal.color_rgb)(*color.to_bytes(3))
            )
        # Terminals that admit to eight colours have long had the bright ones as well.
        bright, number = divmod(basic_color(color), _BRIGHT)
        return f"\x1b[{30 + 10 * is_paper + 60 * bright + number}m"
