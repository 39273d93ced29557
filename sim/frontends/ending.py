"""However a run is ended, the game is saved first."""

import signal
from collections.abc import Callable
from contextlib import ExitStack
from types import FrameType
from typing import Self

from ..board.machine import Machine, PowerOff
from ..board.models import BUTTONS

_ENDINGS = [
    getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, n)
]
_HAS_ALARM = hasattr(signal, "SIGALRM")
_GRACE_SECONDS = 3  # for the game to save, before a signal ends it wherever it is
_MOST_SAVING_FRAMES = 600


class Leave(Exception):
    """Raised by a front end when the player has had enough."""


class _Ended(BaseException):
    """A signal ends the run. Board code would catch a `SystemExit`, and carry on."""


class Signals:
    """Within it, a signal only sets `ending`, so that it takes effect between frames."""

    def __init__(self) -> None:
        self.ending = 0  # the number of a signal
        self._handlers = ExitStack()

    def __enter__(self) -> Self:
        for number in _ENDINGS:
            if signal.getsignal(number) != signal.SIG_IGN:
                self.handle(number, self._note)
        if _HAS_ALARM:
            self.handle(signal.SIGALRM, self._end_now)
            self._handlers.callback(signal.alarm, 0)
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self._handlers.close()
        if self.ending == signal.SIGINT and isinstance(error, _Ended | None):
            raise KeyboardInterrupt from None
        if self.ending and isinstance(error, _Ended | None):
            raise SystemExit(128 + self.ending) from None

    def handle(self, number: int, handler: Callable[[int, FrameType | None], None]) -> None:
        self._handlers.callback(signal.signal, number, signal.signal(number, handler))

    def _note(self, number: int, _frame: FrameType | None) -> None:
        if self.ending and not _HAS_ALARM:  # a second Ctrl-C ends a game that hangs
            raise _Ended
        if _HAS_ALARM and not self.ending:
            signal.alarm(_GRACE_SECONDS)
        self.ending = self.ending or number

    def _end_now(self, _number: int, _frame: FrameType | None) -> None:
        raise _Ended


def hold(machine: Machine, buttons: set[str]) -> None:
    for button in sorted(BUTTONS, key=buttons.__contains__):  # releases first
        if (button in buttons) != (button in machine.wiring.closed):
            machine.set_button(button, button in buttons)


class SavingAtTheEnd:
    """Runs a front end until it leaves or a signal comes. Then it pauses the game, which saves it.

    A game that has just ended takes no pause, and runs on until its record is entered.
    """

    def __init__(
        self, machine: Machine, front_end: Callable[[int], None], signals: Signals
    ) -> None:
        self._machine = machine
        self._front_end = front_end
        self._signals = signals
        self._saving_frames = 0

    def __call__(self, sleep_ms: int) -> None:
        if not (self._saving_frames or self._signals.ending):
            try:
                return self._front_end(sleep_ms)
            except Leave:
                pass
        machine, app = self._machine, self._machine.app
        self._saving_frames += 1
        if app and app.screen.takes_pause and self._saving_frames < _MOST_SAVING_FRAMES:
            hold(machine, set() if machine.wiring.closed else {"START"})
            return machine.advance(sleep_ms)
        if app:
            if app.session and app.session.is_unsaved:
                app.session.keep()
            app.saves.write()  # also any option that was just changed
        raise PowerOff
