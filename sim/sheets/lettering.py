"""Chooses fonts, measures text, and makes it fit."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from ..errors import printable
from .page import INK, Anchor, Point, Text

MISSING = "?"

_LONGEST = 200  # characters; more fit on no page
_WIDE_FONT = "FreeSansBold"
# PDF readers bring these themselves. Each has the characters of its encoding.
_ASIAN_FONTS = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}


def plain(text: str) -> str:
    """A user's text on one line, with its control characters spelled out."""
    return printable(" ".join(unicodedata.normalize("NFC", text).split())[:_LONGEST])


@cache
def _wide_font_codes() -> frozenset[int]:
    """pygame ships a font like Helvetica with more alphabets, though some distributions drop it."""
    pygame = find_spec("pygame")
    try:
        font = TTFont(_WIDE_FONT, Path(str(pygame and pygame.origin)).with_name("freesansbold.ttf"))
    except (OSError, TTFError):
        return frozenset()
    pdfmetrics.registerFont(font)
    return frozenset(code for code, glyph in font.face.charToGlyph.items() if glyph)


@cache
def _font_of(character: str, bold: bool) -> str | None:
    if character.encode("cp1252", "ignore"):
        return "Helvetica-Bold" if bold else "Helvetica"
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return None  # it would come out backwards
    if ord(character) in _wide_font_codes():
        return _WIDE_FONT
    for font, encoding in _ASIAN_FONTS.items():
        if character.encode(encoding, "ignore"):
            pdfmetrics.registerFont(UnicodeCIDFont(font))
            return font
    return None


def lacks_letters(words: str) -> bool:
    """Whether a PDF would show `MISSING` for any."""
    return not all(_font_of(character, True) for character in words)


def font_runs(words: str, bold: bool) -> list[tuple[str, str]]:
    """Each stretch of one font in a PDF, as the font and its text."""
    shown = [character if _font_of(character, bold) else MISSING for character in words]
    runs = groupby(shown, lambda character: str(_font_of(character, bold)))
    return [(font, "".join(run)) for font, run in runs]


def _width(words: str, size: float, bold: bool) -> float:
    """An SVG keeps the letters that a PDF lacks, so each gets a generous square."""
    fonts = ((character, _font_of(character, bold)) for character in words)
    return sum(pdfmetrics.stringWidth(each, font, size) if font else size for each, font in fonts)


def fitted(
    at: Point,
    words: str,
    size: float,
    room: float,
    colour: int = INK,
    anchor: Anchor = "start",
    bold: bool = False,
) -> Text:
    """Up to a third smaller if it is wider than `room`, and then cut short."""
    size *= max(2 / 3, min(1, room / (_width(words, size, bold) + 0.01)))
    while len(words) > 1 and _width(words, size, bold) > room:
        words = words[:-2] + "…"
    return Text(at, words, size, colour, anchor, bold)


def wrapped(words: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and _width(f"{lines[-1]} {word}", size, False) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def centred(at: Point, words: str, size: float, colour: int = INK, bold: bool = True) -> Text:
    """Capitals or digits, with their middle at that point."""
    return Text((at[0], at[1] + size * 0.36), words, size, colour, "middle", bold)
