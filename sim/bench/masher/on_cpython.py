"""The masher's board under CPython: the simulator's machine."""

import gc
import random
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ...board.importer import BoardImporter
from ...board.machine import Machine
from ...board.micropython.sight import look, watch_saves
from ...board.models import BUTTONS, Board
from ...board.nvm import Nvm
from .rig import HANG_SECONDS, Order, Sight, Trouble

_SIMULATOR = Machine.__module__.rpartition(".")[0] + "."


class _Hang(BaseException):
    """Board code does not catch it."""


def _raise_hang(*_: object) -> None:
    raise _Hang


def _watch_for_hang(seconds: float) -> None:
    if sys.platform != "win32":
        signal.signal(signal.SIGVTALRM, _raise_hang)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)


def _is_the_boards(thing: Any, importer: BoardImporter) -> bool:
    if isinstance(thing, ModuleType):
        return vars(thing).get("__builtins__") is importer.builtins
    if isinstance(thing, FunctionType):
        return thing.__globals__.get("__builtins__") is importer.builtins
    if isinstance(thing, type):
        return thing.__module__ not in sys.modules
    is_simulators = type(thing).__module__.startswith(_SIMULATOR)
    return not (is_simulators or isinstance(thing, CodeType) or thing is importer.builtins)


def _live_bytes(machine: Machine) -> int:
    """The size of all that the app and its modules can reach, short of the simulator itself."""
    waiting = [machine.app, *machine.importer.modules.values()]
    seen = set()
    total = 0
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen:
            seen.add(id(thing))
            if _is_the_boards(thing, machine.importer):
                total += sys.getsizeof(thing)
                waiting += gc.get_referents(thing)
    return total


class CPythonRig:
    heap_kb: int | None = None
    most_growth = 8192

    def __init__(self, board: Board, drive: Path, patience: float = HANG_SECONDS) -> None:
        self._board, self._drive, self._patience = board, drive, patience

    def switch_on(self, nvm: Nvm, seed: int, answer: Callable[[Sight], Order]) -> None:
        self._machine = machine = Machine(self._board, {}, self._drive, nvm)
        machine.importer.firmware["random"].getrandbits = random.Random(seed).getrandbits
        machine.importer.firmware["traceback"].print_exception = machine.errors.append
        self._answer = answer
        self._order = Order(b"")
        self._done = self._held = 0
        self._screen = None
        self._reloads = -1
        _watch_for_hang(self._patience)
        try:
            machine.run(self._sleep)
        except Trouble:
            raise
        except _Hang as hang:
            place = traceback.format_tb(hang.__traceback__)[-2]
            raise Trouble("dead end", f"{place}A frame never ends", self._done) from None
        except Exception as error:
            machine.errors.append(error)
        finally:
            _watch_for_hang(0)
        self._check_for_errors()

    def _check_for_errors(self) -> None:
        for error in self._machine.errors:
            raise Trouble("exception", "".join(traceback.format_exception(error)), self._done)

    def _sleep(self, ms: int) -> None:
        machine = self._machine
        self._check_for_errors()
        is_fresh, self._reloads = machine.reloads != self._reloads, machine.reloads
        if is_fresh:
            watch_saves(machine.app.saves.store, machine.errors.append)
        if self._done == len(self._order.masks) or machine.app.screen is not self._screen:
            self._screen = machine.app.screen
            sight = Sight(self._done, is_fresh)
            look(machine.app, sight.hear)
            if self._order.weighs and not is_fresh:
                sight.live_bytes = _live_bytes(machine)
                sight.loaded = set(machine.importer.modules)
            self._done = 0
            self._order = self._answer(sight)
            _watch_for_hang(self._patience)
        held = self._order.masks[self._done]
        for place, button in enumerate(BUTTONS):
            if (held ^ self._held) >> place & 1:
                machine.set_button(button, bool(held >> place & 1))
        self._held = held
        self._done += 1
        machine.advance(ms)
