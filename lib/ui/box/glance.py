"""What a list can show of a puzzle file. It has no room for the reader, and need not be exact."""

from __future__ import annotations

from core.typed_grid import drawn_part, take_title
from core.typed_text import Mistake, decoded, setting, typed_lines, unquoted
from ui.box.job import FILES
from ui.kit.latin import title_for

_MOST_BYTES = 65536
_MOST_LINES = 26
_KEYS = ("title", "pieces", "flips", "box", "must", "loose")


def glance(name: str) -> tuple[str, str]:
    """Its title, and its outline if that is drawn with plain `#` and `.`."""
    title = ""
    drawn = []
    try:
        with open(FILES + "/" + name, "rb") as file:
            for number, line in typed_lines(decoded(file, _MOST_BYTES), _MOST_BYTES):
                key, value = setting(line, _KEYS)
                if key == "title":
                    title = unquoted(value.split(" ;")[0])
                elif key not in _KEYS and drawn_part(line).strip(" ;,"):
                    drawn.append((number, drawn_part(line)))
                if number == _MOST_LINES:
                    break
    except (OSError, Mistake):  # opening the puzzle will say what is wrong
        pass
    title = title or take_title(drawn)
    rows = [line.strip() for _, line in drawn]
    if not rows or "".join(rows).strip("#.") or max(map(len, rows)) > 30:
        return title_for(title, name), ""
    width = max(map(len, rows))
    picture = "|".join([row + "." * (width - len(row)) for row in rows]).replace("#", "-")
    return title_for(title, name), picture
