"""A falling piece, and its form in each of its four turns."""

from __future__ import annotations

from collections import namedtuple

# These are tuples, since Pentix has 120 of them and a tuple is a third smaller than an instance.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple

    from core.shapes import Cells

    # Four row masks, then the same again for any further rows, or None.
    Masks = tuple[int, int, int, int, "Masks | None"]

    class Form(NamedTuple):
        """One turn of a piece. Its `cells` are `y << 4 | x`, each column from the top down."""

        cells: bytes
        width: int
        height: int
        masks: Masks

    class Piece(NamedTuple):
        """`forms` run clockwise from entry, and `corners` has each one's left and top in its box.

        `kicks[t]` are the (dx, dy) to try from turn t to t + 1. Turning back tries -dx, and dy
        times the rotation's `dy_back`.
        """

        letter: str
        forms: list[Form]
        corners: bytes
        kicks: tuple[Cells, ...]

else:
    Form = namedtuple("Form", "cells width height masks")
    Piece = namedtuple("Piece", "letter forms corners kicks")

# Each flat side down, as it enters.
TETROMINOES = (
    ("I", "####"),
    ("O", "##|##"),
    ("T", ".#.|###"),
    ("S", ".##|##."),
    ("Z", "##.|.##"),
    ("J", "#..|###"),
    ("L", "..#|###"),
)


def _row(cells: bytes, y: int) -> int:
    mask = 0
    for cell in cells:
        if cell >> 4 == y:
            mask |= 1 << (cell & 15)
    return mask


def form_of(cells: bytes) -> Form:
    height = (max(cells) >> 4) + 1
    more: Masks | None = None
    for y in range(height - 1 & ~3, -1, -4):
        masks = (_row(cells, y), _row(cells, y + 1), _row(cells, y + 2), _row(cells, y + 3), more)
        more = masks
    return Form(cells, (cells[-1] & 15) + 1, height, masks)


def forms_of(picture: str) -> list[Form]:
    """Clockwise, from a picture with no margin and equal rows. Turns that look alike are one form.

    `core.shapes` is not used: its tuples, dying between the forms, leave a board's heap in crumbs.
    """
    stride = (picture + "|").index("|") + 1
    places = [n % stride << 4 | n // stride for n in range(len(picture)) if picture[n] == "#"]
    cells = bytearray(len(places))
    forms: list[Form] = []
    for turn in range(4):
        places.sort()  # as x << 4 | y, they sort by columns
        for n in range(len(places)):
            cells[n] = (places[n] & 15) << 4 | places[n] >> 4
        twin = 0
        while twin < turn and cells != forms[twin].cells:
            twin += 1
        forms.append(forms[twin] if twin < turn else form_of(bytes(cells)))
        for n in range(len(places)):
            places[n] = forms[turn].height - 1 - (cells[n] >> 4) << 4 | cells[n] & 15
    return forms


def boxed_corners(form: Form) -> bytes:
    """Those of a piece that enters so, and lies in the middle of a square box, rounding up."""
    box = max(form.width, form.height)
    left = (box - form.width) // 2
    top = (box - form.height) // 2
    right = box - form.width - left
    bottom = box - form.height - top
    return bytes((left, top, bottom, left, right, bottom, top, right))
