"""Reads a player's own piece set (docs/files.md)."""

from __future__ import annotations

from core import shapes
from core.named_shapes import named
from core.typed_grid import drawn_part, read_grid, sheet_row, take_title
from core.typed_list import ANY_NUMBER, could_be_pieces, drawn_shape, read_list, uncommented_list
from core.typed_text import SEPARATORS, Mistake, setting, typed_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from core.shapes import Cells
    from core.typed_text import Line

MOST_BYTES = 8192
_MOST_SHAPES = 30
_MOST_CHARACTERS = 500  # of all the pictures, which a suspended game carries with it
_MOST_ROWS = 32  # with no blank line among them


def _is_list(line: str) -> bool:
    if any(sheet_row(line, separator) for separator in SEPARATORS):
        return False
    has_name = any(a.isdigit() and b.isalpha() for a, b in zip(line, line[1:]))
    return has_name or "|" in line or "," in line or ";" in line or "#*" in line


def _listed(text: str, line: int) -> list[Cells]:
    picture, _, label = text.partition(" ;")
    if named(label.strip().upper()) and picture.strip()[:1] in "#.Xx":
        # A drawing's own name after it is a comment.
        found = _listed(picture, line)
        cells = _listed(label, line)[0]
        for _ in range(4):
            cells = shapes.turned(cells)
            if found == [cells]:
                return found
    found = []
    for name, number in read_list(uncommented_list(text, line, False), line, False):
        if "/" in name:
            raise Mistake(line, "falling pieces are flat; solid ones are for puzzles")
        if number == ANY_NUMBER:
            raise Mistake(line, "say how many, as in 2I*3")
        found += [shapes.parse(named(name) or name)] * min(number, _MOST_SHAPES + 1)
    return found


def _drawn(lines: list[Line]) -> list[Cells]:
    """One shape, unless a short comment parts them."""
    first = lines[0] if lines else (0, "")
    if take_title(lines) and not lines:
        raise Mistake(first[0], "a name looks like 5F, and a comment starts with ;")
    mark = first[1].strip(" ,\t")
    if len(lines) == len(mark) == 1 and (mark.isalpha() or mark.isdigit()) and mark not in "Xx1":
        raise Mistake(first[0], "is '%s' one cell, or a name? Write # or 5F" % mark)
    if not any("\t" in line.strip() for _, line in lines):
        lines = [(number, line.replace("\t", "    ")) for number, line in lines]
    found = []
    rows: list[str] = []
    last = 0
    for number, row in read_grid(lines) + [(0, "")]:
        if rows and (not row.strip() or number != last + 1):
            found.append(drawn_shape(rows, last + 1 - len(rows)))
            rows = []
        if row.strip():
            rows.append(row)
            last = number
    return found


def _is_title(line: Line) -> bool:
    """A line that starts like a list is none, so that a mistake in it is told."""
    is_title = bool(take_title([line]))
    if is_title and could_be_pieces(line[1], False)[0]:
        if not _is_list(line[1]):
            raise Mistake(line[0], "a title, or pieces? Start the line with title: or pieces:")
        return False
    return is_title


def read_pieces(text: str | Iterable[str]) -> list[str]:
    """The picture of each shape, turned to lie flat. Raises `Mistake`."""
    found: list[Cells] = []
    drawn: list[Line] = []
    is_first = True
    for number, whole in typed_lines(text, MOST_BYTES):
        line = drawn_part(whole)
        key, value = setting(whole, ("title", "pieces")) if line.strip() else ("", "")
        if key not in ("title", "pieces"):
            key, value = "pieces" * _is_list(line), whole
            if is_first and _is_title((number, line)):
                key = "title"
        is_blank = not line.strip(" " + SEPARATORS)
        is_first = is_first and is_blank
        if key or is_blank:
            found += _drawn(drawn)
            drawn = []
            found += _listed(value, number) if key == "pieces" else []
        else:
            drawn.append((number, line))
        if len(drawn) > _MOST_ROWS or len(found) > _MOST_SHAPES * 2:
            raise Mistake(number, "too much; use up to %d shapes of 8 cells" % _MOST_SHAPES)
    found += _drawn(drawn)
    if not 0 < len(found) <= _MOST_SHAPES:
        raise Mistake(0, "%d shapes; use 1 to %d" % (len(found), _MOST_SHAPES))
    pictures = []
    for cells in found:
        width, height = shapes.size(cells)
        pictures.append(shapes.picture(shapes.turned(cells) if height > width else cells))
    if len("".join(pictures)) > _MOST_CHARACTERS:
        raise Mistake(0, "too many large shapes")
    return pictures
