"""Draws a scene in characters."""

from ui.kit.colors import BLACK, mix

from .placement import columns, place_letters, place_tiles, rows
from .scene import COLUMN, HEIGHT, ROW, ROWS, Box, Fill, Frame, Letter, Panel, Scene, Shape, Tile
from .sheet import Sheet
from .tile_art import Spot, draw_tiles

_SIDE_PANEL = 12  # columns

_Area = tuple[int, int, int, int]  # column, row, and one past the last of each
_Places = dict[Letter, tuple[int, int]]


def compose(scene: Scene, sheet: Sheet) -> None:
    letters = place_letters([shape for shape in scene.shapes if type(shape) is Letter])
    spots = place_tiles([shape for shape in scene.shapes if type(shape) is Tile])
    layers: dict[Panel | None, list[Shape]] = {None: []}  # the backdrop, then a panel each
    for shape in scene.shapes:
        if type(shape) is Panel:
            layers[shape] = []
        else:
            layers.get(shape.panel, layers[None]).append(shape)
    area = (0, 0, sheet.columns, sheet.rows)
    for panel, shapes in layers.items():
        if panel:
            left, top, right, bottom = area = _area(panel, shapes, letters, spots)
            sheet.paint(left, top * 2, right - left, (bottom - top) * 2, BLACK)
        _draw_layer(sheet, area, shapes, letters, spots)
        if panel:
            _draw_edge(sheet, area, panel.color)
    for shape in scene.shapes:
        if type(shape) is Fill and _is_fine(shape.box):
            _draw_fine(sheet, shape)


def _draw_layer(
    sheet: Sheet, area: _Area, shapes: list[Shape], letters: _Places, spots: dict[Tile, Spot]
) -> None:
    for shape in shapes:
        if type(shape) is Fill and not _is_fine(shape.box):
            _draw_fill(sheet, shape, letters)
    for shape in shapes:
        if type(shape) is Frame and shape.box.height < HEIGHT:  # not the screen's own rim
            _draw_frame(sheet, shape, area)
    draw_tiles(sheet, {spots[shape]: shape for shape in shapes if type(shape) is Tile})
    for shape in shapes:
        if type(shape) is Letter:
            column, row = letters[shape]
            under = sheet.plain_color(column, row)
            paper = shape.paper if under is None else under
            sheet.write(column, row, shape.character, shape.color, paper)


def _area(panel: Panel, shapes: list[Shape], letters: _Places, spots: dict[Tile, Spot]) -> _Area:
    """Whole characters, and enough of them for what it holds."""
    box = panel.box
    top, bottom = rows(box.y), rows(box.bottom)
    if lines := {shape.box.y: letters[shape][1] for shape in shapes if type(shape) is Letter}:
        has_margin = ROW // 2 < min(lines) - box.y < ROW and box.bottom - max(lines) < 2 * ROW
        top = min(top, min(lines.values()) - has_margin)
        bottom = max(bottom, max(lines.values()) + 1 + has_margin)
    for shape in shapes:
        if type(shape) is Tile:
            top = min(top, spots[shape].y // 2)
            bottom = max(bottom, (spots[shape].y + spots[shape].side + 1) // 2)
    return columns(box.x), top, columns(box.right), bottom


def _draw_edge(sheet: Sheet, area: _Area, color: int) -> None:
    """Hairlines just outside. Where text is in their way, they go inside, or else are left out."""
    left, top, right, bottom = area
    for choices in (((top - 1, "▁"), (top, "▔")), ((bottom, "▔"), (bottom - 1, "▁"))):
        for row, line in choices:
            colors = {sheet.plain_color(x, row) for x in range(left, right)}
            # Between two side panels, it would come and go with the pieces in the upper one.
            if None not in colors and (BLACK not in colors or right - left > _SIDE_PANEL):
                for x in range(left, right):
                    sheet.decorate(x, row, line, color)
                break
    for row in range(top, bottom):
        sheet.decorate(left - 1, row, "▕", color)
        sheet.decorate(right, row, "▏", color)


def _is_fine(box: Box) -> bool:
    shorter, longer = sorted(box[2:])
    return shorter == 1 or longer < COLUMN


def _draw_fill(sheet: Sheet, fill: Fill, letters: _Places) -> None:
    box = fill.box
    left, width = columns(box.x), max(1, columns(box.right) - columns(box.x))
    if (fill.panel or box.width < 2 * ROW) and box.height < 2 * ROW:
        for letter, (column, row) in letters.items():
            if box.holds_middle_of(letter.box):  # a cursor or a key cap goes where its text went
                left, width = (
                    (column - 1, 3) if box.width < 2 * ROW else (left, box.width // COLUMN)
                )
                sheet.paint(left, row * 2, width, 2, fill.color)
                return
    if box.height < ROW - 1:
        top, height = columns(box.y), max(1, columns(box.height))
    else:
        top, height = rows(box.y) * 2, (rows(box.bottom) - rows(box.y)) * 2
    if box.bottom >= HEIGHT:
        height = ROWS * 2 - top
    sheet.paint(left, top, width, height, fill.color)


def _draw_fine(sheet: Sheet, fill: Fill) -> None:
    """Stars, lamps and hairlines."""
    box = fill.box
    if box.width >= COLUMN:
        for x in range(columns(box.x), columns(box.right)):
            sheet.decorate(x, box.y // ROW, "━", fill.color)
    elif box.height >= COLUMN:
        for row in range(rows(box.y), rows(box.bottom)):
            sheet.decorate(box.x // COLUMN, row, "│", fill.color)
    else:
        sheet.decorate(box.x // COLUMN, box.y // ROW, "·" if box.width == 1 else "▪", fill.color)


def _draw_frame(sheet: Sheet, frame: Frame, area: _Area) -> None:
    """There is no room for a line around a piece, so it gets a lit ground."""
    box = frame.box
    left = columns(box.x)
    top, bottom = max(columns(box.y), area[1] * 2), min(columns(box.bottom), area[3] * 2)
    under = sheet.squares[top][left]
    color = mix(under, frame.color, 42 if under == BLACK else 25)
    sheet.paint(left, top, columns(box.right) - left, bottom - top, color)
