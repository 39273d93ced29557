"""Reads a puzzle file (docs/files.md)."""

from __future__ import annotations

from core.tiling.board_drawing import Drawing
from core.tiling.piece_list import merged_kinds, read_supplies
from core.tiling.puzzle import HANDHELD_LIMITS, Puzzle, area
from core.typed_grid import drawn_part, take_title
from core.typed_list import could_be_pieces, uncommented_list
from core.typed_text import SEPARATORS, Mistake, setting, typed_lines, unquoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from core.tiling.board_drawing import Remark
    from core.typed_text import Line

MOST_FILE_BYTES = 65536
_KEYS = "title pieces flips box must loose"
_MOST_MARKS_A_CELL = 5  # as in a spreadsheet's quoted cells
_MOST_KINDS = 64  # these three on a handheld
_MOST_SOLID_KINDS = 14
_MOST_CUBES = 125


def _bare_title(drawn: list[Line], settings: dict[str, Line]) -> str:
    number = drawn[0][0] if drawn else 0
    title = take_title(drawn)
    if title and "title" in settings:
        raise Mistake(number, "a second title, or a row? A comment starts with ;")
    if title and "pieces" not in settings and all(could_be_pieces(title, True)):
        raise Mistake(number, "a title, or the pieces? Start the line with title: or pieces:")
    return title


def _plain(settings: dict[str, Line], key: str, default: str) -> Line:
    number, value = settings.get(key, (0, default))
    return number, unquoted(value.split(";")[0].split("#")[0])


def _is_yes(settings: dict[str, Line], key: str, default: str) -> bool:
    number, value = _plain(settings, key, default)
    is_yes = value.lower() in "yes y true on".split()  # noqa: SIM905 - a board keeps short strings
    if not is_yes and value.lower() not in "no n false off".split():  # noqa: SIM905
        raise Mistake(number, "%s is yes or no, not '%s'" % (key, value[:12]))
    return is_yes


def _sort_lines(text: str | Iterable[str], drawing: Drawing, most_width: int) -> dict[str, Line]:
    """Returns the settings, and adds the other lines to the drawing."""
    settings: dict[str, Line] = {}
    keys = _KEYS.split()
    hidden = 0  # the line of a setting that looks like a comment
    for number, whole in typed_lines(text, MOST_FILE_BYTES):
        line = drawn_part(whole)
        marks = line.strip(" " + SEPARATORS)
        key, value = setting(whole, keys)
        if key == "box" and ":" not in whole and not value[:1].isdigit():
            key = ""  # a title with a comma
        if not marks or (line.lstrip()[:2] == "; " and ";" not in marks):
            hidden = number if key in keys[1:] and whole[:2] != "; " else hidden
            if whole.strip(" " + SEPARATORS):
                drawing.add_comment()
            continue
        if key in settings:
            raise Mistake(number, key + " is given twice")
        words = marks.lower().split()
        if key in keys:
            settings[key] = (number, value)
            drawing.add_comment()
        elif key[:1].isalpha() and ":" in line:
            cause = "'%s' is not one of: %s. A title needs title:"
            raise Mistake(number, cause % (key[:12], ", ".join(keys)))
        elif marks.lower()[:5] in ("title", "piece", "flips") or (words[1:] and words[0] in keys):
            raise Mistake(number, "a colon is missing, as in flips: yes, or title: " + marks[:12])
        elif len(marks) > most_width * _MOST_MARKS_A_CELL:
            raise Mistake(number, "the board is too wide; the limit is %d" % most_width)
        else:
            drawing.add(number, line)
    if title := _bare_title(drawing.lines, settings):
        settings[""] = (0, title)
    if hidden and drawing.lines and all(line[0] == ";" for _, line in drawing.lines):
        raise Mistake(hidden, "a comment, or a setting? Start the table in its first column")
    return settings


def read_puzzle(
    text: str | Iterable[str],
    most_width: int,
    most_height: int,
    most_side: int,
    remark: Remark | None = None,
) -> Puzzle:
    """From the whole text or its lines. Raises `Mistake`; `remark` hears of doubtful lines.

    The limits are of a flat board, and of each side of a solid.
    """
    drawing = Drawing(most_width, most_height, most_side)
    settings = _sort_lines(text, drawing, most_width)
    if "box" in settings:
        marks, depth = drawing.box(*_plain(settings, "box", ""))
    else:
        marks, depth = drawing.rows(remark)
    rows = [sum([1 << x for x, c in enumerate(row) if c not in ". "]) for _, row in marks]
    width = max([len(row) for _, row in marks])
    number, pieces = settings.get("pieces", (0, "pentominoes"))
    pieces = uncommented_list(pieces, number, True)
    supplies = read_supplies(pieces, number, area(rows))
    flips = _is_yes(settings, "flips", "no" if "sided" in pieces.lower() else "yes")
    if drawing.is_solid or any("/" in name for name, _ in supplies):
        from core.tiling.solid import Solid, SolidKind

        if not flips:
            number = settings.get("flips", (number, ""))[0]
            raise Mistake(number, "in a solid, every piece can be turned over")
        puzzle: Puzzle = Solid(rows, width, merged_kinds(supplies, True, SolidKind), depth)
    else:
        puzzle = Puzzle(rows, width, merged_kinds(supplies, flips), flips)
    title = unquoted(settings.get("title", (0, ""))[1].split(" ;")[0])
    puzzle.title = settings.get("", (0, title))[1]
    is_loose = _is_yes(settings, "loose", "no")
    has_laid = any(row.strip("#. ") for _, row in marks)
    if is_loose or has_laid or "must" in settings:
        from core.tiling.conditions import lay, loosen, require

        if "must" in settings:
            require(puzzle, *settings["must"])
        if is_loose:
            loosen(puzzle, settings["loose"][0])
        lay(puzzle, marks)
    return puzzle


def excess(puzzle: Puzzle) -> str:
    """Why a handheld cannot play it, though it was read within `HANDHELD_LIMITS`."""
    most = _MOST_SOLID_KINDS if puzzle.is_solid else _MOST_KINDS
    if len(puzzle.kinds) > most:
        return "%d kinds of piece; the limit is %d" % (len(puzzle.kinds), most)
    cubes = area(puzzle.rows) + sum([len(puzzle.form(move)) for move in puzzle.laid])
    side = HANDHELD_LIMITS[2]
    if puzzle.is_solid and (cubes > _MOST_CUBES or max(puzzle.width, puzzle.depth) > side):
        return "A solid has at most %d cubes, and %d a side" % (_MOST_CUBES, side)
    return ""
