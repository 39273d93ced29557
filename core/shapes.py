"""Polyominoes: written as pictures, with every orientation derived."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Cells = tuple[tuple[int, int], ...]


def parse(picture: str) -> Cells:
    """Read a picture such as `###|.#.` into sorted (x, y) cells. y grows downwards."""
    rows = picture.split("|")
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    if not cells or picture.strip("#.|"):
        raise ValueError("not a picture of a shape: " + picture)
    left = min(cells)[0]
    top = cells[0][1]
    return tuple(sorted([(x - left, y - top) for x, y in cells]))


def size(cells: Cells) -> tuple[int, int]:
    """Width and height."""
    return cells[-1][0] + 1, max([y for _, y in cells]) + 1


def turned(cells: Cells) -> Cells:
    """A quarter turn clockwise."""
    bottom = size(cells)[1] - 1
    return tuple(sorted([(bottom - y, x) for x, y in cells]))


def picture(cells: Cells) -> str:
    width, height = size(cells)
    rows = [["#" if (x, y) in cells else "." for x in range(width)] for y in range(height)]
    return "|".join(["".join(row) for row in rows])
