"""A menu of pictures, for those who cannot read yet. It runs down its columns."""

from __future__ import annotations

from ui.grid.shades import EMPTY, SHADES
from ui.kit import colors
from ui.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ui.kit.canvas import Box, Canvas

UNKNOWN = ".EEE.|E...E|...E.|..E..|.....|..E.."
ONWARD = "AA....|AAAA..|AAAAAA|AAAA..|AA...."
_ROWS_A_FRAME = 6


def draw_picture(canvas: Canvas, box: Box, picture: str, pen: int = -1) -> Iterator[None]:
    """A card's, on black and as large as fits. With a pen, only its outline, in that shade."""
    left, top, width, height = box
    if "/" in picture:
        layers = [layer.split("|") for layer in picture.split("/")]
        span = len(layers[0]) + len(layers[0][0])
        if min((width - 1) // span // 2, height // (span + len(layers) * 2)) >= canvas.dot:
            from ui.grid.cubes import draw_solid

            yield from draw_solid(canvas, box, picture, pen)
            return
        picture = "|".join([rows[len(rows) // 2] for rows in reversed(layers)])  # a cut through it
    dot = canvas.dot
    rows = [row[: width // dot] for row in picture.split("|")[: height // dot]]
    size = max(1, min(width // len(rows[0]), height // len(rows), canvas.gap * 4) // dot) * dot
    left = (left + (width - len(rows[0]) * size) // 2) // dot * dot
    top = (top + (height - len(rows) * size) // 2) // dot * dot
    inks = {}
    for mark in set(picture) - {"|", "."}:
        ink = SHADES[pen if pen >= 0 else EMPTY if mark == "-" else ord(mark) - 65]
        inks[mark] = (ink, ink - (ink >> 3 & 0x1F1F1F) * (size > 1))  # so that cells can be counted
    inks["."] = (colors.BLACK, colors.BLACK)
    for y, row in enumerate(rows):
        canvas.swatches([inks[m][x + y & 1] for x, m in enumerate(row)], left, top + y * size, size)
        if y % _ROWS_A_FRAME == _ROWS_A_FRAME - 1:
            yield


class Gallery(Menu):
    """A share of its page is drawn in each idle frame: all at once would delay the next press."""

    label_lines = 0  # under each picture
    pictures: list[str]

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        heading = self.heading
        canvas.write(heading, canvas.centred(heading), canvas.gap, colors.GOLD, colors.SKY)
        top = canvas.line + canvas.gap
        height = canvas.height - top - canvas.line * (1 if self.label_lines else 2) - canvas.gap
        count = len(self.items)
        self.columns = 3 if self.label_lines or count <= 6 else 4
        for name, _ in self.items * bool(self.label_lines):
            if max(map(canvas.font.measure, name.split())) > canvas.width // 3 - canvas.gap * 2:
                self.columns = 2
        rows = min((count - 1) // self.columns + 1, 3 - self.label_lines // 2)
        box = (canvas.gap, top, canvas.width - canvas.gap * 2, height)
        self.draw_panel(box, rows, (height - canvas.gap // 2) // rows)

    def spot(self, index: int) -> Box:
        x, y, width, _ = self.box
        width //= self.columns
        return (
            x + index // self.rows % self.columns * width,
            y + index % self.rows * self.step,
            width,
            self.step,
        )

    def draw_tile(self, index: int, box: Box) -> Iterator[None]:
        return draw_picture(self.canvas, box, self.pictures[index])

    def describe(self) -> Iterator[None]:
        """The chosen item, below the pictures."""
        yield
        Menu.moved(self)

    def draw_name(self, index: int, clear: int = 0) -> None:
        if index == self.selected:
            self.draw_cursor(colors.GOLD)

    def draw_cursor(self, color: int) -> None:
        x, y, width, height = self.spot(self.selected)
        for inset in range(self.canvas.gap // 2 if self.canvas.dot == 1 else 1):
            self.canvas.frame(x + inset, y + inset, width - inset * 2, height - inset * 2, color)

    def moved(self) -> None:
        self._describing: Iterable[None] = self.describe()

    def catch_up(self) -> bool:
        for _ in self._describing:
            return True
        for _ in self._painting:
            return True
        return False

    def turn_page(self) -> None:
        canvas = self.canvas
        x, y, width, height = self.box
        size = self.rows * self.columns
        page = self.selected // size
        pages = (len(self.items) - 1) // size + 1
        canvas.panel(x, y, width, height)
        if pages > 1:
            y += height - canvas.gap // 2
            canvas.fill(
                x + width * page // pages, y, width // pages, canvas.gap // 2, colors.CAPTION
            )
        self.stale = [self.selected]
        shown = range(page * size, min(page * size + size, len(self.items)))
        self._painting = self._paint([self.selected] + [n for n in shown if n != self.selected])

    def _paint(self, order: list[int]) -> Iterator[None]:
        canvas = self.canvas
        font = canvas.font
        for index in order:
            x, y, width, height = self.spot(index)
            height -= self.label_lines * font.height + canvas.gap * 2
            y += canvas.gap
            yield from self.draw_tile(index, (x + canvas.gap, y, width - canvas.gap * 2, height))
            yield
            lines = (
                canvas.wrap(self.items[index][0], width - canvas.gap) if self.label_lines else []
            )
            for n, line in enumerate(lines[: self.label_lines]):
                top = y + height + 1 + n * font.height
                canvas.write(line, canvas.centred(line, x + width // 2 + 1), top, colors.TEXT)
