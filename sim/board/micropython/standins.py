"""Thin stand-ins for a board's hardware modules. This file runs under MicroPython."""

from __future__ import annotations

import os
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_QUEUE_LENGTH = 64
_FOLDER = 0x4000


class Namespace:
    def __init__(self, **names: Any) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class Inert:
    """Any object whose calls have no effect that the game could see. None of them allocates."""

    def __init__(self, *_args: Any, **_options: Any) -> None:
        pass

    def _ignore(self, _first: Any = None, _second: Any = None, value: Any = None) -> None:
        pass

    def configure(self, **_options: Any) -> None:
        pass

    play = stop = deinit = press = release = refresh = switch_to_output = _ignore
    make_transparent = make_opaque = __setitem__ = try_lock = unlock = _ignore


class Group:
    scale = 1

    def __init__(self, x: int = 0, y: int = 0, scale: int = 1) -> None:
        self.x, self.y = x, y
        self._layers: list[Any] = []

    def append(self, layer: Any) -> None:
        self._layers.append(layer)

    def pop(self) -> Any:
        layer = self._layers[-1]
        self._layers = self._layers[:-1]
        return layer

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> Any:
        return self._layers[index]

    def __setitem__(self, index: int, layer: Any) -> None:
        self._layers[index] = layer


class Hardware:
    """Also stands as the key scanner, its queue and the display bus. `held` is a button mask."""

    overflowed = False

    def __init__(self, board: dict[str, Any]) -> None:
        self._board = board
        self._keys = board["keys"]
        self.held = self._reported = self._queued = self._taken = 0
        self._queue = bytearray(_QUEUE_LENGTH)  # of masks, in a ring
        self.ticks = board["ticks"]
        self.checksum = 0

    def get_into(self, event: Any) -> bool:
        while True:
            held = self._queue[self._taken % _QUEUE_LENGTH]
            for number in range(len(self._keys)):
                is_down = held & self._keys[number] != 0
                if is_down != self._reported >> number & 1:  # by key: two may act as one button
                    self._reported ^= 1 << number
                    event.key_number = number
                    event.pressed = is_down
                    return True
            if self._taken == self._queued:
                return False
            self._taken += 1

    def send(self, _command: int, data: Any) -> None:
        self.checksum = crc32(data, self.checksum)

    def advance(self, held: int, seconds: float) -> None:
        """To the next frame."""
        if held != self.held:
            self._queued += 1
            self._queue[self._queued % _QUEUE_LENGTH] = self.held = held
        self.ticks = (self.ticks + round(seconds * 1000)) % (1 << 29)

    def carried(self) -> dict[str, Any]:
        """What outlasts a reload."""
        kept = {name: getattr(self, name) for name in ("held", "ticks", "checksum")}
        return kept | {"ticket": self._kept_memory.hex()}

    def install(self, sleep: Callable[[float], None], carried: dict[str, Any]) -> None:
        """Nothing is `carried` at power-on."""
        board = self._board
        ticket = bytes.fromhex(carried.pop("ticket", ""))
        self._kept_memory = bytearray(ticket + bytes(max(0, board["kept"] - len(ticket))))
        for name, value in carried.items():
            setattr(self, name, value)
        self._queue[0] = self.held
        display: Any = Inert() if board["has_backlight"] else _AlwaysLit()
        display.bus, display.width, display.height = self, board["width"], board["height"]
        pins = {name: name for name in board["pins"]}

        def scanner(*_pins: Any, **_options: Any) -> Namespace:
            return Namespace(events=self)

        def analog_input(pin: str) -> Any:
            if pin in board["stick"]:
                return _Axis(self, *board["stick"][pin])
            level = 26479 if pin == "BAT_SENSE" else 39719  # a battery at 4.0 V
            return Namespace(value=level, deinit=Inert)

        modules = {
            "board": Namespace(board_id=board["id"], DISPLAY=display, **pins),
            "keypad": Namespace(
                Keys=scanner,
                ShiftRegisterKeys=scanner,
                Event=lambda: Namespace(key_number=0, pressed=False),
            ),
            "analogio": Namespace(AnalogIn=analog_input),
            "neopixel_write": Namespace(neopixel_write=lambda _pin, _levels: None),
            "digitalio": Namespace(DigitalInOut=Inert, Pull=Namespace(UP=1)),
            "displayio": Namespace(
                Group=Group, Bitmap=Inert, Palette=Inert, TileGrid=Inert, release_displays=Inert
            ),
            "busio": Namespace(SPI=Inert),
            "pwmio": Namespace(PWMOut=Inert),
            "fourwire": Namespace(FourWire=Inert),
            "busdisplay": Namespace(BusDisplay=lambda *_bus, **_options: display),
            "bitmaptools": Namespace(readinto=Inert),
            "synthio": Namespace(Synthesizer=Inert, Envelope=Inert, Note=_Note, midi_to_hz=int),
            board["audio"]: Namespace(AudioOut=Inert, PWMAudioOut=Inert, I2SOut=Inert),
            "supervisor": Namespace(
                ticks_ms=lambda: self.ticks,
                runtime=Namespace(run_reason=bool(ticket), autoreload=True),
                RunReason=Namespace(SUPERVISOR_RELOAD=True),
            ),
            "microcontroller": Namespace(),
            "alarm": Namespace(sleep_memory=self._kept_memory),
            "time": Namespace(sleep=sleep),
            "os": Namespace(listdir=os.listdir, uname=lambda: Namespace(sysname="samd51")),
            "traceback": Namespace(),
            "storage": Namespace(
                remount=Inert, getmount=lambda _: Namespace(ilistdir=_sized_entries)
            ),
        }
        for name, module in modules.items():
            sys.modules[name] = module  # type: ignore[assignment]


def _sized_entries(folder: bytes) -> Any:
    for name, kind, inode in os.ilistdir(folder):  # type: ignore[attr-defined]
        yield name, kind, inode, os.stat(folder + b"/" + name)[6] * (kind != _FOLDER)


class _AlwaysLit(Inert):
    @property
    def brightness(self) -> float:
        return 1.0

    @brightness.setter
    def brightness(self, _share: float) -> None:
        raise RuntimeError("Brightness not adjustable")


class _Note:
    def __init__(self, frequency: int, envelope: Inert, waveform: Any) -> None:
        self.frequency = frequency


class _Axis:
    def __init__(self, hardware: Hardware, low: int, high: int) -> None:
        self._hardware, self._low, self._high = hardware, low, high

    @property
    def value(self) -> int:
        held = self._hardware.held
        return 0 if held & self._low else 65535 if held & self._high else 32768
