"""The screen: ready-made pixels go straight to its bus.

Pixels are big-endian RGB565. Through displayio a cell would cost five times as much, and
every cell between two changed ones would be repainted too.
"""

from __future__ import annotations

from struct import pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from _typeshed import ReadableBuffer

_COLUMNS = 0x2A
_ROWS = 0x2B
_PIXELS = 0x2C


def rgb565(color: int) -> int:
    """From 0xRRGGBB."""
    return color >> 8 & 0xF800 | color >> 5 & 0x07E0 | color >> 3 & 0x001F


def pixel(color: int) -> bytes:
    return rgb565(color).to_bytes(2, "big")


def _spans(start: int, size: int, count: int) -> list[memoryview]:
    """Each tile's first and last pixel. Views of one array take half the heap of as many bytes."""
    words = memoryview(bytearray(4 * count))
    spans = []
    for n in range(count):
        pack_into(">HH", words, 4 * n, start + n * size, start + n * size + size - 1)
        spans.append(words[4 * n : 4 * n + 4])
    return spans


class Display:
    """`offset` is where the glass begins in its controller's memory. `device` is the firmware's."""

    def __init__(self, display: Any, offset: tuple[int, int], scratch: bytearray) -> None:
        self.device = display
        self._left, self._top = offset
        display.auto_refresh = False
        self.width: int = display.width
        self.height: int = display.height
        self.send: Callable[[int, ReadableBuffer], None] = display.bus.send
        self._window = bytearray(4)
        self._paint = self._scratch = memoryview(scratch)
        self.can_dim = True

    def new_screen(self) -> None:
        """Forget the kept tiles."""
        self._paint = self._scratch

    def keep(self, tile: bytes | bytearray | memoryview) -> bytes | memoryview:
        """Copy a tile, off the heap if there is room: it lasts until a new screen, or a save."""
        if len(self._paint) - len(tile) < self.width * 2:  # a fill needs one row
            return bytes(tile)
        kept = self._paint[: len(tile)]
        kept[:] = tile
        self._paint = self._paint[len(tile) :]
        return kept

    def set_brightness(self, percent: int) -> None:
        """The backlight's share of full power, from 0 to 100."""
        try:
            self.device.brightness = percent / 100 if self.can_dim else 1
        except RuntimeError:  # it is wired to the supply
            self.can_dim = False

    def blit(self, x: int, y: int, width: int, height: int, pixels: ReadableBuffer) -> None:
        """Send a rectangle of pixels. Allocates nothing."""
        send = self.send
        window = self._window
        x += self._left
        y += self._top
        last = x + width - 1
        window[0] = x >> 8
        window[1] = x & 0xFF
        window[2] = last >> 8
        window[3] = last & 0xFF
        send(_COLUMNS, window)
        last = y + height - 1
        window[0] = y >> 8
        window[1] = y & 0xFF
        window[2] = last >> 8
        window[3] = last & 0xFF
        send(_ROWS, window)
        send(_PIXELS, pixels)

    def fill(self, x: int, y: int, width: int, height: int, color: int) -> None:
        rows = min(height, len(self._paint) // 2 // width)
        pixels = self._paint[: width * rows * 2]
        done = min(width * rows, 32) * 2
        pixels[:done] = pixel(color) * (done // 2)
        while done < len(pixels):
            more = min(done, len(pixels) - done)
            pixels[done : done + more] = pixels[:more]
            done += more
        for top in range(y, y + height, rows):
            # The last band overlaps the one before, rather than need a shorter buffer.
            self.blit(x, min(top, y + height - rows), width, rows, pixels)


class CellGrid:
    """A grid of square tiles that sends only what changed, and allocates nothing to do so."""

    def __init__(
        self,
        display: Display,
        corner: tuple[int, int],
        shape: tuple[int, int],
        size: int,
        tiles: Sequence[ReadableBuffer],
    ) -> None:
        columns, rows = shape
        self._send = display.send
        self._tiles = tiles
        self._columns = columns
        self._column_spans = _spans(corner[0] + display._left, size, columns)
        self._row_spans = _spans(corner[1] + display._top, size, rows)
        self.shown = bytearray(b"\xff" * (columns * rows))  # 0xFF: not drawn yet

    def put(self, index: int, tile: int) -> None:
        """Show `tiles[tile]` at row * columns + column."""
        if self.shown[index] != tile:
            self.shown[index] = tile
            send = self._send
            send(_COLUMNS, self._column_spans[index % self._columns])
            send(_ROWS, self._row_spans[index // self._columns])
            send(_PIXELS, self._tiles[tile])

    def forget(self, first: int, count: int) -> None:
        """Something else drew over these tiles: send them anew when they are next put."""
        self.shown[first : first + count] = b"\xff" * count
