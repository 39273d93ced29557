"""Reads a well file (docs/files.md)."""

from pathlib import Path
from string import ascii_letters

from core.falling.rules import Rules
from core.typed_grid import drawn_part, read_grid, sheet_row, take_title
from core.typed_text import SEPARATORS, Mistake, setting, typed_lines

from .textfile import MOST_BYTES, as_text, mistakes_in, read_bytes

_Lines = list[tuple[int, str]]

_MOST_LINES = 1000  # that are neither blank nor comments


def _is_sheet_row(line: str) -> bool:
    return any(sheet_row(line, separator) for separator in SEPARATORS)


def _drawn_lines(data: bytes, rules: Rules) -> _Lines:
    row_marks = set("#. " + rules.letters + rules.letters.lower())
    lines: _Lines = []
    empty = 0
    for number, whole in typed_lines(as_text(data, "\n"), MOST_BYTES):
        is_row = len(whole) == rules.width and row_marks.issuperset(whole)  # even `# JJLL....`
        line = whole if is_row else drawn_part(whole)
        if not line.strip(" " + SEPARATORS):
            is_below_a_row = lines and _is_sheet_row(lines[-1][1])
            empty = number if is_below_a_row and _is_sheet_row(line) else empty
        elif setting(line, ("title",))[0] != "title":
            if empty:
                raise Mistake(empty, "is this a row of gaps, or no row? Remove it, or put . in it")
            lines.append((number, line))
        if len(lines) > _MOST_LINES:
            raise Mistake(0, f"over {_MOST_LINES:,} rows, but the well has {rules.height}")
    first = lines[0][1].strip() if lines else ""
    if not (first.isalpha() and len(first) == rules.width):  # that may be a row with no gap
        take_title(lines, rules.letters)
    return lines


def _rows(lines: _Lines, width: int) -> _Lines:
    stripped = [(number, line.strip()) for number, line in lines]
    if all(len(line) == width and not set(line) & set(" " + SEPARATORS) for _, line in stripped):
        lines = stripped  # no space is a gap here, so each row may have its own indent
    rows = read_grid(lines, ascii_letters)
    # Editors drop spaces at the end of a line, so rows with no dots may stop short.
    if (
        rows
        and max(len(row) for _, row in rows) == width
        and not any("." in row for _, row in rows)
    ):
        rows = [(number, row.ljust(width)) for number, row in rows]
    return [(number, row.replace(" ", ".").upper()) for number, row in rows]


def read_well(path: Path, rules: Rules) -> list[str]:
    """The bottom rows, top first."""
    with mistakes_in(path):
        rows = _rows(_drawn_lines(read_bytes(path), rules), rules.width)
        if len(rows) > rules.height:
            raise Mistake(0, f"{len(rows)} rows, but the well has {rules.height}")
        for number, row in rows:
            if len(row) != rules.width:
                advice = "; start a title with title:" * (number == rows[0][0] and row.isalpha())
                raise Mistake(
                    number, f"{len(row)} cells, but the well is {rules.width} wide{advice}"
                )
            if "." not in row:
                raise Mistake(number, "this row is already full; leave a gap (.) in it")
    return [row for _, row in rows]
