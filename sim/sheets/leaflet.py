"""A solid's leaflet: what to build and from which pieces, and then how, layer by layer."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, sqrt
from typing import NamedTuple

from .cubes import Cubes, isometric
from .drawing import grid_within, small_piece
from .frame import body
from .kit import Piece
from .lettering import fitted, wrapped
from .page import ACCENT, FAINT, INK, SOFT, Box, Disc, Page, Paper, Pen, Shape

_PLAIN = 0x9890C8
_COLUMNS, _ROWS = 2, 5  # of steps on a page


class Part(NamedTuple):
    cubes: Cubes
    colour: int
    name: str


class Build(NamedTuple):
    title: str
    rules: str
    figure: Cubes
    supplies: list[Part]  # each name says how many
    given: list[Part]  # in their places
    solution: list[Part]  # the rest, likewise


def _card(page: Page, box: Box, build: Build) -> None:
    zoom = min(1.6, box.width / 93)
    page.add(Shape([box.corners], Pen(FAINT, 0.2)))
    inner = box.inset(5 * zoom, 4 * zoom)
    y = inner.top + 4.4 * zoom
    page.add(fitted((inner.left, y), build.title, 4.6 * zoom, inner.width, bold=True))
    for line in wrapped(build.rules, 2.7 * zoom, inner.width):
        y += 3.8 * zoom
        page.add(fitted((inner.left, y), line, 2.7 * zoom, inner.width, SOFT))
    room = Box(inner.left, y + 2, inner.width, inner.bottom - y - 2)
    picture, parts = room._replace(height=room.height * 0.55), room.split(1, 5)[3]
    parts = parts._replace(height=parts.height * 2)
    colours = dict.fromkeys(build.figure, _PLAIN)
    colours |= {cube: part.colour for part in build.given for cube in part.cubes}
    page.add(*isometric(colours, picture, 12 * zoom))
    columns = ceil(sqrt(len(build.supplies) * parts.width / parts.height))
    places = parts.split(columns, ceil(len(build.supplies) / columns))
    for part, place in zip(build.supplies, places, strict=False):
        size = min(2.6 * zoom, place.height / 4)
        above = place._replace(height=place.height - size).inset(1, 1)
        page.add(*isometric(dict.fromkeys(part.cubes, part.colour), above, 3.4 * zoom))
        at = place.middle[0], place.bottom - size / 4
        page.add(fitted(at, part.name, size, place.width, INK, "middle"))


def _step(page: Page, box: Box, build: Build, layer: int, caption: str) -> None:
    """The figure so far, beside its top layer from above."""
    inner = box.inset(3, 2)
    page.add(fitted((inner.left, inner.top + 3.5), caption, 3.6, inner.width, ACCENT, bold=True))
    left, right = Box(inner.left, inner.top + 6, inner.width, inner.height - 6).split(2, 1)
    parts = build.given + build.solution
    colours = {cube: part.colour for part in parts for cube in part.cubes if cube[2] <= layer}
    page.add(*isometric(colours, left.inset(1, 0), 12, build.figure))
    grid = grid_within(right.inset(2, 1), frozenset((x, y) for x, y, _ in build.figure), 10)
    for part in parts:
        cells = frozenset((x, y) for x, y, z in part.cubes if z == layer)
        for cell in sorted(cells):  # each has its letter, as a piece may show in several places
            one = Piece(frozenset([cell]), part.colour, part.name)
            page.add(*small_piece(one, grid)[::3])
        page.add(*small_piece(Piece(cells, part.colour), grid)[1:] if cells else ())
        rising = [(x, y) for x, y in sorted(cells) if (x, y, layer + 1) in part.cubes]
        page.add(
            *(Disc(grid.point(x + 0.8, y + 0.2), grid.cell * 0.09, None, INK) for x, y in rising)
        )


def leaflet_pages(title: str, builds: Sequence[Build], paper: Paper) -> list[Page]:
    advice = "Glue the pieces from cubes, or use toy bricks: a 2x2 and two plates make a cube."
    blank = Page(paper, "cards", f"{title}: what to build", advice)
    boxes = body(blank).inset(0, 2).split(*((1, 1) if len(builds) == 1 else (2, 2)))
    pages = []
    for number, build in enumerate(builds):
        if number % len(boxes) == 0:
            pages.append(replace(blank, marks=[]))
        _card(pages[-1], boxes[number % len(boxes)], build)
    advice = "Build from the bottom up. A dot marks where a piece goes on into the next layer."
    blank = Page(paper, "solutions", f"{title}: layer by layer", advice)
    steps = [(build, z) for build in builds for z in sorted({z for _, _, z in build.figure})]
    boxes = body(blank).inset(0, 2).split(_COLUMNS, min(_ROWS, max(3, ceil(len(steps) / _COLUMNS))))
    for number, (build, layer) in enumerate(steps):
        if number % len(boxes) == 0:
            pages.append(replace(blank, marks=[]))
        caption = f"{build.title}, layer {layer + 1}" if builds[1:] else f"Layer {layer + 1}"
        _step(pages[-1], boxes[number % len(boxes)], build, layer, caption)
    return pages
