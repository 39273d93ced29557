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

_ENDINGS = [
    getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, n)
]
_HAS_JOBS = hasattr(signal, "SIGTSTP")
_GRACE_SECONDS = 3  # for the game to save, before a signal ends it wherever it is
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
    """Signals only set `ending` and `wants_to_stop`, so that they take effect between frames."""

    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.ending = 0  # the number of a signal
        self.wants_to_stop = self.was_stopped = False
        self.has_releases = False
        self._modes = ExitStack()
        self._handlers = ExitStack()

    def __enter__(self) -> "Session":
        with ExitStack() as undo:
            undo.push(self)
            for number in _ENDINGS:
                if signal.getsignal(number) != signal.SIG_IGN:
                    self._handle(number)
            if _HAS_JOBS:
                for number in (signal.SIGTSTP, signal.SIGCONT, signal.SIGALRM):
                    self._handle(number)
            self._take()
            undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._handlers:
            if _HAS_JOBS:
                signal.alarm(0)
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
        while _is_in_background() and not self.ending:  # after `bg`, or woken by `kill`
            os.kill(os.getpid(), signal.SIGTTOU)
            time.sleep(0.05)  # in case the system discards that signal
        if self.ending:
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
        self.ending = self.ending or getattr(signal, "SIGHUP", signal.SIGTERM)
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())

    def _handle(self, number: int) -> None:
        self._handlers.callback(signal.signal, number, signal.signal(number, self._on_signal))

    def _on_signal(self, number: int, _frame: FrameType | None) -> None:
        if number in _ENDINGS:
            if _HAS_JOBS and not self.ending:
                signal.alarm(_GRACE_SECONDS)
            self.ending = self.ending or number
        elif number == signal.SIGALRM:
            raise Ended
        elif number == signal.SIGTSTP:
            self.wants_to_stop = True
        else:
            self.was_stopped = True


class Ended(BaseException):
    """A signal ends the run. Board code would catch a `SystemExit`, and carry on."""


def exit_for(number: int) -> BaseException:
    return KeyboardInterrupt() if number == signal.SIGINT else SystemExit(128 + number)
