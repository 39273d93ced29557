"""Reads a grid as people draw it, for puzzles, pieces and wells (docs/files.md)."""

from __future__ import annotations

from core.typed_text import SEPARATORS, Mistake, letters_in, uncommented

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.typed_text import Line

CELLS = "#Xx\u25a0"
GAPS = ".\u00b7\u25a1\u3000"

# Beside one other mark, one of these is the gap; alone, it is the cell.
_PALE = "-_\u2591\u25fb\u25fd\u25ab\u25cb\u2b1c\u26aa"
_DARK = "\u2b1b\u26ab"  # the same, unless the other is pale
_FIRST_EMOJI = "\u26aa"
_EMPTY = "\1"  # a spreadsheet's empty cell, which must not pass for a space between cells


def sheet_row(line: str, separator: str) -> str:
    """One character for each of its cells; nothing, if it is no such row."""
    cells = [cell.strip('" \t') or _EMPTY for cell in line.split(separator)]
    row = "".join(cells)
    return row if len(row) == len(cells) > 1 else ""


def drawn_part(line: str) -> str:
    """Less its comment. Whether `;x;x` is one, only the other rows can tell."""
    line = line.replace("\ufe0f", "").replace("\ufe0e", "")  # these make a square an emoji, or not
    if row := sheet_row(line, ";"):
        is_label = row[0] == _EMPTY or (row[1].isalpha() and row[1] != row[0])  # as in `; T`
        if not (is_label and len(row) == 2 and " " in line.strip()):
            return line
    line = uncommented(line)
    head, _, tail = line.partition(";")
    first = tail.lstrip("; ")[:1]  # a comment would not go on drawing
    return line if first and first in head + "#." else head


def take_title(lines: list[Line], letters: str = "") -> str:
    """Remove and return the first line, if it is in words that the rows do not draw with."""
    title = lines[0][1].strip(' "' + SEPARATORS) if lines else ""
    known = "".join([line for _, line in lines[1:]]).lower()
    if title[1:] != title[1:].lower() or title == title.lower():  # no word with a capital
        known += letters.lower()
    strange = [c for c in letters_in(title) if c not in known]
    words = title.replace(",", " ").replace(";", " ").split()
    if len(strange) < 2 or not "".join(strange).strip("01") or max(map(len, words)) < 2:
        return ""
    drawn = title.count("#") + title.count(".")
    is_as_wide = lines[1:] and len(title) == len(lines[1][1].strip())
    is_in_runs = is_as_wide and len(set(title)) < len(title) - 1
    if drawn * 3 > len(title) or (len(words) == 1 and (drawn or is_in_runs)):
        return ""  # it may be a row, or one with mistakes
    del lines[0]
    return title


def _sheet_rows(lines: list[Line]) -> list[Line]:
    """Nothing, if they are not a spreadsheet's."""
    bare = [line.strip(" \t").lstrip(";") for _, line in lines]
    is_far_right = all(line[:2] == ";;" and " " not in line for _, line in lines)
    for separator in SEPARATORS:
        rows = [sheet_row(line, separator) for _, line in lines]
        if any(row and (is_far_right or separator in text) for row, text in zip(rows, bare)):
            for n, row in enumerate(rows):
                if not row and len(bare[n]) > 1:
                    raise Mistake(lines[n][0], "a table needs one mark a cell, in every row")
            return [(lines[n][0], row or bare[n]) for n, row in enumerate(rows)]
    return []


def _every(step: int, line: str) -> str:
    return "".join([line[x] for x in range(0, len(line), step)])


def _typed_rows(lines: list[Line]) -> list[Line]:
    """Less their shared indent, and less spaces that part the cells throughout."""
    lines = [(number, line.rstrip(" \t;")) for number, line in lines if line.strip()[:1] not in ";"]
    indent = lines[0][1] if lines else ""
    while indent.strip() or not all(line.startswith(indent) for _, line in lines):
        indent = indent[:-1]
    lines = [(number, line[len(indent) :]) for number, line in lines]
    step = spaced = touching = 0
    for number, line in lines:
        if "\t" in line:
            raise Mistake(number, "a tab has no set width; use spaces or dots")
        words = line.split()
        spaced = spaced or number * (len(words) > 1)
        touching += len("".join(words)) > len(words)
        for x, mark in enumerate(line):
            while x and mark != " ":  # Euclid's greatest common divisor
                step, x = x, step % x
    if spaced and step > 1:
        return [(number, _every(step, line)) for number, line in lines]
    if spaced and not touching:
        raise Mistake(spaced, "are the spaces gaps, or do they part cells? Line the rows up")
    for number, line in lines:
        if " " in line and max(line) >= _FIRST_EMOJI:
            raise Mistake(number, "is a gap one space or two? Beside emoji, use a white square")
    return lines


def _other_gap(rows: list[Line], letters: str) -> str:
    """The mark, if any, that stands for a gap here. Only one more may be left for the cells."""
    marks = ""
    numbers = []
    for number, row in rows:
        for mark in row:
            mark = "#" if mark in CELLS + letters else mark
            if mark.lower() not in marks.lower() + GAPS + " " + _EMPTY:
                if mark in SEPARATORS + "|":
                    raise Mistake(number, "'%s' is no cell or gap" % mark)
                marks += mark
                numbers.append(number)
    for weak in (_PALE, _DARK, "0" * ("1" in marks)):
        gaps = [mark for mark in marks if mark in weak]
        if len(marks) == 2 and len(gaps) == 1:
            return gaps[0]
    if len(marks) > 1:
        odd = int(marks[0] == "#" or "#" not in marks)
        is_first = numbers[odd] == rows[0][0] and letters_in(marks[odd])
        advice = "; start a title with title:" if is_first else ""
        cause = (
            "'%s' could be a cell or a gap; draw cells with one mark, gaps with dots" % marks[odd]
        )
        raise Mistake(numbers[odd], cause + advice)
    return ""


def read_grid(lines: list[Line], letters: str = "") -> list[Line]:
    """From each line's `drawn_part`, rows of `#`, `.` and any of the `letters`.

    Spaces stay, and empty cells become spaces.
    """
    rows = _sheet_rows(lines) or _typed_rows(lines)
    gaps = GAPS + _other_gap(rows, letters)
    for n, (number, row) in enumerate(rows):
        marks = ["." if c in gaps else c if c in letters + " " + _EMPTY else "#" for c in row]
        rows[n] = (number, "".join(marks).replace(_EMPTY, " "))
    return rows
