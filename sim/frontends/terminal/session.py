"""Borrows the terminal, and gives it back as it was, however the program ends."""

import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

from blessed import Terminal
from blessed.keyboard import Keystroke

from ...errors import BadInput
from ...output import discard
from ..ending import Signals

_HAS_JOBS = hasattr(signal, "SIGTSTP")
_REPLY_SECONDS = 0.5
_ESCAPE_SECONDS = 0.05  # for the rest of a key's sequence


def open_terminal() -> Terminal:
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if stream is None or not stream.isatty():
            raise BadInput(
                f"--ui terminal needs a terminal, but standard {name} is not one (over SSH: ssh -t)"
            )
    terminal = Terminal()
    if os.environ.get("NO_COLOR"):
        raise BadInput("--ui terminal tells pieces apart by colour, but NO_COLOR is set")
    if not (terminal.does_styling and terminal.number_of_colors >= 8 and terminal.move_yx(0, 0)):
        kind = os.environ.get("TERM", "")
        raise BadInput(f"--ui terminal needs colours, which TERM={kind} lacks; try xterm-256color")
    return terminal


@contextmanager
def _errors_held_back() -> Iterator[None]:
    """The board's serial console is standard error. It is shown once the picture is gone."""
    if not os.isatty(2):
        yield
        return
    sys.stderr.flush()
    with tempfile.TemporaryFile() as held, open(os.dup(2), "wb", buffering=0) as real:
        os.dup2(held.fileno(), 2)
        try:
            yield
        finally:
            sys.stderr.flush()
            os.dup2(real.fileno(), 2)
            held.seek(0)
            with suppress(OSError):
                shutil.copyfileobj(held, real)


def _is_in_background() -> bool:
    try:
        return _HAS_JOBS and os.tcgetpgrp(0) != os.getpgrp()
    except OSError:  # no shell manages this terminal
        return False


class Session:
    """Ctrl-Z only sets `wants_to_stop`, so that it takes effect between frames."""

    def __init__(self, terminal: Terminal, signals: Signals) -> None:
        self.terminal = terminal
        self.signals = signals
        self.wants_to_stop = self.was_stopped = False
        self.has_releases = False
        self._modes = ExitStack()

    def __enter__(self) -> "Session":
        with ExitStack() as undo:
            undo.push(self)
            if _HAS_JOBS:
                for number in (signal.SIGTSTP, signal.SIGCONT):
                    self.signals.handle(number, self._on_job_signal)
            self._take()
            undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        if _HAS_JOBS:
            signal.alarm(0)  # or the end of a signal's grace could cut this short
        self._give_back()

    def write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            self._hang_up()

    def keys(self, seconds: float) -> Iterator[Keystroke]:
        """Those typed so far, after waiting this long for the first."""
        try:
            while key := self.terminal.inkey(seconds, _ESCAPE_SECONDS):
                seconds = 0
                yield key
        except (OSError, EOFError):
            self._hang_up()

    def stop(self) -> None:
        """Ctrl-Z. It returns after `fg`."""
        self._give_back()
        if self.wants_to_stop and _HAS_JOBS:
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
        self._take()
        self.wants_to_stop = self.was_stopped = False

    def _take(self) -> None:
        while _is_in_background() and not self.signals.ending:  # after `bg`, or woken by `kill`
            os.kill(os.getpid(), signal.SIGTTOU)
            time.sleep(0.05)  # in case the system discards that signal
        if self.signals.ending:
            return
        terminal, enter = self.terminal, self._modes.enter_context
        enter(_errors_held_back())
        enter(terminal.cbreak())
        self._modes.callback(terminal.flushinp)  # or the shell would get the last keys
        enter(terminal.fullscreen())
        enter(terminal.hidden_cursor())
        enter(terminal.no_line_wrap())
        self._modes.callback(lambda: self.write(terminal.normal + terminal.clear))
        self.has_releases = terminal.get_kitty_keyboard_state(_REPLY_SECONDS) is not None
        if self.has_releases:
            enter(terminal.enable_kitty_keyboard(report_events=True, report_all_keys=True))
            enter(terminal.focus_events(timeout=_REPLY_SECONDS))  # releases follow the focus

    def _give_back(self) -> None:
        try:
            self._modes.close()
        except Exception:
            if os.isatty(0):  # else it has hung up, and there is nothing to restore
                raise
            self._hang_up()

    def _hang_up(self) -> None:
        self.signals.ending = self.signals.ending or getattr(signal, "SIGHUP", signal.SIGTERM)
        discard(sys.stdout)

    def _on_job_signal(self, number: int, _frame: FrameType | None) -> None:
        if number == signal.SIGTSTP:
            self.wants_to_stop = True
        else:
            self.was_stopped = True
