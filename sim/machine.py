"""The simulated board: it boots a drive's `code.py`, and hands each sleep to a front end."""

import array
import collections
import random
import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from . import ROOT
from .boards import Board
from .hardware.audio import Loudspeaker
from .hardware.blinka import blinka
from .hardware.keys import Keypad
from .hardware.panel import Panel
from .hardware.pins import Wiring, pin_modules
from .importer import BoardImporter

TICKS_PERIOD = 1 << 29
TICKS_AT_POWER_ON = TICKS_PERIOD - 65536  # as on a board, the first wrap comes early


class PowerOff(BaseException):
    """Raised by a front end to end the run. Board code does not catch it."""


def launch_setting(launch: dict[str, object]) -> dict[str, str]:
    """The settings.toml entry through which the app learns its game, seed and position."""
    return {"POCKETOMINO_LAUNCH": " ".join(f"{name}={value}" for name, value in launch.items())}


class Machine:
    """`run` calls the front end once a frame with the milliseconds that the board wants to sleep.

    Time passes only by `advance`. The serial console is standard error.
    """

    def __init__(self, board: Board, launch: dict[str, object], drive: Path = ROOT) -> None:
        self.board = board
        self.wiring = Wiring(board)
        self.keypad = Keypad(self.wiring)
        self.panel = Panel(board.width, board.height)
        self.loudspeaker = Loudspeaker(self.wiring)
        self.ticks = TICKS_AT_POWER_ON
        self.before_clock_read: Callable[[], None] = lambda: None  # for a real-time front end
        self.errors: list[BaseException] = []
        self.importer = BoardImporter(drive, self._firmware(launch_setting(launch)))
        self.importer.firmware["sys"] = SimpleNamespace(modules=self.importer.modules)
        self.importer.builtins["print"] = partial(print, file=sys.stderr)
        self._main = self.importer.new_module("__main__", drive / "code.py")

    @property
    def app(self) -> Any:
        return self._main.app

    def run(self, front_end: Callable[[int], None]) -> None:
        self._front_end = front_end
        try:
            exec(self.importer.compile(self.importer.root / "code.py"), vars(self._main))
        except PowerOff as stop:
            if stop.__cause__:
                raise stop.__cause__ from None

    def advance(self, ms: int) -> None:
        self.ticks = (self.ticks + ms) % TICKS_PERIOD
        for scanner in self.keypad.scanners:
            scanner.advance(ms)

    def set_button(self, button: str, down: bool) -> None:
        """A clean press or release, long enough for the scanner to believe it."""
        if down:
            self.wiring.closed.add(button)
        else:
            self.wiring.closed.discard(button)
        for scanner in self.keypad.scanners:
            scanner.settle()

    def _ticks_ms(self) -> int:
        self.before_clock_read()
        return self.ticks

    def _sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("seconds must be >= 0")
        try:
            self._front_end(round(seconds * 1000))
        except Exception as error:  # the desktop's trouble, which the board must not handle
            raise PowerOff from error

    def _print_exception(self, error: BaseException) -> None:
        self.errors.append(error)
        traceback.print_exception(error)

    def _firmware(self, settings: dict[str, str]) -> dict[str, Any]:
        module = SimpleNamespace
        displayio = blinka().displayio
        classes = ("Bitmap", "Group", "Palette", "TileGrid")  # those in both 9 and 10
        return {
            "board": module(board_id=self.board.id, DISPLAY=self.panel.display, **self.wiring.pins),
            "keypad": self.keypad,
            "displayio": module(**{name: getattr(displayio, name) for name in classes}),
            "bitmaptools": blinka().bitmaptools,
            **pin_modules(self.wiring),
            **self.loudspeaker.modules(),
            "supervisor": module(ticks_ms=self._ticks_ms),
            "time": module(sleep=self._sleep),
            "array": module(array=array.array),
            "collections": module(namedtuple=collections.namedtuple),
            "gc": module(collect=lambda: None, mem_free=lambda: 0),  # no heap is modelled
            "os": module(getenv=settings.get),
            "random": module(getrandbits=random.SystemRandom().getrandbits),
            "traceback": module(print_exception=self._print_exception),
        }
