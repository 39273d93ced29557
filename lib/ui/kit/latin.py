"""Spells a player's text in the fonts' plain letters."""

from __future__ import annotations

from ui.kit.data import read

# `latin.table` has two letters, or spaces, for each character of these ranges.
RANGES = ((0xA0, 0x250), (0x1E00, 0x1F00), (0x2010, 0x2028))
_SYMBOLS = ((0x2B0, 0x370), (0x2000, 0x3040), (0xFE00, 0xFE10), (0x1F000, 0x20000))  # and accents


def _spelled(code: int) -> str:
    offset = 0
    for first, end in RANGES:
        if first <= code < end:
            return read("latin.table", (offset + code - first) * 2, 2).decode().strip()
        offset += end - first
    for first, end in _SYMBOLS:
        if first <= code < end:
            return ""
    return "?"


def in_latin(text: str) -> str:
    """Accents and symbols are left out, and a letter of another script becomes `?`."""
    if len(text) == len(text.encode()):
        return text
    plain = ""
    for character in text:
        plain += character if character < "\x7f" else _spelled(ord(character))
    return " ".join(plain.split())


def title_for(title: str, file: str) -> str:
    """A puzzle's title or else its file's name, whichever the fonts can spell."""
    for text in (title, file.rsplit(".", 1)[0]):
        plain = in_latin(text).replace("\t", " ")
        if plain and plain.count("?") == text.count("?"):
            return plain
    return "My puzzle"
