"""Reads a puzzle file (docs/files.md)."""

from __future__ import annotations

from core.tiling.piece_list import merged_kinds, read_supplies
from core.tiling.puzzle import Puzzle, area
from core.typed_grid import drawn_part, read_grid, take_title
from core.typed_list import could_be_pieces, uncommented_list
from core.typed_text import SEPARATORS, Mistake, setting, typed_lines, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from core.typed_text import Line

MOST_FILE_BYTES = 65536
_KEYS = ("title", "pieces", "flips")
_MOST_MARKS_A_CELL = 5  # as in a spreadsheet's quoted cells


def _board(
    drawn: list[Line], most_width: int, most_height: int, remark: Callable[[int, str], None] | None
) -> tuple[list[int], int]:
    """The rows and the width, less the margin that all share."""
    for number, line in drawn:
        if len(line.strip()) > 2 and not line.strip(" \t-"):
            raise Mistake(number, "is --- a row of gaps, or a rule? Draw gaps with dots")
    drawn = [(number, row.rstrip()) for number, row in read_grid(drawn) if row.strip()]
    if not drawn:
        raise Mistake(0, "the board is empty: 0 cells; draw it with #")
    top = drawn[0][0]
    if len(drawn) > 2 and all(row[0] == top + 2 * n for n, row in enumerate(drawn)):
        raise Mistake(top + 1, "every other line is blank; remove them, or put . on them")
    margin = min([len(row) - len(row.lstrip()) for _, row in drawn])
    rows: list[int] = []
    width = 0
    for number, row in drawn:
        width = max(width, len(row) - margin)
        if width > most_width:
            raise Mistake(number, "the board is %d wide; the limit is %d" % (width, most_width))
        if number - top >= most_height:
            raise Mistake(number, "the board is over the limit of %d rows" % most_height)
        if remark and number > top + len(rows):
            remark(top + len(rows), "this blank line or comment was taken as an empty row")
        rows += [0] * (number - top - len(rows))
        rows.append(sum([1 << x for x, mark in enumerate(row[margin:]) if mark == "#"]))
    return rows, width


def _bare_title(drawn: list[Line], settings: dict[str, Line]) -> str:
    number = drawn[0][0] if drawn else 0
    title = take_title(drawn)
    if title and "title" in settings:
        raise Mistake(number, "a second title, or a row? A comment starts with ;")
    if title and "pieces" not in settings and all(could_be_pieces(title, True)):
        raise Mistake(number, "a title, or the pieces? Start the line with title: or pieces:")
    return title


def read_puzzle(
    text: str | Iterable[str],
    most_width: int,
    most_height: int,
    remark: Callable[[int, str], None] | None = None,
) -> Puzzle:
    """From the whole text or its lines. Raises `Mistake`; `remark` hears of doubtful lines."""
    settings: dict[str, Line] = {}
    drawn: list[Line] = []
    hidden = 0  # the line of a setting that looks like a comment
    for number, whole in typed_lines(text, MOST_FILE_BYTES):
        line = drawn_part(whole)
        marks = line.strip(" " + SEPARATORS)
        key, value = setting(whole, _KEYS)
        if not marks or (line.lstrip()[:2] == "; " and ";" not in marks):
            hidden = number if key in _KEYS[1:] and whole[:2] != "; " else hidden
            continue
        if key in settings:
            raise Mistake(number, key + " is given twice")
        if key in _KEYS:
            settings[key] = (number, value)
        elif key[:1].isalpha() and ":" in line:
            cause = "'%s' is not title, pieces or flips; start a title with title:"
            raise Mistake(number, cause % key[:12])
        elif marks.lower()[:5] in ("title", "piece", "flips"):
            raise Mistake(number, "a colon is missing, as in flips: yes, or title: " + marks[:12])
        elif len(marks) > most_width * _MOST_MARKS_A_CELL:
            raise Mistake(number, "the board is too wide; the limit is %d" % most_width)
        elif len(drawn) > most_height + 1:
            raise Mistake(number, "the board is over the limit of %d rows" % most_height)
        else:
            drawn.append((number, line))
    title = _bare_title(drawn, settings)
    if hidden and drawn and all(line[0] == ";" for _, line in drawn):
        raise Mistake(hidden, "a comment, or a setting? Start the table in its first column")
    rows, width = _board(drawn, most_width, most_height, remark)
    number, pieces = settings.get("pieces", (0, "pentominoes"))
    pieces = uncommented_list(pieces, number, True)
    supplies = read_supplies(pieces, number, area(rows))
    number, value = settings.get("flips", (0, "no" if "sided" in pieces.lower() else "yes"))
    value = unquoted(value.split(";")[0].split("#")[0])
    flips = value.lower() in ("yes", "y", "true", "on")
    if not flips and value.lower() not in ("no", "n", "false", "off"):
        raise Mistake(number, "flips is yes or no, not '%s'" % value[:12])
    puzzle = Puzzle(rows, width, merged_kinds(supplies, flips), flips)
    puzzle.title = title or unquoted(settings.get("title", (0, ""))[1].split(" ;")[0])
    return puzzle
