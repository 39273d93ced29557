"""The whole command in a pseudo-terminal, read through pyte."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

from sim import ROOT
from sim.cli import main

termios = pytest.importorskip("termios")

LEFT = "\x1b[D"
LEAVES_FULL_SCREEN = b"\x1b[?1049l"
PATIENCE_SECONDS = 60
PROGRAM = """
import fcntl, os, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
for number in (signal.SIGINT, signal.SIGHUP):  # a background job ignores them
    signal.signal(number, signal.SIG_DFL)
from sim.cli import main
%s
sys.exit(main(sys.argv[1:]))
"""


class Terminal:
    def __init__(self, folder, arguments, prelude="", kitty=False, size=(24, 80), **environment):
        self.master, self.slave = os.openpty()
        self.modes = termios.tcgetattr(self.slave)
        self.screen = pyte.Screen(*size[::-1])
        self.stream = pyte.ByteStream(self.screen)
        self.output, self.kitty = b"", kitty
        termios.tcsetwinsize(self.slave, size)
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM % prelude, "play", "--ui", "terminal", "--seed", "1"]
            + ["--save-dir", str(folder), *arguments.split()],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            cwd=ROOT,
            env={"TERM": "xterm-256color", "LANG": "C.UTF-8"} | environment,
            start_new_session=True,
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def read(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 65536)
        self.output += data
        self.stream.feed(re.sub(rb"\x1bP.*?\x1b\\|\x1b\[[=?][\d;]*(u|\$p)", b"", data))
        if self.kitty and b"\x1b[?u" in data:
            self.type("\x1b[?0u")
        if self.kitty and b"\x1b[?1004$p" in data:
            self.type("\x1b[?1004;2$y")
        if b"\x1b[6n" in data:
            self.type("\x1b[1;1R")
        return True

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (condition() if callable(condition) else re.search(condition, self.text)):
            assert time.monotonic() < deadline, self.text
            self.read(0.02)
        return self

    def type(self, keys):
        os.write(self.master, keys.encode())
        return self

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self.slave, (rows, columns))
        return self

    def end(self):
        """The exit status, and what was printed after the picture had gone."""
        self.until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        assert termios.tcgetattr(self.slave) == self.modes
        assert not self.screen.cursor.hidden
        assert self.output.count(b"\x1b[?1049h") == self.output.count(LEAVES_FULL_SCREEN)
        return self.process.returncode, self.output.split(LEAVES_FULL_SCREEN)[-1].decode()


@pytest.fixture
def start(tmp_path):
    started = []

    def open_terminal(arguments="", **options):
        started.append(Terminal(tmp_path, arguments, **options))
        return started[-1]

    yield open_terminal
    for terminal in started:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.slave)
        if terminal.master is not None:
            os.close(terminal.master)


def figures(printed):
    return json.loads(printed[printed.index("{") :])


def test_a_game_is_played_saved_by_quitting_and_continued(start):
    terminal = start("zen --queue IO --json").until("soft drop").until("READY")
    terminal.until(lambda: "READY" not in terminal.text)
    before = len(terminal.output)
    terminal.type(LEFT * 3).until(r"(\[\]){4}( ·){6}")
    assert len(terminal.output) - before < 1500  # only what changed
    status, printed = terminal.type(" " * 9).until(r"·\[\]\[\] ·").type("q").end()
    assert (status, figures(printed)["pieces"], figures(printed)["well"][-1]) == (
        0,
        1,
        "IIII......",
    )
    assert start().until("Continue Zen").type("q").end()[0] == 0


def test_quitting_saves_a_puzzle(start):
    terminal = start("dominoes").until("A take").type("x").until("A put").type("a").until(" 30 ")
    assert terminal.type("q").end()[0] == 0
    start().until("Continue puzzle").type("x").until(" 30 ")


def test_a_puzzle_is_played_in_sixteen_colours_and_ascii(start):
    terminal = start("dominoes --json", TERM="xterm", PYTHONIOENCODING="ascii").until("Hint")
    terminal.type("x").until("A put").type("\x1b").until("A take")
    terminal.type("a").until("A put").type("x").until(" 30 ")
    assert figures(terminal.type("q").end()[1])["pieces"] == 1
    assert terminal.output.isascii()
    assert not re.search(rb"[34]8;[25];|\\u", terminal.output)


def test_escape_leaves_the_hardware_test(start):
    terminal = start().until("Marathon").type("\x1b[A").until("Options").type("x")
    terminal.until("Handling").type("\x1b[A").until(r"\S Hardware test").type("x").until("Storage")
    assert terminal.type("\x1b").until("Handling").type("q").end()[0] == 0


def test_a_small_terminal_says_so_and_pauses_the_game(start):
    terminal = start("marathon").until("SCORE")
    terminal.resize(20, 70).until("needs 80x24").until("70x20")
    terminal.resize(30, 100).until("Paused").until("quit")
    assert terminal.screen.display[0].strip() == ""  # it is centred
    assert terminal.type("q").end()[0] == 0


@pytest.mark.parametrize(
    ("ending", "status"), [("\x03", 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
def test_a_signal_restores_the_terminal(start, ending, status):
    terminal = start().until("Marathon")
    terminal.type(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
    assert terminal.end()[0] == status
    assert b"Traceback" not in terminal.output


def test_a_signal_ends_a_board_that_is_stuck(start):
    prelude = (
        "import sim.frontends.terminal.session as s; s._GRACE_SECONDS = 1;"
        "import sim.frontends.terminal.canvas as c, time;"
        "c.TerminalCanvas.fit = lambda *_: os.write(1, b'stuck') and time.sleep(600)"
    )
    terminal = start("10x6", prelude=prelude).until("stuck")
    terminal.process.terminate()
    assert (terminal.end()[0], b"Traceback" in terminal.output) == (143, False)


def test_a_dropped_connection_saves_the_game(start):
    terminal = start("marathon").until("SCORE").type(" ").until(r" [1-9]\d ")
    os.close(terminal.master)
    terminal.master = None
    assert terminal.process.wait(PATIENCE_SECONDS) == 129
    start().until("Continue Marathon")


def test_ctrl_z_gives_the_terminal_back_until_the_job_goes_on(start):
    # Without a shell, the system discards a terminal's stop signal.
    stops = "kill = os.kill; os.kill = lambda pid, _: kill(pid, signal.SIGSTOP)"
    terminal = start("marathon", prelude=stops).until("SCORE").type("\x1a")
    terminal.until(lambda: LEAVES_FULL_SCREEN in terminal.output)
    os.waitpid(terminal.process.pid, os.WUNTRACED)
    assert termios.tcgetattr(terminal.slave) == terminal.modes
    terminal.process.send_signal(signal.SIGCONT)
    assert terminal.until("Paused").type("q").end()[0] == 0


def test_a_job_in_the_background_leaves_the_terminal_alone(start):
    prelude = "os.tcgetpgrp = lambda _: print('asked') or -1"
    terminal = start(prelude=prelude).until(r"asked\s+asked")
    assert termios.tcgetattr(terminal.slave) == terminal.modes
    terminal.process.terminate()
    assert (terminal.end()[0], b"Traceback" in terminal.output) == (143, False)


def test_a_crash_of_the_front_end_leaves_a_readable_traceback(start):
    prelude = "import sim.frontends.terminal.front_end as f; f.handle_key = lambda *_: 1 / 0"
    status, printed = start(prelude=prelude).until("Marathon").type("x").end()
    assert (status, "Traceback" in printed, "ZeroDivisionError" in printed) == (1, True, True)


def test_the_boards_traceback_waits_until_the_picture_is_gone(start):
    prelude = "import sim.frontends.terminal.canvas as c; c.TerminalCanvas.fit = lambda *_: 1 / 0"
    terminal = start("10x6", prelude=prelude).until("Sorry!")
    assert b"Traceback" not in terminal.output
    status, printed = terminal.type("q").end()
    assert (status, "Traceback" in printed) == (1, True)


def test_reported_releases_let_one_press_shift_all_the_way(start):
    terminal = start("zen --queue IO --json", kitty=True).until("SCORE")
    terminal.until(lambda: "READY" not in terminal.text)
    terminal.type("\x1b[1;1:1C").until(r"( ·){6}(\[\]){4}").type("\x1b[1;1:3C")
    terminal.type("\x1b[32u" + "\x1b[32;1:2u" * 5 + "\x1b[32;1:3u").until(r"·\[\]\[\] ·")
    terminal.type("\x1b[O").until("Paused")
    terminal.type("\x1b[122u\x1b[122;1:3u").until("SCORE")
    assert terminal.type("\x1b[99;5u").end()[0] == 130
    assert re.findall(rb"\x1b\[=(\d+);1u", terminal.output) == [b"11", b"0"]


def test_a_script_plays_and_ends_the_run(start, tmp_path):
    (tmp_path / "drop").write_text("tap UP\nwait 5\n")
    terminal = start(f"marathon --script {tmp_path}/drop --json")
    status, printed = terminal.end()
    assert (status, figures(printed)["pieces"], b"HOLD" in terminal.output) == (0, 1, True)


def test_a_terminal_without_colours_is_refused(start):
    status, printed = start(TERM="vt100").end()
    assert (status, "TERM=vt100" in printed) == (2, True)


def test_pipes_and_screenshots_are_refused(capsys, tmp_path):
    (tmp_path / "shot").write_text("wait 1\nshot a.png\n")
    command = ["play", "--ui", "terminal", "--save-dir", str(tmp_path)]
    for extra, cause in (([], "needs a terminal"), (["--script", f"{tmp_path}/shot"], "no pixels")):
        assert main(command + extra) == 2
        assert cause in capsys.readouterr().err
