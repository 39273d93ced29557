"""The LCD: a display bus that decodes its three drawing commands into memory."""

import struct
from typing import Any

from .blinka import blinka
from .models import Board

_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C
_IS_COMMAND = 0


def _refuse_brightness(_display: Any, _brightness: float) -> None:
    raise RuntimeError("Brightness not adjustable")


def _only_full_brightness(_display: Any, brightness: float) -> None:
    if brightness < 1:
        raise ValueError("a backlight with no timer goes off at less than full brightness")


class Panel:
    """`pixels` is big-endian RGB565. `changed` bounds what was written since it was emptied."""

    def __init__(self, board: Board) -> None:
        self.width = width = board.width
        self.height = height = board.height
        self._offsets = dict(zip((_COLUMNS, _ROWS), board.offset, strict=True))
        self.pixels = bytearray(width * height * 2)
        self.changed: tuple[int, int, int, int] | None = None  # left, top, right, bottom
        self._command = 0
        self._spans = {_COLUMNS: (0, width - 1), _ROWS: (0, height - 1)}
        self.display = self._attach_display(board)

    @property
    def brightness(self) -> float:
        """The backlight, from 0 to 1. It does not change `pixels`."""
        return float(self.display.brightness)

    def _attach_display(self, board: Board) -> Any:
        modules = blinka()
        bus = object.__new__(modules.fourwire.FourWire)  # the type that BusDisplay asks for
        bus.send = self._send_directly
        bus._send = self._receive
        bus._free = bus._begin_transaction = lambda: True
        bus.reset = bus._end_transaction = lambda: None
        size = {"width": self.width, "height": self.height}
        start = {"colstart": self._offsets[_COLUMNS], "rowstart": self._offsets[_ROWS]}
        display = modules.busdisplay.BusDisplay(bus, b"", **size, **start)
        if not board.has_backlight:
            is_switched = "backlight" in board.screen_pins
            refuse = _only_full_brightness if is_switched else _refuse_brightness
            fixed = property(lambda _display: 1.0, refuse)
            display.__class__ = type("BusDisplay", (type(display),), {"brightness": fixed})
        # Blinka allows one display a process; each simulated board has its own.
        modules.displayio.displays.clear()
        display.root_group = modules.displayio.Group()
        return display

    def _send_directly(self, command: int, data: bytes) -> None:
        if self.display.auto_refresh:
            raise RuntimeError("auto_refresh is on, and would paint over direct pixels")
        self._command = command
        self._receive(1, 0, bytes(data))

    def _receive(self, kind: int, _chip_select: int, data: bytes) -> None:
        if kind == _IS_COMMAND:
            self._command = data[0]
        elif self._command == _PIXELS:
            self._write(data)
        elif self._command in self._spans:
            # Blinka sends single bytes for the bounds of a small display.
            first, last = struct.unpack(">HH" if len(data) == 4 else "BB", data)
            offset = self._offsets[self._command]
            self._spans[self._command] = first - offset, last - offset

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._spans[_COLUMNS], self._spans[_ROWS]
        if not (left <= right < self.width and top <= bottom < self.height):
            raise ValueError(f"({left}, {top}) to ({right}, {bottom}) is not on the screen")
        length = (right - left + 1) * 2
        if len(data) != length * (bottom - top + 1):
            raise ValueError(
                f"{len(data)} bytes do not fill ({left}, {top}) to ({right}, {bottom})"
            )
        pixels, stride = self.pixels, self.width * 2
        start = top * stride + left * 2
        if length == stride:
            pixels[start : start + len(data)] = data
        else:
            for at in range(0, len(data), length):
                pixels[start : start + length] = data[at : at + length]
                start += stride
        old = self.changed or (left, top, right, bottom)
        self.changed = min(left, old[0]), min(top, old[1]), max(right, old[2]), max(bottom, old[3])
