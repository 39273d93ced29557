"""However the simulator is left, nothing is lost."""

import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from sim import ROOT
from sim.board.models import BOARDS
from sim.board.savefile import open_nvm
from sim.cli import main
from sim.frontends.window.front_end import Window
from ui.kit import settings

posix = pytest.mark.skipif(os.name != "posix", reason="needs its signals and devices")
GAMES = {
    "marathon": ("tap UP\nwait 9\ntap UP\n", "pieces"),
    "10x6": ("wait 9\ntap A\ntap A\n", "pieces"),
    "domineering": ("wait 30\ntap A\n", "turns"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("continue").write_text("wait 9\ntap A\nwait 2\n")
    # One that the tests' own parent ignores, as `nohup` does, would stay ignored.
    ignored = [number for number in signal.Signals if signal.getsignal(number) == signal.SIG_IGN]
    ignored = [number for number in ignored if number.name in ("SIGINT", "SIGHUP")]
    for number in ignored:
        signal.signal(number, signal.SIG_DFL)
    yield
    for number in ignored:
        signal.signal(number, signal.SIG_IGN)
    pygame.quit()


def end_at_the_shot(monkeypatch, script, ending):
    Path("script").write_text(script + "shot end.png\nwait 9999\n")
    monkeypatch.setattr("sim.frontends.script.save_screenshot", lambda *_: ending())


def close_window():
    pygame.event.post(pygame.Event(pygame.QUIT))


def run(*arguments):
    try:
        return main(["play", *arguments, "--save-dir", "saves", "--json"])
    except SystemExit as stop:
        return stop.code


def continued(capsys):
    capsys.readouterr()
    assert run("--script", "continue") == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("game", "ending", "status"),
    [
        *((game, "window", 0) for game in GAMES),
        ("marathon", "SIGINT", 130),
        pytest.param("10x6", "SIGTERM", 143, marks=posix),
        pytest.param("domineering", "SIGHUP", 129, marks=posix),
    ],
)
def test_continue_resumes_the_game(capsys, monkeypatch, game, ending, status):
    script, figure = GAMES[game]
    is_window = ending == "window"
    end = close_window if is_window else lambda: signal.raise_signal(getattr(signal, ending))
    end_at_the_shot(monkeypatch, script, end)
    assert run(game, "--script", "script", "--ui", "window" if is_window else "none") == status
    assert continued(capsys)[figure] == 1 + (game == "marathon")


def saved(section, boot):
    with open_nvm(BOARDS["pybadge"], Path("saves")) as nvm:
        return boot(nvm=nvm).app.saves.store.get(section)


def test_a_game_that_has_only_just_ended_keeps_its_record(capsys, monkeypatch, boot):
    end_at_the_shot(monkeypatch, "tap UP\nwait 9\n" * 12, close_window)
    assert run("marathon", "--script", "script", "--ui", "window", "--seed", "1") == 0
    assert json.loads(capsys.readouterr().out)["over"]
    assert (bool(saved(settings.RECORDS, boot)), saved(settings.FALLING, boot)) == (True, b"")


def test_an_option_that_was_just_changed_is_kept(monkeypatch, boot):
    script = "wait 9\ntap UP\ntap A\nwait 9\ntap A\nwait 9\ntap RIGHT\n"
    end_at_the_shot(monkeypatch, script, close_window)
    assert run("--script", "script", "--ui", "window") == 0
    assert saved(settings.SETTINGS, boot) not in (b"", settings.defaults())


@pytest.mark.parametrize("board", [*BOARDS, str(ROOT / "docs/handhelds/st7735r-128.txt")])
def test_the_window_plays_every_kind_of_board(capsys, monkeypatch, board):
    events = [
        pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE),
        None,
        None,
        pygame.Event(pygame.QUIT),
    ]
    show = Window.show_and_sleep

    def show_and_press(window, _sleep_ms):
        show(window, 0)
        if event := events.pop(0):
            pygame.event.post(event)

    monkeypatch.setattr(Window, "show_and_sleep", show_and_press)
    assert run("marathon", "--board", board) == 0
    assert json.loads(capsys.readouterr().out)["pieces"] == 1


def test_a_replay_is_recorded_after_a_signal_too(monkeypatch):
    end_at_the_shot(monkeypatch, "tap UP\n", lambda: signal.raise_signal(signal.SIGTERM))
    assert run("marathon", "--script", "script", "--record", "game.json") == 143
    assert json.loads(Path("game.json").read_text())["result"]["pieces"] == 1


def test_on_a_full_disk_the_old_replay_stays_and_the_new_one_goes_elsewhere(capsys, monkeypatch):
    record = ["play", "marathon", "--script", "continue", "--record", "full/game.json"]
    Path("full").mkdir()
    assert main(record) == 0
    old = Path("full/game.json").read_bytes()

    def fill_up(_descriptor):
        if len(os.listdir("full")) > 1:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_up)
    monkeypatch.setattr("sim.files.replay.gettempdir", os.getcwd)
    assert main(record) == 2
    assert (os.listdir("full"), Path("full/game.json").read_bytes()) == (["game.json"], old)
    rescued = capsys.readouterr().err.split("this game's replay is in ")[1].strip()
    assert main(["play", "--replay", rescued, "--ui", "none"]) == 0


@posix
def test_a_read_only_folder_is_refused_before_the_game(capsys):
    Path("script").write_text("shot played.png")
    Path("locked").mkdir(0o555)
    assert run("marathon", "--script", "script", "--record", "locked/game.json") == 2
    assert ("read-only" in capsys.readouterr().err, Path("played.png").exists()) == (True, False)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "lines"),
    [
        ("list >/dev/full", 2, 1),
        ("--help >/dev/full", 2, 1),
        ("solve 20x3 >/dev/full", 2, 1),
        ("solve 20x3 >&-", 2, 1),
        ("solve nothing 2>&-", 2, 0),
        ("solve nothing 2>/dev/full", 2, 0),
        ("solve dominoes --list 3000 | true", 0, 0),
    ],
)
def test_a_full_or_closed_output_gets_one_line_at_most(command, status, lines):
    line = f"set -o pipefail; '{sys.executable}' -m sim {command}"
    result = subprocess.run(["bash", "-c", line], cwd=ROOT, capture_output=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (status, b"", lines)
