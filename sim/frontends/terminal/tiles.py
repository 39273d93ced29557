"""The terminal's tiles: a few bytes that say what a cell is, in place of its pixels."""

from functools import cache
from struct import Struct

from ui.kit import looks
from ui.kit.colors import BLACK, mix
from ui.kit.painter import inks

from .scene import CROSS, DOT, Look, Style

_TILE = Struct(">?IH")  # whether it is a bar; a look, which for a bar is a colour; a detail
_PATTERNS = ("==", "()", "..", "//", "\\\\", "||", "::")  # in the order of the painter's
_PATTERNS += ("--", "!!", "xx", "@@", "[]", "%%", "TT", "LL", "<<", "##", "UU")  # type: ignore[assignment]
_JOINS = looks.TO_LEFT | looks.TO_TOP | looks.TO_RIGHT | looks.TO_BOTTOM
_GRID = 0x404068  # a well's dots: the colour of its lines would be too faint for them


def cell_tile(look: int, detail: int) -> bytes:
    return _TILE.pack(False, look, detail)


def bar_tile(color: int) -> bytes:
    return _TILE.pack(True, color, 0)


@cache
def read_tile(tile: bytes) -> Look | int:
    """A cell's look, or a bar's colour."""
    is_bar, look, detail = _TILE.unpack(tile)
    return int(look) if is_bar else _look_of(look, detail)


def _look_of(look: int, detail: int) -> Look:
    color = look & looks.COLOR
    body, rim, _, line, mark_ink = inks(look)
    mark = CROSS if detail & looks.CROSS else DOT if detail & looks.DOT else ""
    pattern = _PATTERNS[detail // looks.PATTERN - 1] if detail >= looks.PATTERN else ""
    match look & looks.STYLE:
        case looks.BLOCK:
            style, edge = Style.BLOCK, mix(color, BLACK, 55)
        case looks.MATTE:
            style, edge = Style.BLOCK if pattern else Style.SMALL, mix(color, BLACK, 55)
        case looks.GHOST:
            style, edge = Style.GHOST, color
        case looks.SKETCH:
            style, edge = Style.GHOST, rim
        case looks.EMPTY:
            style, edge = Style.EMPTY, line if color else _GRID
        case looks.GROUND | looks.JOINED:
            style, edge = Style.JOINED, mix(color, BLACK, 80)
        case looks.GUIDE:
            style, edge, body, mark = Style.OUTLINED, color, mix(color, BLACK, 45), mark or "·"
        case looks.HELD | looks.BLOCKED:
            style, edge = Style.LIFTED, rim
        case _:
            style, edge = Style.FLAT, color
    return Look(style, body, edge, detail & _JOINS, mark, mark_ink, pattern)
