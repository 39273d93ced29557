"""Paints the pixels of one cell, in any look and at any size."""

from __future__ import annotations

from struct import pack_into

from hal.display import rgb565
from ui.kit import looks
from ui.kit.colors import BLACK, GRID, PAPER, PENCIL, RED, RULING, WHITE, mix

# Four rows of four bits each. The first seven are a bar, a ring, a dot, /, \, a post and corners.
_PATTERNS = (
    b"\x0f\xf0\x69\x96\x06\x60\x12\x48\x84\x21\x66\x66\x90\x09\xf0\x0f\x99\x99"
    b"\x96\x69\x6f\xf6\xf9\x9f\xcc\x33\xf6\x66\x88\x8f\x8c\xef\xa5\xa5\x99\x9f"
)
_ASH = 0xC8B8C0
_FINE = 8  # pixels: a smaller block has no room for a glint or a shaded edge
_BOLD = 16  # a joined cell this large gets edges of two pixels


def inks(look: int) -> tuple[int, int, int, int, int]:
    """Its body, its lit edge, its shaded edge, the line outside that, and its marks."""
    style = look & looks.STYLE
    color = look & looks.COLOR
    if style == looks.EMPTY:
        return (color, color, color) + ((RULING, PENCIL) if color else (GRID, WHITE))
    if style == looks.GHOST:
        rim = mix(color, BLACK, 25)
        return mix(color, BLACK, 84), rim, rim, GRID, WHITE
    if style == looks.SKETCH:
        rim = mix(color, BLACK, 30)
        return mix(color, PAPER, 72), rim, rim, RULING, PENCIL
    if style == looks.HELD:
        return mix(color, WHITE, 30), WHITE, WHITE, WHITE, BLACK
    dark = mix(color, BLACK, 66)
    if style == looks.BLOCKED:
        return mix(color, _ASH, 62), RED, RED, RED, BLACK
    if style == looks.GUIDE:
        return mix(color, BLACK, 74), color, color, color, WHITE
    if style == looks.JOINED:
        return color, mix(color, WHITE, 50), dark, dark, BLACK
    if style == looks.FLAT or style == looks.GROUND:
        return color, color, color, dark if style else color, WHITE
    shade = mix(color, BLACK, 28) if style == looks.BLOCK else color
    return color, mix(color, WHITE, 45), shade, dark, WHITE


def _pixels_of(colors: tuple[int, ...]) -> bytes:
    """A pixel of each ink, and one of the line between two cells of a piece."""
    pixels = bytearray(12)
    for n, color in enumerate(colors + (mix(colors[0], BLACK, 12),)):
        pack_into(">H", pixels, n * 2, rgb565(color))
    return bytes(pixels)


class Painter:
    """Packs rows into one buffer. Joining bytes would make 6 KB of garbage a cell."""

    def __init__(self) -> None:
        self._size = self._look = self._detail = self._edge = -1
        self._mixed: dict[int, bytes] = {}  # mixing takes longer than painting

    def paint(self, size: int, look: int, detail: int = 0) -> bytearray:
        """Valid until the next call."""
        if size != self._size:
            self._size = size
            self._pixels = bytearray(size * size * 2)
            self._parts = [bytearray(size * 2) for _ in range(4)]
            self._look = self._edge = -1
        if look != self._look:
            if look not in self._mixed:  # from here, since a board's stack is small
                self._mixed[look] = _pixels_of(inks(look))
            self._take(look)
        elif detail == self._detail:
            return self._pixels
        self._detail = detail
        body, light, shade, dark, seam = self._lines
        if size < 3:
            pack_into("8s" if size > 1 else "2s", self._pixels, 0, body * 2)
            return self._pixels
        top, middle, above_bottom, bottom = self._parts
        row = self._row_format
        left = body if detail & looks.TO_LEFT else light
        inner = body if detail & looks.TO_RIGHT else shade
        right = seam if detail & looks.TO_RIGHT else dark
        pack_into(row, middle, 0, left, body, inner, right)
        if detail & looks.TO_TOP:
            top[:] = middle
        elif detail & looks.TO_RIGHT:
            top[:] = light
        else:
            pack_into(row, top, 0, light, light, light if shade == body else shade, right)
        if detail & looks.TO_BOTTOM or shade == body:
            above_bottom[:] = middle
        else:
            pack_into(row, above_bottom, 0, shade, shade, shade, dark)
        if detail & looks.TO_BOTTOM:
            pack_into(row, bottom, 0, left, seam, inner, right)
        else:
            bottom[:] = dark
        pack_into(self._format, self._pixels, 0, *self._rows)
        if detail >= looks.DOT or look & looks.STYLE == looks.BLOCK:
            self._add_marks(look, detail)
        return self._pixels

    def _take(self, look: int) -> None:
        size = self._size
        style = look & looks.STYLE
        pixels = self._mixed[look]
        edge = 2 if style >= looks.JOINED and size >= _BOLD else 1
        is_thin = edge == 1 and (style >= looks.JOINED or (style == looks.BLOCK and size < _FINE))
        body = pixels[:2] * size
        shade = body if is_thin else pixels[4:6] * size
        seam = pixels[10:] * size if size > 6 else body
        self._look = look
        self._lines = (body, pixels[2:4] * size, shade, pixels[6:8] * size, seam)
        if edge != self._edge:
            self._edge = edge
            top, middle, above_bottom, bottom = self._parts
            self._rows = [top] * edge + [middle] * (size - edge - 2) + [above_bottom, bottom]
            self._format = "%ds" % (size * 2) * size
            self._row_format = "%ds%ds2s2s" % (edge * 2, (size - edge - 2) * 2)

    def _add_marks(self, look: int, detail: int) -> None:
        size = self._size
        ink = self._mixed[look][8:10]
        if detail >= looks.PATTERN:
            at = detail // looks.PATTERN * 2 - 2
            pattern = _PATTERNS[at] << 8 | _PATTERNS[at + 1]
            is_dark = (look >> 16 & 255) * 3 + (look >> 8 & 255) * 6 + (look & 255) < 1250
            color = mix(look & looks.COLOR, WHITE if is_dark else BLACK, 70)
            ink = rgb565(color).to_bytes(2, "big")
            dot = 1 if size < 10 else 2
            corner = (size - dot * 4) // 2
            for n in range(16 * dot if size > 5 else 0):
                if pattern << n // dot & 0x8000:
                    self._run(
                        corner + n // dot % 4 * dot,
                        corner + n // dot // 4 * dot + n % dot,
                        dot,
                        ink,
                    )
        elif detail & looks.CROSS:
            for y in range(size // 4, size - size // 4):
                self._run(y, y, 1, ink)
                self._run(size - 1 - y, y, 1, ink)
        elif detail & looks.DOT:
            side = size - (look < looks.GROUND)  # a well's cell ends in its grid line
            rim = (side + 1) // 3 if side < size else size // 3
            for y in range(rim, side - rim):
                start = rim + (side - rim * 2 > 3 and y in (rim, side - rim - 1))  # round it off
                self._run(start, y, side - start * 2, ink)
        else:
            self._run(0, 0, 1, ink)
            if size >= _FINE:
                self._run(2, 2, 2, ink)
                self._run(2, 3, 1, ink)

    def _run(self, x: int, y: int, length: int, ink: bytes) -> None:
        at = (y * self._size + x) * 2
        self._pixels[at : at + length * 2] = ink * length
