"""What surrounds a page's body: a heading, its number, and a ruler."""

from functools import cache

from ..generate.tables import read_glyphs
from .cells import Cells, extent, outline
from .drawing import Grid
from .lettering import fitted
from .page import ACCENT, INK, SOFT, Box, Lines, Page, Pen, Point, Shape, Text

MARGIN = 12
RULER = 100

_HEAD, _FOOT = 24, 22
_INCH = 25.4
_PIXEL = 0.34


def body(page: Page, margin: float = MARGIN) -> Box:
    return Box(margin, _HEAD, page.width - 2 * margin, page.height - _HEAD - _FOOT)


@cache
def _wordmark() -> Cells:
    """The name, in the handheld's own letters."""
    glyphs = read_glyphs("large")
    rows = [
        ".".join(glyphs[letter][y] for letter in "Pocketomino") for y in range(len(glyphs["P"]))
    ]
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"
    )


def _ruler(page: Page, left: float, y: float) -> None:
    """Centimetres above the line, and inches below."""
    ticks: list[list[Point]] = [[(left, y), (left + RULER, y)]]
    for mm in range(RULER + 1):
        length = 2.6 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1
        ticks.append([(left + mm, y), (left + mm, y - length)])
        if mm % 10 == 0:
            page.add(Text((left + mm, y - 3.3), str(mm // 10), 2.2, SOFT, "middle"))
    for quarter in range(int(RULER / _INCH * 4) + 1):
        x = left + quarter * _INCH / 4
        ticks.append([(x, y), (x, y + (1 if quarter % 4 else 2.6))])
        if quarter % 4 == 0:
            page.add(Text((x + 0.7, y + 3), f"{quarter // 4} in", 2.2, SOFT))
    page.add(Lines(ticks, Pen(INK, 0.12)), Text((left + RULER + 2, y - 3.3), "cm", 2.2, SOFT))


def add_frame(page: Page, number: int, count: int) -> None:
    right = page.width - MARGIN
    width, height = extent(_wordmark())
    name = Grid(right - width * _PIXEL, 14.5 - height * _PIXEL, _PIXEL)
    page.add(
        fitted((MARGIN, 14.5), page.title, 6.4, name.left - MARGIN - 6, bold=True),
        fitted((MARGIN, 19.8), page.advice, 3.1, right - MARGIN, SOFT),
        Shape(name.place(outline(_wordmark())), None, ACCENT),
        Text((right, page.height - 10), f"Page {number} of {count}", 2.7, SOFT, "end"),
    )


def add_scale(page: Page, scale: str) -> None:
    """For a page that must be printed at its true size."""
    right, y = page.width - MARGIN, page.height - 13
    _ruler(page, MARGIN, y)
    page.add(
        Text((right, y - 4), scale, 2.7, INK, "end", bold=True),
        Text((right, y - 0.5), "Print at 100%: the ruler must be 10 cm long.", 2.7, SOFT, "end"),
    )
