"""An isometric picture of cubes, which draws only what has changed.

Cubes fall on a lattice of triangles. A column of it is `size` wide, and each triangle overlaps the
last by half, so a tile of `size` by half of that shows two. A triangle's ink is its paint times
three, plus its face. Seen from above, a cube's a runs to the right and its b downwards.
"""

from __future__ import annotations

from ui.grid.shades import BLOCKED, FIXED, GUIDE, HELD, PALE, SHADES
from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.kit.canvas import Box, Canvas

TILES_A_FRAME = 8
HOLLOW = 1  # paints; a larger one's edges are drawn over a smaller one's
LIT_HOLLOW = 2
_FIRST_SHADE = 3
_SHADES = PALE + 1
_STYLES = (FIXED, 0, BLOCKED, HELD)
_TOP = 0  # faces
_LEFT = 1
_RIGHT = 2
_HOLLOW_BODIES = (colors.BLACK, 0x2C2858, 0x585098)  # the first is of the background
_HOLLOW_EDGES = (colors.BLACK, 0x504890, 0x8880C8)


def paint_of(pen: int) -> int:
    return _FIRST_SHADE + _STYLES.index(pen - pen % GUIDE) * _SHADES + pen % GUIDE


def _darker(color: int, shift: int) -> int:
    """Less a half, a quarter or an eighth. A table of colours would take heap, and `mix` time."""
    return color - (color >> shift & (255 >> shift) * 0x010101)


