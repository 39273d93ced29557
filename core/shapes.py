"""Polyominoes: written as pictures, with every orientation derived."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Cells = tuple[tuple[int, int], ...]


def normalised(cells: list[tuple[int, int]]) -> Cells:
    """The (x, y) cells, sorted and moved against the top and left edges. y grows downwards."""
    left = min(x for x, _ in cells)
    top = min(y for _, y in cells)
    return tuple(sorted((x - left, y - top) for x, y in cells))


def parse(picture: str) -> Cells:
    """Read a picture such as `###|.#.`, whose rows are split by `|`."""
    rows = picture.split("|")
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    if not cells or any(mark not in "#.|" for mark in picture):
        raise ValueError("not a picture of a shape: " + picture)
    return normalised(cells)


def turned(cells: Cells) -> Cells:
    """A quarter turn clockwise."""
    return normalised([(-y, x) for x, y in cells])


def size(cells: Cells) -> tuple[int, int]:
    """Width and height."""
    return max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1


def row_masks(cells: Cells) -> list[int]:
    """One mask a row, top first. Bit x stands for column x."""
    masks = [0] * size(cells)[1]
    for x, y in cells:
        masks[y] |= 1 << x
    return masks
