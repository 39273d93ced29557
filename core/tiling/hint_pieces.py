"""Tables of the ways in which a kind of piece can cover a cell."""

from __future__ import annotations

from core.tiling.kinds import form_height, form_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.kinds import Kind

# A view is the 5x5 cells around a cell, in reading order, less the last.
VIEW = 0xFFFFFF
BESIDE = 0x22880  # the four neighbours of its centre
_ACROSS = 0x2800  # left and right
_UPRIGHT = 0x20080
BEYOND = 0x1000  # in a cover, the centre's bit says that the piece sticks out of the view


def row_masks(form: bytes) -> bytearray:
    masks = bytearray(form_height(form))
    for cell in form:
        masks[cell >> 4] |= 1 << (cell & 15)
    return masks


def covers(turn: int, form: bytes, masks: bytearray) -> list[int]:
    """Each is `turn << 27 | which of its cells << 24 | what it takes of that cell's view`.

    A search covers only corners, so a cell between two opposite neighbours is left out.
    """
    found = []
    for n, cell in enumerate(form):
        view = 0
        x = cell & 15
        shift = 10 - 5 * (cell >> 4)
        lost = 0
        for mask in masks:
            seen = mask << 2 >> x & (15 if shift == 20 else 31 if 0 <= shift < 20 else 0)
            if seen:
                view |= seen << shift
            lost |= seen << x >> 2 ^ mask
            shift += 5
        if view & _ACROSS != _ACROSS and view & _UPRIGHT != _UPRIGHT:
            found.append(turn << 27 | n << 24 | (view if lost else view ^ BEYOND))
    return found


def ease(kind: Kind) -> int:
    """High for a piece that is good to keep for last: small, square-cornered, of many forms."""
    form = kind.forms[0]
    width = form_width(form)
    bottom = form[-1] & 0xF0
    cells = list(form)
    corners = sum([cell in cells for cell in (0, width - 1, bottom, bottom + width - 1)])
    return len(kind.turns) * corners * 8 // (width * form_height(form)) - 4 * kind.size
