"""Pins and what is wired to them: `digitalio` and `analogio`."""

from types import SimpleNamespace

from ..boards import Board


class Pin:
    def __init__(self, name: str) -> None:
        self.name = name
        self._claimed = False

    def claim(self) -> str:
        if self._claimed:
            raise ValueError(f"{self.name} in use")
        self._claimed = True
        return self.name


class Wiring:
    """`closed` holds the buttons whose contacts touch now; `analog` overrides a stick's axis."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.pins = {name: Pin(name) for name in board.pins}
        self.closed: set[str] = set()
        self.analog: dict[str, int] = {}
        self.outputs: dict[str, bool] = {}

    def voltage(self, pin: str) -> int:
        low, high = self.board.stick_pins[pin]
        lean = (high in self.closed) - (low in self.closed)
        return self.analog.get(pin, 32768 + lean * 32000)


class _DigitalInOut:
    def __init__(self, wiring: Wiring, pin: Pin) -> None:
        self._outputs = wiring.outputs
        self._pin = pin.claim()

    def switch_to_output(self, value: bool = False) -> None:
        self._outputs[self._pin] = value

    @property
    def value(self) -> bool:
        return self._outputs.get(self._pin, False)

    @value.setter
    def value(self, value: bool) -> None:
        if self._pin not in self._outputs:
            raise AttributeError("Cannot set value when direction is input.")
        self._outputs[self._pin] = value


class _AnalogIn:
    def __init__(self, wiring: Wiring, pin: Pin) -> None:
        if pin.name not in wiring.board.stick_pins:
            raise ValueError("Invalid pin")
        self._wiring = wiring
        self._pin = pin.claim()

    @property
    def value(self) -> int:
        return self._wiring.voltage(self._pin)


def pin_modules(wiring: Wiring) -> dict[str, SimpleNamespace]:
    return {
        "digitalio": SimpleNamespace(DigitalInOut=lambda pin: _DigitalInOut(wiring, pin)),
        "analogio": SimpleNamespace(AnalogIn=lambda pin: _AnalogIn(wiring, pin)),
    }
