"""`busio`, `fourwire`, `busdisplay` and `pwmio`, for a screen that board code starts."""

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


class _Spi:
    mode = (0, 0)
    _is_locked = False

    def try_lock(self) -> bool:
        was_free, self._is_locked = not self._is_locked, True
        return was_free

    def unlock(self) -> None:
        self._is_locked = False

    def configure(self, *, baudrate: int, polarity: int, phase: int) -> None:
        if not self._is_locked:
            raise RuntimeError("Function requires lock")
        self.mode = (polarity, phase)


class WiredScreen:
    """`commands` holds the arguments of each that the controller got at start-up."""

    def __init__(self, wiring: Wiring, panel: Panel) -> None:
        self._wiring = wiring
        self._board = wiring.board
        self._panel = panel
        self.commands: dict[int, bytes] = {}
        self.baudrate = 0

    def modules(self) -> dict[str, SimpleNamespace]:
        return {
            "busio": SimpleNamespace(SPI=self._spi),
            "fourwire": SimpleNamespace(FourWire=self._bus),
            "busdisplay": SimpleNamespace(BusDisplay=self._display),
            "pwmio": SimpleNamespace(PWMOut=self._pwm),
        }

    def release(self) -> None:
        self._wiring.is_timer_taken = False

    def _check(self, **pins: Pin | None) -> None:
        for wire, pin in pins.items():
            if (pin.claim() if pin else None) != self._board.screen_pins.get(wire):
                raise ValueError(f"the screen's {wire} is not wired so")

    def _spi(self, clock: Pin, data: Pin) -> _Spi:
        self._check(clock=clock, data=data)
        return _Spi()

    def _bus(
        self, spi: _Spi, *, command: Pin, chip_select: Pin | None, reset: Pin | None, **link: int
    ) -> None:
        self._check(dc=command, cs=chip_select, reset=reset)
        if not spi.try_lock():
            raise RuntimeError("the bus is still locked, so nothing would be drawn")
        if not chip_select and not spi.mode == (link["polarity"], link["phase"]) == (1, 1):
            raise RuntimeError("with no chip select, the clock must idle high before the reset")
        self.baudrate = link["baudrate"]

    def _pwm(self, pin: Pin, *, variable_frequency: bool) -> SimpleNamespace:
        if (pin.claim(),) != self._board.audio_pins or not variable_frequency:
            raise ValueError("only the whole of the speaker's timer is simulated")
        self._wiring.is_timer_taken = True

        def deinit() -> None:
            pin.is_claimed = self._wiring.is_timer_taken = False

        return SimpleNamespace(deinit=deinit)

    def _display(
        self, _bus: None, start_up: bytes, *, backlight_pin: Pin | None, **place: int
    ) -> Any:
        board = self._board
        self._check(backlight=backlight_pin)  # or it would go dark whenever code.py ends
        if backlight_pin and not board.has_backlight and not self._wiring.is_timer_taken:
            raise RuntimeError("the backlight has taken the speaker's timer")
        self.commands = commands = _commands(start_up)
        depth = commands.get(_PIXEL_FORMAT, b"\0")[0] & 7
        if _WAKE not in commands or _ON not in commands or depth != _SIXTEEN_BITS:
            raise RuntimeError("the screen was not woken, switched on and set to 16 bits")
        given = tuple(place[name] for name in ("width", "height", "colstart", "rowstart"))
        if given != (board.width, board.height, *board.offset):
            raise RuntimeError("the picture is not where the glass is")
        return self._panel.display