def _body(ink: int) -> int:
    paint = ink // 3 - _FIRST_SHADE
    if paint < 0:
        color = _HOLLOW_BODIES[paint]
    else:
        color = SHADES[paint % _SHADES]
        style = _STYLES[paint // _SHADES]
        if style:
            color = _darker(color, 2) + 0x3F3F3F if style == HELD else _darker(color, 1)
            color += 0x303038 * (style == FIXED)
    return (
        _darker(color, 3 - ink % 3) + (color >> 3 & 0x1F1F1F) * (ink % 3 - 1) if ink % 3 else color
    )


def _line(one: int, other: int, face: int) -> int:
    """Between two triangles. Across this edge, two of that face make one, and need no line."""
    ink = max(one, other)
    if one == other and ink % 3 == face:
        return _body(ink)
    paint = ink // 3 - _FIRST_SHADE
    if paint < 0:
        return _HOLLOW_EDGES[paint]
    style = _STYLES[paint // _SHADES]
    if one == other:  # a seam between two cubes of one piece
        return _darker(_body(ink), 2)
    if style in (HELD, BLOCKED):
        return colors.WHITE if style == HELD else colors.RED
    return _body(ink) >> 2 & 0x3F3F3F


class Cubes:
    """For a block of `across` by `down` by `up` cubes, as large as fits the black `box`.

    Call `clear`, add the cubes from back to front, and call `show`.
    """

    def __init__(self, canvas: Canvas, box: Box, across: int, down: int, up: int) -> None:
        self._canvas = canvas
        self._columns = columns = across + down
        self._rows = rows = columns + up * 2
        half = min((box[2] - 1) // columns // 2, box[3] // rows, canvas.gap * 4)
        self._half = half = max(1, half // canvas.dot) * canvas.dot
        self._x = box[0] + (box[2] - columns * half * 2) // 2 // canvas.dot * canvas.dot
        self._y = box[1] + (box[3] - rows * half) // 2 // canvas.dot * canvas.dot
        self._up = up
        self._down = down
        # A spare column comes first, and one last.
        self.inks = bytearray((columns + 2) * (rows + 1))
        self.forget()

    def clear(self, down: int) -> None:
        """`down` is the block's, which changes as the picture turns."""
        self._down = down
        self.inks[:] = bytes(len(self.inks))

    def _apex(self, a: int, b: int, z: int) -> int:
        """The left one of the two triangles at a cube's top."""
        return (a - b + self._down) * (self._rows + 1) + a + b + (self._up - z) * 2 - 1

    def add(self, a: int, b: int, z: int, paint: int) -> None:
        inks = self.inks
        left = self._apex(a, b, z)
        right = left + self._rows + 1
        inks[left] = inks[right] = paint * 3
        inks[left + 1] = inks[left + 2] = paint * 3 + _LEFT
        inks[right + 1] = inks[right + 2] = paint * 3 + _RIGHT

    def hollow(self, a: int, b: int, z: int, paint: int, walls: int) -> None:
        """The inside of an empty cube: the walls behind a and b, and the floor, by bits 0 to 2."""
        inks = self.inks
        left = self._apex(a, b, z)
        right = left + self._rows + 1
        if walls & 1:
            inks[left] = inks[left + 1] = paint * 3 + _RIGHT
        if walls & 2:
            inks[right] = inks[right + 1] = paint * 3 + _LEFT
        if walls & 4:
            inks[left + 2] = inks[right + 2] = paint * 3

    def show(self, most_tiles: int = 9999) -> bool:
        """Draws columns until so many tiles are sent. False if there was nothing to draw."""
        canvas = self._canvas
        inks = self.inks
        shown = self._shown
        edges = self._edges
        sent = 0
        step = self._rows + 1
        half = self._half
        made = [-1, b"", -1, b""]  # for either slant the last tile, which often comes again
        for column in range(1, self._columns + 2):
            first = column * step
            if sent >= most_tiles:
                break
            own, before = inks[first : first + step], inks[first - step : first]
            if own == shown[first : first + step] and before == edges[first - step : first]:
                continue
            x = self._x + (column - 1) * half * 2
            width = half * 2 if column <= self._columns else 1  # past the last, only its edge
            for at in range(first, first + step - 1):
                falls = column + at - first + self._down & 1
                beside = at + falls - step
                upper, lower, outer = inks[at], inks[at + 1], inks[beside]
                if upper == shown[at] and lower == shown[at + 1] and outer == edges[beside]:
                    continue
                sent += 1
                y = self._y + (at - first) * half
                key = upper << 17 | lower << 9 | outer << 1 | (width == 1)
                if canvas.dot > 1:
                    self._draw_coarse(upper, lower, falls, x, y, width)
                    continue
                if key != made[falls * 2]:
                    made[falls * 2] = key
                    made[falls * 2 + 1] = self._tile(upper, lower, outer, falls, width)
                canvas.put(x, y, width, half, made[falls * 2 + 1])  # type: ignore[arg-type]
            shown[first : first + step] = own
            edges[first - step : first] = before
        return sent > 0

    def forget(self) -> None:
        """The box has been painted black."""
        self._shown = bytearray(len(self.inks))
        self._edges = bytearray(len(self.inks))  # each column, as the next one's edge shows it

    def _tile(self, upper: int, lower: int, outer: int, falls: int, width: int) -> bytes:
        """The slant between the two `falls` to the right, or rises. `outer` lies to the left."""
        half = self._half
        left, right = (lower, upper) if falls else (upper, lower)
        slant, side = _line(upper, lower, _RIGHT if falls else _LEFT), _line(left, outer, _TOP)
        if half < 3:  # lines would take most of it
            slant, side = _body(upper), _body(left)
        bar = self._canvas.bar
        edge = bytes(bar(1, 1, side))
        if width == 1:
            return edge * half
        # Each row is a view of one long one, and starts two pixels from the last.
        row = bytes(bar(width, 1, _body(left))) + bar(2, 1, slant) + bar(width, 1, _body(right))
        starts = range(width * 2 + 2, 2, -4) if falls else range(6, width * 2 + 6, 4)
        return edge + edge.join([row[start : start + width * 2 - 2] for start in starts])

    def _draw_coarse(self, upper: int, lower: int, falls: int, x: int, y: int, width: int) -> None:
        """With no lines, where the canvas has only large dots."""
        dot = self._canvas.dot
        size = width // dot
        left, right = (lower, upper) if falls else (upper, lower)
        for n in range(size // 2):
            run = n * 2 + 1 if falls else size - 1 - n * 2
            row = [_body(left)] * run + [_body(right)] * (size - run)
            self._canvas.swatches(row, x, y + n * dot, dot)


def draw_solid(canvas: Canvas, box: Box, picture: str, pen: int) -> Iterator[None]:
    """From a card's picture, a share a frame: all in one pen, or with -1 in its shades."""
    layers = [layer.split("|") for layer in picture.split("/")]
    cubes = Cubes(canvas, box, len(layers[0][0]), len(layers[0]), len(layers))
    for z, rows in enumerate(layers):
        for b, row in enumerate(rows):
            for a, mark in enumerate(row):
                if mark != ".":
                    cubes.add(a, b, z, paint_of(ord(mark) - 65 if pen < 0 else pen))
        yield
    while cubes.show(TILES_A_FRAME):
        yield
