"""The canvas of a display: it sends pixels to its bus. The window shows a simulated display."""

from __future__ import annotations

from hal.display import CellGrid, pixel, rgb565
from hal.font import Font, codes_of, glyph_index
from ui.kit import colors
from ui.kit.canvas import Canvas
from ui.kit.data import DATA
from ui.kit.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hal import labels
    from hal.display import Display
    from ui.kit.canvas import Cells, Labels, Tile
    from ui.kit.plain_labels import PlainLabels

_LINE_FEED = 10
_SPACE = 32
_ZERO = 48


def open_canvas(display: Display, buttons: dict[str, str]) -> Canvas:
    return PixelCanvas(display, buttons)


class PixelCanvas(Canvas):
    _labels: labels.LabelGroup | PlainLabels | None = None
    _digits: Sequence[Tile] = ()

    def __init__(self, display: Display, buttons: dict[str, str]) -> None:
        width, height = display.width, display.height
        name = "large" if min(width, height) >= 200 else "small" if width >= 160 else "narrow"
        super().__init__(width, height, Font(DATA + name + ".font"), buttons)
        Font.__init__ = None  # type: ignore[assignment, method-assign] # as in `App`
        self._display = display
        # The display's own, to spare a call for each cell.
        self.fill = display.fill  # type: ignore[method-assign]
        self.keep = display.keep  # type: ignore[method-assign]
        self.put = display.blit  # type: ignore[method-assign, assignment]
        self.drop_paints()

    def new_screen(self) -> None:
        self._display.new_screen()
        self._digits = ()
        self.drop_paints()
        if self._labels:
            self._labels.forget()

    def drop_paints(self) -> None:
        self.tile = Painter().paint  # type: ignore[method-assign]

    def frame(self, x: int, y: int, width: int, height: int, color: int) -> None:
        line = memoryview(pixel(color) * max(width, height))
        for far in (0, 1):
            self.put(x, y + far * (height - 1), width, 1, line[: width * 2])
            self.put(x + far * (width - 1), y, 1, height, line[: height * 2])

    def panel(self, x: int, y: int, width: int, height: int) -> None:
        fill = self.fill
        fill(x, y, width, height, colors.BLACK)
        fill(x, y - 1, width, 1, colors.EDGE)
        fill(x, y + height, width, 1, colors.EDGE)
        fill(x - 1, y, 1, height, colors.EDGE)
        fill(x + width, y, 1, height, colors.EDGE)

    def write(self, text: str, x: int, y: int, ink: int, paper: int = 0) -> None:
        font = self.font
        widths = font.widths
        ink = rgb565(ink)
        paper = rgb565(paper)
        codes = codes_of(text)
        places = [0] * len(codes)
        left = x
        for n, code in enumerate(codes):
            places[n] = y << 10 | left
            left += widths[glyph_index(code)] + 1
            if code == _LINE_FEED:
                left = x
                y += self.line
        # Each character is made once and sent wherever it stands; keeping them all takes 6 KB.
        for first, code in enumerate(codes):
            letter = codes[first : first + 1]
            if code > _SPACE and codes.find(letter) == first:
                pixels = font.render(code, ink, paper)
                width = len(pixels) // 2 // font.height
                while first >= 0:
                    self.put(places[first] & 1023, places[first] >> 10, width, font.height, pixels)
                    first = codes.find(letter, first + 1)

    def stamp(self, code: int, x: int, y: int, ink: int, paper: int) -> None:
        font = self.font
        if self._digits and ink == colors.WHITE and _ZERO <= code < _ZERO + 10:
            pixels = self._digits[code - _ZERO]
        else:
            pixels = font.stamp(code, rgb565(ink), rgb565(paper))
        self.put(x, y, font.pitch, font.capital, pixels)

    def keep_digits(self) -> None:
        self._digits = [self.keep(self.font.stamp(_ZERO + n, 0xFFFF, 0)) for n in range(10)]

    def icon(self, icon: bytes, x: int, y: int, dot: int, ink: int, paper: int = 0) -> None:
        for row in icon:
            self.swatches([ink if row << n & 64 else paper for n in range(7)], x, y, dot)
            y += dot

    def swatches(self, row: Sequence[int], x: int, y: int, size: int) -> None:
        runs = {}
        for color in set(row):
            runs[color] = pixel(color) * size
        self.put(x, y, len(row) * size, size, b"".join([runs[color] for color in row]) * size)

    def bar(self, width: int, height: int, color: int, foot: int = 0, rows: int = 0) -> Tile:
        return pixel(color) * (width * (height - rows)) + pixel(foot) * (width * rows)

    def cells(
        self, corner: tuple[int, int], shape: tuple[int, int], size: int, tiles: Sequence[Tile]
    ) -> Cells:
        return CellGrid(self._display, corner, shape, size, tiles)

    def labels(self) -> Labels:
        """The first call imports `adafruit_display_text`, which only the shell has room for."""
        if not self._labels:
            try:
                from hal.labels import LabelGroup

                self._labels = LabelGroup(self._display, self.font)
            except ImportError:  # the smallest drives have no room for it
                from ui.kit.plain_labels import PlainLabels

                self._labels = PlainLabels(self)
        return self._labels
