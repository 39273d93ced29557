"""Lays out and draws the page between the captions: a well or two, and a `side` for the rest."""

from __future__ import annotations

from ui.kit import colors
from ui.paper.hand import HEADROOM
from ui.paper.inks import FADED, MARGIN, make_tiles
from ui.paper.well_view import WellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.paper.well import Well
    from ui.kit.app import App
    from ui.kit.canvas import Box

_WELL_SHARES = (37, 33)  # percent of the screen's width at most: for one, and for each of two
_RINGS = 7


def draw_page(app: App, well: Well, count: int) -> tuple[list[WellView], Box]:
    """Two wells have the side between them. Their walls and blocks are left to draw."""
    canvas = app.canvas
    fill = canvas.fill
    gap = canvas.gap
    top = canvas.line + 1
    height = canvas.height - canvas.line - top - gap // 2
    fill(gap, top, canvas.width - gap * 2, height, colors.PAPER)
    fill(canvas.width - gap, top + gap // 2, gap // 2, height - gap // 2, FADED)
    rows = well.height + HEADROOM
    size = min(
        (height - gap * 3) // rows, canvas.width * _WELL_SHARES[count - 1] // 100 // well.width
    )
    width = well.width * size
    left = gap * 5 // 2
    right = canvas.width - gap * 2
    if count == 1:  # room for a notebook's holes and margin
        for ring in range(_RINGS):
            y = top + height * (ring * 2 + 1) // (_RINGS * 2) - gap
            fill(gap * 2, y + gap // 2, gap * 2, gap, colors.SKY)
            fill(gap * 5 // 2, y, gap, gap * 2, colors.SKY)
        fill(gap * 5, top, 1, height, MARGIN)
        left = gap * 8
    y = top + height - gap * 2 - rows * size
    places = [
        canvas.fit((x, y, width, rows * size), well.width, rows, size)
        for x in (left, canvas.width - left - width)[:count]
    ]
    tiles = make_tiles(canvas, places[0][2])
    views = [WellView(app, well, (x, y), size, tiles) for x, y, size in places]
    x = left + width + gap * 3 // 2
    if count > 1:
        right = canvas.width - x
    return views, (x, top + gap * 2, right - x, height - gap * 3)
