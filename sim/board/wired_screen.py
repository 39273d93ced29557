"""`busio`, `fourwire` and `busdisplay`, for a screen that board code starts."""

from types import SimpleNamespace
from typing import Any

from .panel import Panel
from .pins import Pin, Wiring

_HAS_DELAY = 0x80
_WAKE, _ON, _PIXEL_FORMAT = 0x11, 0x29, 0x3A
_SIXTEEN_BITS = 5


def _commands(sequence: bytes) -> dict[int, bytes]:
    commands = {}
    while sequence:
        end = 2 + (sequence[1] & ~_HAS_DELAY)
        commands[sequence[0]] = sequence[2:end]
        sequence = sequence[end + (sequence[1] >= _HAS_DELAY) :]
    return commands


class WiredScreen:
    """`commands` holds the arguments of each that the controller got at start-up."""

    def __init__(self, wiring: Wiring, panel: Panel) -> None:
        self._wiring = wiring
        self._board = wiring.board
        self._panel = panel
        self.commands: dict[int, bytes] = {}

    def modules(self) -> dict[str, SimpleNamespace]:
        return {
            "busio": SimpleNamespace(SPI=self._spi),
            "fourwire": SimpleNamespace(FourWire=self._bus),
            "busdisplay": SimpleNamespace(BusDisplay=self._display),
        }

    def release(self) -> None:
        self._wiring.is_timer_taken = False

    def _check(self, **pins: Pin | None) -> None:
        for wire, pin in pins.items():
            if (pin.claim() if pin else None) != self._board.screen_pins.get(wire):
                raise ValueError(f"the screen's {wire} is not wired so")

    def _spi(self, clock: Pin, data: Pin) -> None:
        self._check(clock=clock, data=data)

    def _bus(
        self, _spi: None, *, command: Pin, chip_select: Pin | None, reset: Pin | None, **_: int
    ) -> None:
        self._check(dc=command, cs=chip_select, reset=reset)

    def _display(
        self, _bus: None, start_up: bytes, *, backlight_pin: Pin | None, **place: int
    ) -> Any:
        board = self._board
        if board.has_backlight:
            self._check(backlight=backlight_pin)
        elif backlight_pin:
            self._wiring.is_timer_taken = True
        elif (lamp := board.screen_pins.get("backlight")) and not self._wiring.outputs.get(lamp):
            raise RuntimeError("the backlight is off")
        self.commands = commands = _commands(start_up)
        depth = commands.get(_PIXEL_FORMAT, b"\0")[0] & 7
        if _WAKE not in commands or _ON not in commands or depth != _SIXTEEN_BITS:
            raise RuntimeError("the screen was not woken, switched on and set to 16 bits")
        given = tuple(place[name] for name in ("width", "height", "colstart", "rowstart"))
        if given != (board.width, board.height, *board.offset):
            raise RuntimeError("the picture is not where the glass is")
        return self._panel.display
