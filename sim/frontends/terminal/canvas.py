"""The canvas of a terminal: what the screens paint becomes a scene, not pixels."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hal.font import GLYPHS, Font, glyph_index
from ui.kit import colors
from ui.kit.canvas import BULB, HALF, STAR, TICK, Canvas
from ui.kit.plain_labels import PlainLabels

from .scene import COLUMN, HEIGHT, PITCH, ROW, WIDTH, Box, Look, Scene
from .tiles import bar_tile, cell_tile, read_tile

if TYPE_CHECKING:
    from ui.kit.canvas import Cells, Labels, Tile

_KEY_NAMES = {"Start": "Enter", "Select": "C"}
_SIGNS = {STAR: "★", TICK: "✓", HALF: "◧"}
_ICON_DOTS = 7
_LARGEST_CELL = 4 * COLUMN
_LONGEST_PIECE = 5
_PAGE_COLUMNS = 38
_DUSK_OF_256 = 0xAF005F  # the usual one would pass through browns
_NOT_DRAWN = b"\xff"


class _ColumnFont(Font):
    """Only the metrics: every letter is a column wide."""

    def __init__(self) -> None:
        self.widths = bytes([COLUMN - 1]) * GLYPHS
        self.height, self.capital, self.pitch = ROW - 1, ROW - 2, PITCH


class TerminalCanvas(Canvas):
    """Without `half_rows`, cells take whole rows if they can. The terminal has so many colours."""

    dot = COLUMN

    def __init__(self, scene: Scene, half_rows: bool, color_count: int) -> None:
        super().__init__(WIDTH, HEIGHT, _ColumnFont(), _KEY_NAMES)
        self._scene = scene
        self._half_rows = half_rows
        self._has_tints = color_count >= 256
        self.cell = self.line = ROW
        self.gap = COLUMN - 1  # a tray's cells are at least one more
        self.leading = 0
        if color_count <= 256:
            self.dusk = _DUSK_OF_256 if self._has_tints else colors.SKY

    def new_screen(self) -> None:
        self._scene.clear()

    def drop_paints(self) -> None:
        """It keeps none."""

    def keep_digits(self) -> None:
        """They are letters, like any other."""

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        self._scene.fill(Box(x, y, width, height), color)

    def frame(self, x: int, y: int, width: int, height: int, color: int) -> None:
        self._scene.frame(Box(x, y, width, height), color)

    def panel(self, x: int, y: int, width: int, height: int) -> None:
        self._scene.panel(Box(x, y, width, height), colors.EDGE)

    def write(self, text: str, x: int, y: int, ink: int, paper: int = 0) -> None:
        for row, line in enumerate(text.split("\n")):
            self._letters("".join(_printable(ord(c)) for c in line), x, y + row * ROW, ink, paper)

    def stamp(self, code: int, x: int, y: int, ink: int, paper: int) -> None:
        self._scene.letter(Box(x, y, PITCH, self.font.capital), _printable(code), ink, paper)

    def icon(self, icon: bytes, x: int, y: int, dot: int, ink: int, paper: int = 0) -> None:
        """Its dots are too fine to draw, so a sign or a word stands for it."""
        if icon != BULB:  # it is in a line of text, and keeps a column from the edge
            self._letters(_SIGNS.get(icon, "▪"), max(COLUMN, x - COLUMN), y, ink, paper)
            return
        side = _ICON_DOTS * dot
        panel = self._scene.panel_at(Box(x, y, side, side))
        word = "?" if panel and panel.box.width < 4 * COLUMN else "Hint"
        x += (side - self.font.measure(word)) // 2
        self._letters(word, x, y + (side - self.font.capital + 1) // 2, ink, paper)

    def swatches(self, row: Sequence[int], x: int, y: int, size: int) -> None:
        self._scene.strip(Box(x, y, len(row) * size, size), row)

    def tile(self, size: int, look: int, detail: int = 0) -> Tile:
        return cell_tile(look, detail)

    def bar(self, width: int, height: int, color: int, foot: int = 0, rows: int = 0) -> Tile:
        return bar_tile(foot if rows * 2 > height else color)

    def keep(self, tile: Tile) -> Tile:
        return tile

    def put(self, x: int, y: int, width: int, height: int, tile: Tile) -> None:
        _put(self._scene, Box(x, y, width, height), tile)

    def cells(
        self, corner: tuple[int, int], shape: tuple[int, int], size: int, tiles: Sequence[Tile]
    ) -> Cells:
        return _Cells(self._scene, corner, shape, size, tiles)

    def labels(self) -> Labels:
        return PlainLabels(self)

    def fit(
        self, box: tuple[int, int, int, int], columns: int, rows: int, size: int
    ) -> tuple[int, int, int]:
        if not self._has_tints and self._scene.ground(Box(*box)) == colors.PAPER:
            size = min(size, ROW)  # a larger cell's ruling and ghost are only tints
        # A cell that is one pixel short of the next size can use the panel's margins.
        larger = self._whole_cell(size + 1)
        sides = zip((columns, rows), box[2:], strict=True)
        fits = all(max(cells, _LONGEST_PIECE) * larger <= room for cells, room in sides)
        x, y, size = super().fit(box, columns, rows, larger if fits else self._whole_cell(size))
        return round(x / COLUMN) * COLUMN, y - y % ROW, size

    def page_width(self) -> int:
        return _PAGE_COLUMNS * COLUMN

    def page(self, y: int, height: int) -> int:
        """With two columns on either side of the text."""
        left = (WIDTH - self.page_width()) // 2
        self.panel(left - 2 * COLUMN, y, self.page_width() + 4 * COLUMN, height)
        return left

    def picture(self, rows: list[str], x: int, y: int, size: int) -> int:
        fitted = max(1, round(size / COLUMN)) * COLUMN
        x -= len(rows[0]) * (fitted - size) // 2
        bottom = super().picture(rows, x, (y + ROW // 2) // ROW * ROW, fitted)
        return bottom - 1  # so that what is centred below it rounds up the screen

    def heading(self, text: str) -> int:
        on_columns = f" {text}".ljust(len(text) + 2 + len(text) % 2)
        return super().heading(on_columns) + ROW  # a row for the edge of a panel

    def _letters(self, text: str, x: int, y: int, ink: int, paper: int) -> None:
        for place, character in enumerate(text):
            if character != " ":
                box = Box(x + place * COLUMN, y, COLUMN, self.font.height)
                self._scene.letter(box, character, ink, paper)

    def _whole_cell(self, size: int) -> int:
        """The largest cell up to that size that is a whole number of half characters."""
        step = COLUMN if self._half_rows or size < ROW else ROW
        return max(COLUMN, min(size // step * step, _LARGEST_CELL))


class _Cells:
    def __init__(
        self,
        scene: Scene,
        corner: tuple[int, int],
        shape: tuple[int, int],
        size: int,
        tiles: Sequence[Tile],
    ) -> None:
        self._scene = scene
        self._tiles = tiles
        self._whole = Box(*corner, shape[0] * size, shape[1] * size)
        self._boxes = [
            Box(corner[0] + column * size, corner[1] + row * size, size, size)
            for row in range(shape[1])
            for column in range(shape[0])
        ]
        self.shown = bytearray(_NOT_DRAWN * len(self._boxes))

    def put(self, index: int, tile: int) -> None:
        if self.shown[index] != tile:
            self.shown[index] = tile
            self._scene.remove_notices(self._boxes[index], self._whole)
            _put(self._scene, self._boxes[index], self._tiles[tile])

    def forget(self, first: int, count: int) -> None:
        self.shown[first : first + count] = _NOT_DRAWN * count


def _printable(code: int) -> str:
    """As on a board. A player's own text must not steer the terminal."""
    return chr(ord(" ") + glyph_index(code)).replace("`", "v")  # the fonts draw it as an arrow


def _put(scene: Scene, box: Box, tile: Tile) -> None:
    meaning = read_tile(bytes(tile))
    if isinstance(meaning, Look):
        scene.tile(box, meaning)
    else:
        scene.fill(box, meaning)
