"""Pins and what is wired to them: `digitalio`, `analogio` and `neopixel_write`."""

from functools import partial
from types import SimpleNamespace

from .models import Board


class Pin:
    def __init__(self, name: str) -> None:
        self.name = name
        self.is_claimed = False

    def claim(self) -> str:
        if self.is_claimed:
            raise ValueError(f"{self.name} in use")
        self.is_claimed = True
        return self.name


class Wiring:
    """`closed` holds the buttons whose contacts touch now; `analog` overrides a stick's axis.

    `lights` holds the red, green and blue that each NeoPixel shows.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.pins = {name: Pin(name) for name in board.pins}
        self.closed: set[str] = set()
        self.analog: dict[str, int] = {}
        self.outputs: dict[str, bool] = {}
        self.pulled_up: set[str] = set()
        self.is_timer_taken = bool(board.screen_pins)  # the speaker's, by the backlight
        self.battery_volts = 4.0
        self.lights = [(0, 0, 0)] * board.light_count

    def release_pins(self) -> None:
        self.outputs.clear()
        self.pulled_up.clear()
        for pin in self.pins.values():
            pin.is_claimed = False

    def is_closed(self, button: str) -> bool:
        """To press the Select that a board lacks is to press A and B."""
        is_chorded = button in ("A", "B") and not self.board.has_select
        return button in self.closed or (is_chorded and "SELECT" in self.closed)

    def voltage(self, pin: str) -> int:
        if pin == self.board.battery_pin:
            return min(65535, round(self.battery_volts / self.board.battery_divider / 3.3 * 65536))
        low, high = self.board.stick_pins[pin]
        lean = (high in self.closed) - (low in self.closed)
        return self.analog.get(pin, 32768 + lean * 32000)


class _DigitalInOut:
    def __init__(self, wiring: Wiring, pin: Pin) -> None:
        self._outputs = wiring.outputs
        self._pulled_up = wiring.pulled_up
        self.pin = pin.claim()

    @property
    def pull(self) -> str | None:
        return "UP" if self.pin in self._pulled_up else None

    @pull.setter
    def pull(self, _up: str) -> None:
        if self.pin in self._outputs:
            raise AttributeError("Pull not used when direction is output.")
        self._pulled_up.add(self.pin)

    def switch_to_output(self, value: bool = False) -> None:
        self._outputs[self.pin] = value

    @property
    def value(self) -> bool:
        return self._outputs.get(self.pin, False)

    @value.setter
    def value(self, value: bool) -> None:
        if self.pin not in self._outputs:
            raise AttributeError("Cannot set value when direction is input.")
        self._outputs[self.pin] = value


class _AnalogIn:
    def __init__(self, wiring: Wiring, pin: Pin) -> None:
        if pin.name not in (*wiring.board.stick_pins, wiring.board.battery_pin):
            raise ValueError("Invalid pin")
        self._wiring = wiring
        self._claim = pin
        self._pin = pin.claim()

    def deinit(self) -> None:
        self._claim.is_claimed = False

    @property
    def value(self) -> int:
        return self._wiring.voltage(self._pin)


def _write_lights(wiring: Wiring, output: _DigitalInOut, levels: bytes) -> None:
    if output.pin != wiring.board.lights_pin or output.pin not in wiring.outputs:
        raise ValueError(f"{output.pin} is not an output with NeoPixels on it")
    colors = list(zip(levels[1::3], levels[0::3], levels[2::3], strict=True))  # green comes first
    wiring.lights = (colors + wiring.lights[len(colors) :])[: len(wiring.lights)]


def pin_modules(wiring: Wiring) -> dict[str, SimpleNamespace]:
    return {
        "digitalio": SimpleNamespace(
            DigitalInOut=partial(_DigitalInOut, wiring), Pull=SimpleNamespace(UP="UP")
        ),
        "analogio": SimpleNamespace(AnalogIn=lambda pin: _AnalogIn(wiring, pin)),
        "neopixel_write": SimpleNamespace(neopixel_write=partial(_write_lights, wiring)),
    }
