"""What every screen is painted with. `pixel_canvas` implements it for a display.

Places are in pixels, and colours are 0xRRGGBB.
"""

from __future__ import annotations

from ui.kit import colors, looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from hal.font import Font

    Box = tuple[int, int, int, int]  # x, y, width, height
    Tile = bytes | bytearray | memoryview  # only the canvas that made it can read it

    class Cells(Protocol):
        """A grid of tiles that draws only what changed. Cell n is in row n // columns."""

        shown: bytearray

        def put(self, index: int, tile: int) -> None: ...
        def forget(self, first: int, count: int) -> None: ...

    class Labels(Protocol):
        """Numbered texts on black, each of which can be changed."""

        def clear(self) -> None: ...
        def put(self, slot: int, text: str, x: int, y: int, color: int) -> None: ...
        def show(self) -> None: ...


# Icons: seven rows of seven bits.
STAR = b"\x08\x08\x7f\x3e\x1c\x36\x22"
TICK = b"\x01\x03\x06\x4c\x78\x30\x00"
BULB = b"\x1c\x3e\x3e\x1c\x1c\x00\x1c"
HALF = b"\x7f\x71\x71\x71\x71\x71\x7f"
DISK = b"\x63\x63\x7f\x41\x41\x41\x7f"

_DUSK_BANDS = 10
_STARS = b"\x0a\x16\xf1\x0b\x1c\x33\xe4\x48\x06\x62\xf8\x76\x14\x88\xd9\x1f\x32\x12\xea\x8f"


