"""Draws the cells of wells, boards and pieces, from one half character wide to four."""

from typing import NamedTuple

from ui.kit.colors import BLACK, WHITE, mix
from ui.kit.looks import TO_BOTTOM, TO_LEFT, TO_RIGHT, TO_TOP

from .scene import CROSS, DOT, Look, Style, Tile
from .sheet import Sheet

_PUZZLE_STYLES = (Style.JOINED, Style.LIFTED, Style.OUTLINED)
_WIDE_MARKS = {DOT: "()", CROSS: "><"}


class Spot(NamedTuple):
    """A tile's place on the sheet, and its side in half characters."""

    x: int
    y: int
    side: int


def is_light(color: int) -> bool:
    red, green, blue = color.to_bytes(3)
    return red * 3 + green * 6 + blue > 1100


def draw_tiles(sheet: Sheet, tiles: dict[Spot, Tile]) -> None:
    for spot, tile in tiles.items():
        look = tile.look
        is_loose = look.style is Style.SMALL or (look.style is Style.BLOCK and tile.panel)
        if (
            spot.side == 1
            or look.style is Style.FLAT
            or is_loose
            or (spot.side, spot.y % 2) == (2, 1)
        ):
            _draw_plain(sheet, spot, tile)
        elif spot.side == 2:
            _draw_pair(sheet, spot, tile)
        elif look.style in _PUZZLE_STYLES:
            beside = tiles.get(spot._replace(x=spot.x + spot.side))
            _draw_joined(sheet, spot, look, bool(beside and beside.look.joins & TO_BOTTOM))
        else:
            _draw_block(sheet, spot, look)
    for spot, tile in tiles.items():  # afterwards: a ring lies in its neighbours' gaps too
        if spot.side > 2:
            if tile.has_cursor:
                _draw_ring(sheet, spot, 0, WHITE)
            elif tile.look.style is Style.LIFTED:
                _draw_ring(sheet, spot, tile.look.joins, tile.look.edge)
            _draw_mark(sheet, spot, tile.look)


def _is_odd(spot: Spot) -> bool:
    return (spot.x // spot.side + spot.y // spot.side) % 2 == 1


def _draw_plain(sheet: Sheet, spot: Spot, tile: Tile) -> None:
    """With no room for edges, a faint chequer lets the cells be counted."""
    look = tile.look
    color = look.body
    if tile.has_cursor:
        color = WHITE
    elif look.style in (Style.LIFTED, Style.GHOST):
        color = look.edge if look.mark else mix(color, look.edge, 55)
    elif look.style is not Style.FLAT and _is_odd(spot):
        color = mix(color, BLACK, 12)
    sheet.paint(spot.x, spot.y, spot.side, spot.side, color)


def _draw_pair(sheet: Sheet, spot: Spot, tile: Tile) -> None:
    """Two characters. An underline and a thin bar are its bottom and right edges."""
    look = tile.look
    ink, is_underlined = look.edge, False
    if tile.has_cursor:
        sheet.write(spot.x, spot.y // 2, "[]", BLACK, WHITE)
        return
    if look.mark:
        text, ink = _WIDE_MARKS.get(look.mark, look.mark.ljust(2)[:2]), look.mark_ink
    elif look.pattern:
        text, ink = look.pattern, BLACK if is_light(look.body) else WHITE
    elif look.style is Style.EMPTY:
        text = " ·"
    elif look.style is Style.GHOST:
        text = "[]"
    elif look.style is Style.LIFTED:
        text = "▒▒"
    else:
        text = "  " if look.joins & TO_RIGHT else " ▕"
        is_underlined = not look.joins & TO_BOTTOM
    sheet.paint(spot.x, spot.y, 2, 2, look.body)
    sheet.write(spot.x, spot.y // 2, text, ink, look.body, is_underlined)


def _draw_joined(sheet: Sheet, spot: Spot, look: Look, is_beside_joined_down: bool) -> None:
    """The last column and half row are a gap, except where the piece goes on."""
    x, y, side = spot
    inner = side - 1
    sheet.paint(x, y, side, side, BLACK if look.style is Style.OUTLINED else look.edge)
    sheet.paint(x, y, inner, inner, look.body)
    if look.joins & TO_RIGHT:
        is_solid = bool(look.joins & TO_BOTTOM) and is_beside_joined_down
        sheet.paint(x + inner, y, 1, inner + is_solid, look.body)
    if look.joins & TO_BOTTOM:
        sheet.paint(x, y + inner, inner, 1, look.body)


def _draw_block(sheet: Sheet, spot: Spot, look: Look) -> None:
    x, y, side = spot
    if look.style is Style.BLOCK:
        sheet.paint(x, y, side, side, mix(look.body, BLACK, 18))
        sheet.paint(x, y, side - 1, side - 1, look.body)
    elif look.style is Style.GHOST:
        sheet.paint(x, y, side, side, mix(look.body, look.edge, 35 if _is_odd(spot) else 25))
    else:
        sheet.paint(x, y, side, side, mix(look.body, look.edge, 55 if _is_odd(spot) else 20))


def _draw_ring(sheet: Sheet, spot: Spot, joins: int, color: int) -> None:
    x, y, side = spot
    if not joins & TO_LEFT:
        sheet.paint_behind(x - 1, y - 1, 1, side + 1, color)
    if not joins & TO_TOP:
        sheet.paint_behind(x - 1, y - 1, side + 1, 1, color)
    if not joins & TO_RIGHT:
        sheet.paint_behind(x + side - 1, y - 1, 1, side + 1, color)
    if not joins & TO_BOTTOM:
        sheet.paint_behind(x - 1, y + side - 1, side + 1, 1, color)


def _draw_mark(sheet: Sheet, spot: Spot, look: Look) -> None:
    if (
        len(look.mark) == 1 and spot.side == 3 and not look.mark.isdigit()
    ):  # every second row has no whole character
        inset = look.style not in _PUZZLE_STYLES
        sheet.paint(spot.x + inset, spot.y + inset, 1, 1, look.mark_ink)
    elif look.mark:
        x = spot.x + (len(look.mark) == 1)
        sheet.write(x, (spot.y + 1) // 2, look.mark, look.mark_ink, look.body)
