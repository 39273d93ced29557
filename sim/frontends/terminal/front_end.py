"""Runs the simulated board in real time, in the terminal."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...board.machine import Machine
from ..ending import Leave, Signals, hold
from .controls import Controls
from .keyboard import handle_key, key_name, legend_for
from .legend import Keys
from .session import Session, open_terminal
from .view import View

_POLL_SECONDS = 0.1  # while the terminal is too small


def _now_ms() -> int:
    return time.perf_counter_ns() // 1_000_000


@contextmanager
def in_terminal(
    machine: Machine, script: Callable[[int], None] | None, signals: Signals
) -> Iterator["FrontEnd"]:
    with Session(open_terminal(), signals) as session:
        yield FrontEnd(session, machine, script)


class FrontEnd:
    """With a `script`, that presses the buttons and keeps the clock, at a player's pace."""

    def __init__(
        self, session: Session, machine: Machine, script: Callable[[int], None] | None
    ) -> None:
        self._session = session
        self._machine = machine
        self._script = script
        self._view = View(session, machine)
        self._controls = Controls()
        self._wants_pause = self._wants_to_quit = False
        self._seen_ms = _now_ms()
        if not script:
            machine.before_clock_read = self._catch_up

    def __call__(self, sleep_ms: int) -> None:
        wake = time.perf_counter() + sleep_ms / 1000
        self._show()
        if self._is_leaving():
            raise Leave
        time.sleep(max(0, wake - time.perf_counter()))
        self._read_keys(0)
        if self._script:
            self._script(sleep_ms)
        else:
            self._press_buttons()

    def _is_leaving(self) -> bool:
        return self._wants_to_quit or bool(self._session.signals.ending)

    def _show(self) -> None:
        """It returns once the game can be seen. Meanwhile, the board's clock stands still."""
        session = self._session
        while not self._is_leaving():
            if session.wants_to_stop or session.was_stopped:
                session.stop()
                self._view.repaint()
            elif self._view.present(self._legend()):
                return
            else:
                self._read_keys(_POLL_SECONDS)
            self._interrupt()
            self._seen_ms = _now_ms()

    def _legend(self) -> Keys:
        return [] if self._script else legend_for(self._machine.app)

    def _interrupt(self) -> None:
        self._controls.release_all()
        self._wants_pause = True

    def _read_keys(self, seconds: float) -> None:
        session = self._session
        now = _now_ms()
        for key in session.keys(seconds):
            name = "" if session.has_releases and key.released else key_name(key)
            if name == "q":
                self._wants_to_quit = True
            elif name == "CTRL_C":  # a terminal that reports releases sends no signals
                session.signals.ending = signal.SIGINT
            elif name == "CTRL_Z":
                session.wants_to_stop = True
            elif name == "CTRL_L":
                self._view.repaint()
            elif name == "FOCUS_OUT":
                self._interrupt()
            else:
                handle_key(self._controls, self._machine.app, key, session.has_releases, now)

    def _press_buttons(self) -> None:
        machine = self._machine
        if self._wants_pause and machine.app.screen.takes_pause:
            # Until it takes: a screen may be deaf for a moment.
            held = set() if machine.wiring.closed else {"START"}
        else:
            self._wants_pause = False
            held = self._controls.held(_now_ms())
        hold(machine, held)

    def _catch_up(self) -> None:
        elapsed = _now_ms() - self._seen_ms
        self._seen_ms += elapsed
        self._machine.advance(elapsed)