class Canvas:
    """Sizes follow the screen: `cell` is a well's cell, `gap` a margin, `line` a line of text,
    `leading` the room between a menu's lines, and `letter` the unit of a panel's width: 25 fit
    across. `buttons` gives what is printed on a button, where that is not its name.
    """

    dot = 1  # the side of the smallest square that it can show
    is_patterned = False  # whether pieces are to differ in more than colour

    def __init__(self, width: int, height: int, font: Font, buttons: dict[str, str]) -> None:
        self.width = self.footer_width = width  # less while the frame meter shows
        self.height = height
        self.font = font
        self._buttons = buttons
        self.letter = max(font.pitch, 5)
        self.cell = height // 21
        self.gap = self.leading = 4 if min(width, height) >= 200 else 2
        self.line = font.height + self.gap
        self.dusk = colors.DUSK

    if TYPE_CHECKING:  # what each kind of canvas implements

        def new_screen(self) -> None:
            """Everything is about to be painted over, and kept tiles are no longer needed."""

        def drop_paints(self) -> None:
            """No more tiles will be made for a while."""

        def keep_digits(self) -> None:
            """Until a new screen or a save, stamp white digits on black in a third of the time."""

        def fill(self, x: int, y: int, width: int, height: int, color: int) -> None: ...

        def frame(self, x: int, y: int, width: int, height: int, color: int) -> None:
            """A line just inside a box."""

        def panel(self, x: int, y: int, width: int, height: int) -> None:
            """A black box, with a round-cornered edge just outside it."""

        def write(self, text: str, x: int, y: int, ink: int, paper: int = 0) -> None:
            """It may have several lines."""

        def stamp(self, code: int, x: int, y: int, ink: int, paper: int) -> None:
            """One character, in the font's `pitch` by `capital`. Allocates nothing."""

        def icon(self, icon: bytes, x: int, y: int, dot: int, ink: int, paper: int = 0) -> None:
            """Seven by seven dots of this size."""

        def swatches(self, row: Sequence[int], x: int, y: int, size: int) -> None:
            """Squares of these colours, side by side."""

        def tile(self, size: int, look: int, detail: int = 0) -> Tile:
            """A cell, as `looks` describes it. Valid until the next call."""

        def bar(self, width: int, height: int, color: int, foot: int = 0, rows: int = 0) -> Tile:
            """A tile of one colour, whose last `rows` have another."""

        def keep(self, tile: Tile) -> Tile:
            """A copy that lasts until a new screen or a save."""

        def put(self, x: int, y: int, width: int, height: int, tile: Tile) -> None:
            """Allocates nothing."""

        def cells(
            self, corner: tuple[int, int], shape: tuple[int, int], size: int, tiles: Sequence[Tile]
        ) -> Cells:
            """`shape` is its columns and rows."""

        def labels(self) -> Labels: ...

    def fit(self, box: Box, columns: int, rows: int, size: int) -> tuple[int, int, int]:
        """The corner and cell size of a grid in the middle of a box, for cells of about `size`."""
        return box[0] + (box[2] - columns * size) // 2, box[1] + (box[3] - rows * size) // 2, size

    def clear(self, stars: bool = True) -> None:
        """Start a screen: plain sky above, so that text can stand on it, and dusk below."""
        self.new_screen()
        band = self.height * 3 // 8 // _DUSK_BANDS
        horizon = self.height - band * _DUSK_BANDS
        self.fill(0, 0, self.width, horizon, colors.SKY)
        for n in range(_DUSK_BANDS):
            color = colors.mix(colors.SKY, self.dusk, (n + 1) * (n + 10) * 100 // 190)
            self.fill(0, horizon + n * band, self.width, band, color)
        size = self.gap // 2
        for n in range(0, len(_STARS) if stars else 0, 2):
            x = _STARS[n] * self.width >> 8
            y = _STARS[n + 1] * self.height >> 8
            self.fill(x, y, size, size, colors.TEXT if n % 3 else colors.EDGE)

    def page_width(self) -> int:
        """The room for a line of a paragraph."""
        return min(self.width - self.gap * 4, self.letter * 28) - self.gap * 3

    def page(self, y: int, height: int) -> int:
        """A panel for paragraphs. Returns the x of their start."""
        width = self.page_width() + self.gap * 3
        self.panel((self.width - width) // 2, y, width, height)
        return (self.width - width) // 2 + self.gap * 2

    def wrap(self, text: str, width: int) -> list[str]:
        """Its lines, broken where they are too long."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split():
                if line and self.font.measure(line + word) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += self.font.clipped(word, width) + " "
            lines.append(line.rstrip())
        return lines

    def centred(self, text: str, middle: int | None = None) -> int:
        """The x at which `text` is centred on `middle`, or on the screen."""
        return (self.width // 2 if middle is None else middle) - self.font.measure(text) // 2

    def name_buttons(self, text: str) -> str:
        """Replace `{A}`, `{B}`, `{Start}` and `{Select}` by what is printed on them."""
        for name in ("A", "B", "Start", "Select"):
            text = text.replace("{" + name + "}", self._buttons.get(name, name))
        return text

    def picture(self, rows: list[str], x: int, y: int, size: int) -> int:
        """Blocks from rows of piece letters; `#` is stone, and a small letter is a ghost.

        Returns the y below it.
        """
        for mark in sorted(set("".join(rows)) - {"."}):
            style = looks.GHOST if mark.islower() else looks.BLOCK
            tile = self.tile(size, style | colors.PIECES.get(mark.upper(), colors.STONE))
            for n, row in enumerate(rows):
                column = row.find(mark)
                while column >= 0:
                    self.put(x + column * size, y + n * size, size, size, tile)
                    column = row.find(mark, column + 1)
        return y + len(rows) * size

    def heading(self, text: str) -> int:
        """A screen's name between two pieces. Returns the y below it."""
        size = self.font.capital // 2 + 1
        text = self.font.clipped(text, self.width - size * 8 - 4)
        x = self.centred(text)
        y = self.gap * 2
        self.write(text, x, y, colors.GOLD, colors.SKY)
        self.picture([".SS", "SS."], x - size * 4 - 1, y - 1, size)
        self.picture(["ZZ.", ".ZZ"], self.width - x + size, y - 1, size)
        return y + self.line + self.gap

    def notice(self, text: str, y: int, width: int, height: int, span: int = 0) -> None:
        """In the middle of the screen, or of so many pixels from its left."""
        span = span or self.width
        self.panel((span - width) // 2, y, width, height)
        y += (height - self.font.capital) // 2
        self.write(text, self.centred(text, span // 2), y, colors.GOLD)

    def footer(self, text: str, ink: int = colors.CAPTION) -> int:
        """A bar that says what the buttons do. Returns the y of its top."""
        top = self.height - self.line
        text = self.font.clipped(self.name_buttons(text), self.footer_width - self.gap * 2)
        self.fill(0, top, self.footer_width, self.line, colors.BLACK)
        self.write(text, self.gap * 2, top + self.gap, ink)
        return top
