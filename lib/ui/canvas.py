"""What every screen is painted with: the backdrop, panels, blocks and text."""

from __future__ import annotations

from hal import system
from hal.display import pixel, rgb565
from hal.font import Font, glyph_index
from ui import blocks, colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.handheld import Handheld

DATA = __file__.rsplit("/", 1)[0] + "/data/"

_DUSK_BANDS = 10
_STARS = b"\x0a\x16\xf1\x0b\x1c\x33\xe4\x48\x06\x62\xf8\x76\x14\x88\xd9\x1f\x32\x12\xea\x8f"


class Canvas:
    """Sizes follow the screen: `cell` is a well's cell, `gap` a margin, `line` a line of text,
    and `letter` the unit of a panel's width: 25 fit across.
    """

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self.display = display = handheld.display
        self.width = self.footer_width = display.width  # less while the frame meter shows
        self.height = display.height
        large = min(self.width, self.height) >= 200
        name = "large" if large else "small" if self.width >= 160 else "narrow"
        self.font = Font(DATA + name + ".font")
        self.letter = max(self.font.pitch, 5)
        self.cell = self.height // 21
        self.gap = 4 if large else 2
        self.line = self.font.height + self.gap

    def clear(self, stars: bool = True) -> None:
        """Start a screen: plain sky above, so that text can stand on it, and dusk below."""
        display = self.display
        display.new_screen()
        system.collect_garbage()  # now, while nobody would notice the pause
        band = self.height * 3 // 8 // _DUSK_BANDS
        horizon = self.height - band * _DUSK_BANDS
        display.fill(0, 0, self.width, horizon, colors.SKY)
        for n in range(_DUSK_BANDS):
            color = colors.mix(colors.SKY, colors.DUSK, (n + 1) * (n + 10) * 100 // 190)
            display.fill(0, horizon + n * band, self.width, band, color)
        for n in range(0, len(_STARS) if stars else 0, 2):
            x = _STARS[n] * self.width >> 8
            y = _STARS[n + 1] * self.height >> 8
            display.fill(x, y, self.gap // 2, self.gap // 2, colors.TEXT if n % 3 else colors.EDGE)

    def panel(self, x: int, y: int, width: int, height: int) -> None:
        """A black box, with a round-cornered edge just outside it."""
        fill = self.display.fill
        fill(x, y, width, height, colors.BLACK)
        fill(x, y - 1, width, 1, colors.EDGE)
        fill(x, y + height, width, 1, colors.EDGE)
        fill(x - 1, y, 1, height, colors.EDGE)
        fill(x + width, y, 1, height, colors.EDGE)

    def page(self, y: int, height: int) -> int:
        """A panel for paragraphs, which come broken into lines. Returns the x of their start."""
        width = min(self.width - self.gap * 4, self.letter * 28)
        self.panel((self.width - width) // 2, y, width, height)
        return (self.width - width) // 2 + self.gap * 2

    def frame(self, x: int, y: int, width: int, height: int, color: int) -> None:
        """A line just inside a box."""
        line = memoryview(pixel(color) * max(width, height))
        for far in (0, 1):
            self.display.blit(x, y + far * (height - 1), width, 1, line[: width * 2])
            self.display.blit(x + far * (width - 1), y, 1, height, line[: height * 2])

    def centred(self, text: str, middle: int | None = None) -> int:
        """The x at which `text` is centred on `middle`, or on the screen."""
        return (self.width // 2 if middle is None else middle) - self.font.measure(text) // 2

    def write(self, text: str, x: int, y: int, ink: int, paper: int = colors.BLACK) -> None:
        """Direct text: half a label's time and none of its memory. It may have lines."""
        font = self.font
        widths = font.widths
        ink = rgb565(ink)
        paper = rgb565(paper)
        places = [0] * len(text)
        left = x
        for n, character in enumerate(text):
            places[n] = y << 10 | left
            left += widths[glyph_index(ord(character))] + 1
            if character == "\n":
                left = x
                y += self.line
        # Each character is made once and sent wherever it stands; keeping them all takes 6 KB.
        for first, character in enumerate(text):
            if character > " " and text.find(character) == first:
                pixels = font.render(character, ink, paper)
                width = len(pixels) // 2 // font.height
                while first >= 0:
                    place = places[first]
                    self.display.blit(place & 1023, place >> 10, width, font.height, pixels)
                    first = text.find(character, first + 1)

    def picture(self, rows: list[str], x: int, y: int, size: int) -> None:
        """Blocks from rows of piece letters; `#` is stone, and a small letter is a ghost."""
        tiles = {}
        for row in rows:
            for column, mark in enumerate(row):
                if mark != ".":
                    if mark not in tiles:
                        style = blocks.ghost if mark.islower() else blocks.block
                        tiles[mark] = style(size, colors.PIECES.get(mark.upper(), colors.STONE))
                    self.display.blit(x + column * size, y, size, size, tiles[mark])
            y += size

    def heading(self, text: str) -> int:
        """A screen's name between two pieces. Returns the y below it."""
        size = self.font.capital // 2 + 1
        x = self.centred(text)
        y = self.gap * 2
        self.write(text, x, y, colors.GOLD, colors.SKY)
        self.picture([".SS", "SS."], x - size * 4 - 1, y - 1, size)
        self.picture(["ZZ.", ".ZZ"], self.width - x + size, y - 1, size)
        return y + self.line + self.gap

    def banner(self, text: str) -> None:
        """A notice that covers a menu: quicker than a screen of its own."""
        self.notice(text, self.height // 4, self.letter * 25, self.height // 2)

    def notice(self, text: str, y: int, width: int, height: int) -> None:
        self.panel((self.width - width) // 2, y, width, height)
        self.write(text, self.centred(text), y + (height - self.font.capital) // 2, colors.GOLD)

    def footer(self, text: str, ink: int = colors.CAPTION) -> int:
        """A bar that says what the buttons do. Returns the y of its top."""
        top = self.height - self.line
        text = self._handheld.name_buttons(text)
        if self.footer_width < self.width:
            text = self.font.clipped(text, self.footer_width - self.gap * 4)
        self.display.fill(0, top, self.footer_width, self.line, colors.BLACK)
        self.write(text, self.gap * 2, top + self.gap, ink)
        return top
