"""Our own font, as direct pixels. Some firmware has no `terminalio` font."""

from __future__ import annotations

from struct import pack_into

GLYPHS = 95  # ASCII from the space to the tilde
_ROW_BYTES = 16  # a row is always packed as eight pixels; the next one overwrites the spare ones


def glyph_index(code: int) -> int:
    return (code if 32 <= code < 32 + GLYPHS else ord("?")) - 32


def codes_of(text: str) -> bytes:
    """One for each character. Going through a string, a board looks each up among all its names."""
    codes = text.encode()
    return codes if len(codes) == len(text) else bytes([min(ord(c), 255) for c in text])


class Font:
    """A proportional font from a file that `sim/generate/tables.py` describes and writes.

    `pitch` is the room for a digit or a capital; `capital` is the height of a capital.
    Colours are RGB565, and the pixels that it returns are valid until the next call.
    """

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as file:
            self.widest, self.height, self.capital = file.read(3)
            self.widths = file.read(GLYPHS)
            self._rows = memoryview(file.read(GLYPHS * self.height))
        self.pitch = self.widths[glyph_index(ord("A"))] + 1
        self._pixels = memoryview(bytearray(_ROW_BYTES * self.height))
        self._stamp = self._pixels[: 2 * self.pitch * self.capital]
        self._pen = [0, 0]
        self._nibbles = [bytearray(8) for _ in range(16)]  # four pixels, for each four bits
        self._ink = self._paper = 0

    def measure(self, text: str) -> int:
        """The width in pixels, with the gap after the last character."""
        width = len(text)
        for code in codes_of(text):
            width += self.widths[glyph_index(code)]
        return width

    def clipped(self, text: str, width: int) -> str:
        """As much as fits in so many pixels."""
        if self.measure(text) <= width + 1:
            return text
        text = text[: width // 2]
        while text and self.measure(text + "~") > width + 1:
            text = text[:-1]
        return text + "~"

    def stamp(self, code: int, ink: int, paper: int) -> memoryview:
        """A character centred in `pitch` by `capital` pixels. Allocates nothing."""
        index = glyph_index(code)
        indent = max(0, self.pitch - self.widths[index]) // 2
        pen = self._pen
        pen[0] = paper
        pen[1] = ink
        index *= self.height
        for row in range(self.capital):
            b = self._rows[index + row] >> indent
            # Unrolled: a loop over the pixels takes twice as long.
            pack_into(
                ">8H", self._pixels, row * self.pitch * 2,
                pen[b >> 7], pen[b >> 6 & 1], pen[b >> 5 & 1], pen[b >> 4 & 1],
                pen[b >> 3 & 1], pen[b >> 2 & 1], pen[b >> 1 & 1], pen[b & 1],
            )  # fmt: skip
        return self._stamp

    def render(self, code: int, ink: int, paper: int) -> memoryview:
        """A character as wide as it measures, and `height` high. Quick while the colours stay."""
        nibbles = self._nibbles
        if ink != self._ink or paper != self._paper:
            self._ink = ink
            self._paper = paper
            pen = (paper, ink)
            for b in range(16):
                pack_into(
                    ">4H", nibbles[b], 0, pen[b >> 3], pen[b >> 2 & 1], pen[b >> 1 & 1], pen[b & 1]
                )
        index = glyph_index(code)
        step = self.widths[index] * 2 + 2
        pixels = self._pixels
        at = 0
        for b in self._rows[index * self.height : (index + 1) * self.height]:
            pack_into("8s8s", pixels, at, nibbles[b >> 4], nibbles[b & 15])
            at += step
        return pixels[:at]
