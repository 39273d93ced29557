"""What all the files that people type have in common: lines, comments and settings.

docs/files.md has the rules. `core.typed_grid` reads their drawings.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import BinaryIO

    Line = tuple[int, str]  # its number, and its text

NOT_UNICODE = "this is not Unicode text; save it as UTF-8"
SEPARATORS = ",;\t"  # a spreadsheet's

_LINE_BYTES = 2048
_PIECE_BYTES = 128  # a board sets aside all that it is asked for, however short the line
# What editors and web pages put in: each is followed by what it stands for, if anything.
_TYPESET = "\ufeff|\u200b|\x1a|\xa0 |\u2028\r|\u2029\r|\x85\r|\x0b\r|\x0c\r"


class Mistake(Exception):
    """Its arguments are the line's number (0 for the whole file) and the cause."""


def _too_large(most: int) -> Mistake:
    return Mistake(0, "larger than the limit of %d KB" % (most >> 10))


def decoded(file: BinaryIO, most_bytes: int) -> Iterator[str]:
    """A line at a time, since a board has no room for the whole."""
    if file.seek(0, 2) > most_bytes:
        raise _too_large(most_bytes)
    file.seek(0)
    number = 0
    while line := file.readline(_PIECE_BYTES):
        number += 1
        while line[-1:] != b"\n" and len(line) <= _LINE_BYTES:
            if not (rest := file.readline(_PIECE_BYTES)):
                break
            line += rest
        if len(line) > _LINE_BYTES:
            raise Mistake(number, "longer than the limit of 2,048 bytes")
        try:
            yield line.decode()
        except UnicodeError:
            raise Mistake(0, NOT_UNICODE) from None


def typed_lines(text: str | Iterable[str], most_characters: int) -> Iterator[Line]:
    """From a whole text or its lines. A code fence, or a spreadsheet's `sep=,`, comes as blank."""
    number = size = 0
    for part in text.split("\n") if isinstance(text, str) else text:
        size += len(part)
        if size > most_characters:
            raise _too_large(most_characters)
        part = part.rstrip("\r\n")
        if min(part + " ") < " " or len(part) != len(part.encode()):
            if part.count("\0") * 3 > len(part):  # UTF-16 with no mark, or UTF-32
                raise Mistake(0, NOT_UNICODE)
            for pair in _TYPESET.split("|"):
                part = part.replace(pair[0], pair[1:])
        for line in part.split("\r"):
            number += 1
            is_wrapping = line[:-1] == "sep=" or line in ("```", "```text", "```txt", "```csv")
            yield number, "" if is_wrapping else line.rstrip(" ")


def letters_in(text: str) -> list[str]:
    """Its different letters and digits. A board's `isalpha` knows only English ones."""
    return [
        c
        for c in set(text.lower())
        if "0" <= c <= "9" or "a" <= c <= "z" or "\xbf" < c < "\u2000" or "\u3040" < c < "\ud7a4"
    ]


def before_words(line: str) -> str:
    """Less a comment of a lone `#` and words. After another lone `#`, that one may be a cell."""
    head = line.partition(";")[0]
    at = (" " + head.replace("\t", " ")).find(" # ")
    for word in head[at + 1 :].split() if at >= 0 else ():
        if word == "#":
            break
        if len(letters_in(word)) > 1 and not word[0].isdigit():
            return line[:at]
    return line


def uncommented(line: str) -> str:
    """Less a comment at its start or after a space. In `a ; b ; c`, each `;` parts two items."""
    at = (" " + line.replace("\t", " ")).find(" ;")
    if at >= 0:
        items = [len(item.split()) for item in line.split(";")]
        if len(items) < 3 or items.count(1) < len(items):
            line = line[:at]
    return before_words(line).rstrip(" ")


def unquoted(text: str) -> str:
    text = text.strip(" " + SEPARATORS)
    return text[1:-1].strip() if text.count('"') == 2 and text[0] == text[-1] == '"' else text


def setting(line: str, keys: Iterable[str]) -> tuple[str, str]:
    """The key, in small letters, and the value of `key: value` or `key = value`; or no key.

    One of the `keys` may also stand in a spreadsheet's cell, with its value in the next.
    """
    line = unquoted(line)
    for at, mark in enumerate(line):
        if mark in ":=" + SEPARATORS:
            key = line[:at].strip('" \t').lower()
            if key and (mark in ":=" or key in keys):
                value = line[at + 1 :].lstrip(":= \t" * (mark == "\t") + '"' * (line[0] == '"'))
                return key, unquoted(value)
    return "", ""
