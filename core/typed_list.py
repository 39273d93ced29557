"""Reads a list of pieces as people type it, for puzzles and piece files (docs/files.md)."""

from __future__ import annotations

from core import shapes
from core.named_shapes import named
from core.typed_grid import CELLS, GAPS, read_grid
from core.typed_text import Mistake, before_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.shapes import Cells

ANY_NUMBER = -1

_MOST_CELLS = 8
_DIGITS = "0123456789"
_FIRST_SQUARE = "\u2580"
_SETS = (
    ("pentomino", "5F 5I 5L 5N 5P 5T 5U 5V 5W 5X 5Y 5Z", " 5F' 5L' 5N' 5P' 5Y' 5Z'"),
    ("tetromino", "4I 4O 4T 4L 4S", " 4J 4Z"),
    ("domino", "2I", ""),
)
_EITHER = "is '%s' a comment, or more pieces? Use commas, or move it to a line of its own"


def _cubes(layers: list[list[str]], line: int) -> list[tuple[int, int, int]]:
    """From rows that `read_grid` gave. They have to be one piece."""
    cubes = []
    for z, rows in enumerate(layers):
        for y, row in enumerate(rows):
            cubes += [(x, y, z) for x, mark in enumerate(row) if mark == "#"]
    if not 0 < len(cubes) <= _MOST_CELLS:
        raise Mistake(line, "%d cells; use 1 to %d" % (len(cubes), _MOST_CELLS))
    reached = cubes[:1]
    for x, y, z in reached:
        for cube in cubes:
            if abs(cube[0] - x) + abs(cube[1] - y) + abs(cube[2] - z) == 1 and cube not in reached:
                reached.append(cube)
    if len(reached) < len(cubes):
        raise Mistake(line, "the shape is in parts")
    return cubes


def drawn_shape(rows: list[str], line: int) -> Cells:
    """From rows that `read_grid` gave."""
    _cubes([rows], line)
    return shapes.parse("|".join(rows).replace(" ", "."))


def _picture(word: str, line: int) -> str:
    """With no margin, and in our marks."""
    parts = [layer.split("|") for layer in word.split("/")]
    rows = [row for _, row in read_grid([(line, row or ".") for part in parts for row in part])]
    cubes = _cubes([[rows.pop(0) for _ in part if rows] for part in parts], line)
    xs, ys, zs = [range(min(axis), max(axis) + 1) for axis in zip(*cubes)]
    layers = []
    for z in zs:
        layers.append("|".join(["".join([".#"[(x, y, z) in cubes] for x in xs]) for y in ys]))
    return "/".join(layers)


def _words(text: str) -> list[str]:
    """In upper case, each with its count."""
    text = text.upper()
    for old, new in zip('\u2019\u2032\u00d7\u2013_,;"', "''*--   "):
        text = text.replace(old, new)
    words: list[str] = []
    for word in text.replace("ONE SIDED", "ONE-SIDED").replace("SIDED ", "SIDED-").split():
        if words and (word[0] == "*" or (words[-1][-1] == "*" and not word.strip(_DIGITS))):
            words[-1] += word
        else:
            words.append(word)
    return words


def _set(word: str) -> list[str]:
    plural = word.lower().replace("one-sided-", "", 1)
    if plural in ("soma", "hexominoes", "hexominos"):
        from core.more_sets import SOMA, hexominoes

        return SOMA.split() if plural == "soma" else hexominoes(word[0] == "O")
    for name, free, mirrored in _SETS:
        if plural in (name + "es", name + "s"):
            return (free + mirrored * (word[0] == "O")).split()
    return []


def _is_picture(word: str) -> bool:
    """With no `|`, only in marks that cannot be a name or punctuation."""
    return "|" in word or all(c in CELLS + GAPS + "/" or c >= _FIRST_SQUARE for c in word)


def _letters(word: str) -> list[str]:
    letters = [word] if word[1:] == "'" else list(word)
    return letters * all(named("5" + letter) or named("4" + letter) for letter in letters)


def could_be_pieces(text: str, has_letters: bool) -> list[bool]:
    """For each word. Several letters together count only as capitals: `flip` is a word."""
    found = []
    for word in _words(text):
        shape = word.partition("*")[0]
        is_short = len(shape.rstrip("'")) == 1 + shape[:1].isdigit()
        is_letters = has_letters and (is_short or (shape in text and _letters(shape)))
        is_name = is_short and shape[0].isdigit()
        found.append(bool(is_name or is_letters or _set(shape) or _is_picture(shape)))
    return found


def uncommented_list(text: str, line: int, has_letters: bool) -> str:
    """A `;` may also part items, and a `#` be a piece. What could be either is refused."""
    head = before_words(text.split(";")[0])
    tail = text[len(head) + 1 :].split(";")[0]
    if head.strip() and text[len(head) : len(head) + 1] == "#":
        found = could_be_pieces(tail, has_letters)
        first = _words(tail)[0]
        is_prose = not found[0] if len(first) > 1 else not all(found)  # as in `# a note`
        if is_prose and not (len(found) == 1 and _letters(first)):
            return head
        if not (all(found) and "omino" in tail.lower()):
            raise Mistake(line, _EITHER % tail.strip()[:12])
    parts = text.split(";")
    for n, part in enumerate(parts[1:]):
        found = could_be_pieces(part, has_letters)
        is_spaced = parts[n][-1:] in (" ", "\t")
        if all(found):
            is_even = max([len(_words(each)) for each in parts]) == 1
            if not (found and is_spaced) or (is_even and (has_letters or len(parts) > 2)):
                continue
        elif is_spaced or not (has_letters or n or found[0]):
            return ";".join(parts[: n + 1])
        raise Mistake(line, _EITHER % part.strip()[:12])
    return text


def read_list(text: str, line: int, has_letters: bool) -> list[tuple[str, int]]:
    """Each name or picture with its number; and bare letters, if the list may have them."""
    found = []
    for word in _words(text):
        shape, star, number = word.partition("*")
        if number.strip(_DIGITS):
            raise Mistake(line, "'%s' is no count; write 4T*2, or 4T* for any" % number[:12])
        members = [shape] if named(shape) else _set(shape)
        is_any = star or (members == ["2I"] and shape != "2I")
        supply = int(number) if 0 < len(number) < 5 else ANY_NUMBER if is_any else 1
        if shape and _is_picture(shape) and not (has_letters and shape == "X"):
            members = [_picture(shape, line)]
        members = members or _letters(shape) * has_letters
        if not members:
            advice = "; a name looks like 5F" * shape.isalpha()
            advice += "; a count looks like 4T*2" * shape.strip("X").isdigit()
            raise Mistake(line, "no piece is named '%s'%s" % (shape[:24], advice))
        found += [(name, supply) for name in members if supply]
    return found
