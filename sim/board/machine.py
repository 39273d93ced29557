"""The simulated board: it runs `boot.py` and `code.py`, and hands each sleep to a front end."""

import array
import binascii
import collections
import math
import random
import struct
import traceback
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from .. import ROOT
from .audio import Loudspeaker
from .blinka import blinka
from .console import SerialConsole
from .filesystem import Filesystem
from .homemade import FILE_NAME
from .importer import SEARCH_PATH, BoardImporter
from .keys import Keypad
from .launch import Launch, Ticket
from .models import Board
from .nvm import Nvm
from .panel import Panel
from .pins import Wiring, pin_modules
from .supervisor import Reload, RunReason, Supervisor
from .wired_screen import WiredScreen

TICKS_PERIOD = 1 << 29
TICKS_AT_POWER_ON = TICKS_PERIOD - 65536  # as on a board, the first wrap comes early
_BINASCII_FUNCTIONS = ("a2b_base64", "b2a_base64", "crc32")
_STRUCT_FUNCTIONS = ("calcsize", "pack", "pack_into", "unpack", "unpack_from")


class PowerOff(BaseException):
    """Raised by a front end to end the run. Board code does not catch it."""


class Machine:
    """`run` calls the front end once a frame with the milliseconds that the board wants to sleep.

    Time passes only by `advance`. The serial console is standard error. Giving one machine's
    `nvm` to the next is a power cycle. A reload starts `code.py` anew, with no modules loaded.
    """

    def __init__(
        self, board: Board, launch: Mapping[str, object], drive: Path = ROOT, nvm: Nvm | None = None
    ) -> None:
        drive = drive.absolute()
        self.board = board
        self.nvm = Nvm(board.chip) if nvm is None else nvm
        self.filesystem = Filesystem(drive, self.nvm)
        if not board.description:  # it would describe other hardware than is simulated
            self.filesystem.hidden.add(FILE_NAME)
        if board.description:
            self.nvm.files.setdefault(FILE_NAME, bytearray(board.description))
        self.wiring = Wiring(board)
        self.keypad = Keypad(self.wiring)
        self.panel = Panel(board)
        self.console = SerialConsole(self.panel)
        self.wired_screen = WiredScreen(self.wiring, self.panel)
        self.loudspeaker = Loudspeaker(self.wiring)
        self.ticks = TICKS_AT_POWER_ON
        self.before_clock_read: Callable[[], None] = lambda: None  # for a real-time front end
        self.errors: list[BaseException] = []
        self.reloads = 0
        self.supervisor = Supervisor(board.chip, self._ticks_ms)
        self._launch = Launch(launch)
        self._drive_was_written = False
        firmware = self._firmware()
        self._tickets = BoardImporter(ROOT, firmware).load("hal.ticket")
        self.importer = self._interpreter(drive, firmware)
        self._boot_importer = self._interpreter(drive, firmware)  # boot.py leaves nothing behind
        self._main = self.importer.new_module("__main__", drive / "code.py")

    @property
    def app(self) -> Any:
        """None until `code.py` has made it."""
        return getattr(self._main, "app", None)

    def run(self, front_end: Callable[[int], None]) -> None:
        self._front_end = front_end
        try:
            self.run_boot_py()
            if self._launch.first:
                self.drive_check().check(None)  # as at the power-on that a launch leaves out
                self.supervisor.run_reason = RunReason.SUPERVISOR_RELOAD
                self._put_ticket(self._launch.first)
            while self._run_code_py():
                self._reset()
        except PowerOff as stop:
            if stop.__cause__:
                raise stop.__cause__ from None

    def drive_check(self) -> Any:
        """The installed `hal.drive_check`, looking at this drive."""
        return self._interpreter(ROOT, self._firmware()).load("hal.drive_check")

    def write_to_drive(self) -> None:
        """As a computer does, also when the cable is plugged in."""
        self._drive_was_written = True

    def _run_code_py(self) -> bool:
        """True if it ended in a reload."""
        name, self.supervisor.next_code_file = self.supervisor.next_code_file, ""
        try:
            exec(self.importer.compile(self.importer.root / (name or "code.py")), vars(self._main))
        except Reload:
            return True
        except Exception as error:  # a board would show it, and wait
            self._print_exception(error)
        return False

    def _reset(self) -> None:
        """What the firmware does between two runs. The picture, NVM and the clock stay."""
        self.reloads += 1
        self.importer.modules.clear()
        self.importer.path[:] = SEARCH_PATH
        self._main = self.importer.new_module("__main__", self.importer.root / "code.py")
        self.wiring.release_pins()
        self.keypad.scanners.clear()
        if self.loudspeaker.is_open:  # closing it gives the firmware time to paint its console
            self.panel.pixels[:] = bytes(len(self.panel.pixels))
            self.panel.changed = (0, 0, self.panel.width - 1, self.panel.height - 1)
        self.loudspeaker.deinit()
        self.panel.display.auto_refresh = True
        if ticket := self._tickets.read_ticket(self.supervisor.memory):
            self._put_ticket(self._launch.amend(ticket))

    def _put_ticket(self, ticket: Ticket) -> None:
        cells = bytearray()
        self._tickets.write_ticket(cells, ticket)
        self.supervisor.memory.cells = cells.ljust(self.supervisor.memory.size, b"\0")

    def run_boot_py(self) -> None:
        path = self.importer.root / "boot.py"
        if path.is_file():
            main = self._boot_importer.new_module("__main__", path)
            try:
                exec(self._boot_importer.compile(path), vars(main))
            except Exception as error:  # a board goes on to code.py
                self._print_exception(error)
            self.panel.display.auto_refresh = True
        self.filesystem.usb_started = True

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
        if self.wired_screen.commands or not self.board.description:
            self.console.paint()
        try:
            self._front_end(round(seconds * 1000))
        except Exception as error:  # the desktop's trouble, which the board must not handle
            raise PowerOff from error
        was_written, self._drive_was_written = self._drive_was_written, False
        if was_written and self.supervisor.autoreload:
            self.supervisor.run_reason = RunReason.AUTO_RELOAD
            raise Reload

    def _print_exception(self, error: BaseException) -> None:
        self.errors.append(error)
        traceback.print_exception(error)

    def _interpreter(self, drive: Path, firmware: dict[str, Any]) -> BoardImporter:
        importer = BoardImporter(drive, firmware)
        importer.firmware["sys"] = SimpleNamespace(modules=importer.modules, path=importer.path)
        importer.builtins.update(print=self.console.print, open=self.filesystem.open)
        return importer

    def _firmware(self) -> dict[str, Any]:
        module = SimpleNamespace
        displayio = blinka().displayio
        classes = ("Bitmap", "Group", "Palette", "TileGrid")  # those in both 9 and 10
        pins = self.wiring.pins
        named: dict[str, Any] = pins.copy()
        if not self.board.description:
            named = {name: pin for name, pin in pins.items() if not name.startswith("GPIO")}
            named["DISPLAY"] = self.panel.display
        return {
            "board": module(board_id=self.board.id, **named),
            **self.wired_screen.modules(),
            "keypad": self.keypad,
            "displayio": module(
                release_displays=self.wired_screen.release,
                **{name: getattr(displayio, name) for name in classes},
            ),
            "bitmaptools": blinka().bitmaptools,
            **pin_modules(self.wiring),
            **self.loudspeaker.modules(),
            **self.supervisor.modules(),
            "time": module(sleep=self._sleep),
            "array": module(array=array.array),
            "collections": module(namedtuple=collections.namedtuple),
            "gc": module(collect=lambda: None, mem_free=lambda: 0),  # no heap is modelled
            "os": module(
                listdir=self.filesystem.listdir,
                uname=lambda: module(sysname=self.nvm.chip.lower()),
            ),
            "microcontroller": module(nvm=self.nvm, pin=module(**pins)),
            "storage": module(remount=self.filesystem.remount, getmount=self.filesystem.getmount),
            "binascii": module(**{name: getattr(binascii, name) for name in _BINASCII_FUNCTIONS}),
            "math": math,
            "zlib": module(decompress=zlib.decompress),
            "struct": module(**{name: getattr(struct, name) for name in _STRUCT_FUNCTIONS}),
            "random": module(getrandbits=random.SystemRandom().getrandbits),
            "traceback": module(
                print_exception=self._print_exception, format_exception=traceback.format_exception
            ),
        }
