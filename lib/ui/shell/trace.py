"""Finds the line of source that a line of the linked build stands for."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


def source_line(table: Iterable[str], bundle: str, line: int) -> tuple[str, int]:
    """The table's rows hold a bundle, the number of lines before a module in it, and its path."""
    path = bundle.replace(".", "/") + ".py"
    found = ("lib/" * path.startswith("ui/") + path, line)
    for row in table:
        name, before, path = row.split()
        if name == bundle and int(before) < line:
            found = (path, line - int(before))
    return found
