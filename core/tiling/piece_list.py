"""Reads the `pieces` line of a puzzle file."""

from __future__ import annotations

from core.named_shapes import named, names
from core.piece_file import PieceError, read_shape
from core.shapes import picture
from core.tiling.kinds import ANY, Kind
from core.tiling.sums import sums

_DIGITS = "0123456789"
_SETS = (
    ("pentomino", "5F 5I 5L 5N 5P 5T 5U 5V 5W 5X 5Y 5Z", " 5F' 5L' 5N' 5P' 5Y' 5Z'"),
    ("tetromino", "4I 4O 4T 4L 4S", " 4J 4Z"),
)


def _words(text: str) -> list[str]:
    """In upper case, each with its count."""
    text = text.upper().replace("\u2019", "'").replace("\u2032", "'").replace("\u00d7", "*")
    text = text.replace("\u2013", "-").replace("_", "-").replace("ONE SIDED", "ONE-SIDED")
    words: list[str] = []
    for word in text.replace("SIDED ", "SIDED-").replace(",", " ").replace(";", " ").split():
        if words and (word[0] == "*" or (words[-1][-1] == "*" and not word.strip(_DIGITS))):
            words[-1] += word
        else:
            words.append(word)
    return words


def _members(word: str, line: int) -> list[str]:
    """The names, pictures or bare letters that a word stands for."""
    for name, free, mirrored in _SETS:
        if word.lower().replace("one-sided-", "", 1) in (name + "es", name + "s"):
            return (free + mirrored * (word[0] == "O")).split()
    if word[:1].isalpha() and (word[0] != "X" or word == "X" or word[1] not in "X#.|\u00b7\u25a1"):
        letters = [word] if word[1:] == "'" else list(word)
        if all(named("5" + letter) or named("4" + letter) for letter in letters):
            return letters
    elif word and word[0] not in _DIGITS:
        return []  # a picture
    elif named(word):
        return [word]
    raise PieceError(line, "no piece is named '%s'" % word[:24])


def read_supplies(text: str, line: int, cells: int) -> list[tuple[str, int]]:
    """Each name or picture with its number. The board's `cells` decide what bare letters mean."""
    found = []
    for word in _words(text):
        shape, star, number = word.partition("*")
        if number.strip(_DIGITS):
            raise PieceError(line, "'%s' is no count; write 4T*2, or 4T* for any" % number[:12])
        supply = int(number) if 0 < len(number) < 5 else ANY if star else 1
        for name in _members(shape, line) or [picture(read_shape(shape, line))]:
            if supply:
                found.append((name, supply))
    if not found:
        raise PieceError(line, "no pieces are listed")
    readings = []
    for size in "54":
        reading = [(size * name[0].isalpha() + name, supply) for name, supply in found]
        if all(name[0] in "#." or named(name) for name, _ in reading):
            sizes = [(name.count("#") or int(name[0]), supply) for name, supply in reading]
            if sums(sizes, cells)[cells]:
                return reading
            readings.append(reading)
    if not readings:
        raise PieceError(line, "the letters mix pentominoes and tetrominoes; write 5F or 4O")
    return readings[0]


def merged_kinds(supplies: list[tuple[str, int]], flips: bool) -> list[Kind]:
    """One kind for each shape, under its name if it has one."""
    kinds: list[Kind] = []
    places: dict[bytes, int] = {}
    for name, supply in supplies:
        kind = Kind(name, supply, flips)
        key = min(kind.forms)
        if key in places:
            kind = kinds[places[key]]
            kind.supply = min(ANY, kind.supply + supply)
            continue
        if name[0] in "#." or name[2:]:
            for other in names(kind.size):
                twin = Kind(other, supply, flips)
                if key in twin.forms:
                    kind = twin
                    break
        places[key] = len(kinds)
        kinds.append(kind)
    return kinds
