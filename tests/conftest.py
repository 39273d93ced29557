import os
import signal
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The root goes last, or its code.py would hide the `code` module that pytest needs.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT] + [str(ROOT)]
os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

import pytest  # noqa: E402
from hypothesis import settings  # noqa: E402

from sim.board.micropython.launcher import find_micropython  # noqa: E402
from sim.board.models import BOARDS  # noqa: E402
from sim.flash.command import flash  # noqa: E402
from sim.flash.payload import write_for_micropython  # noqa: E402
from tests.console import Console  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture
def boot():
    """Switches simulated boards on, and fails the test if one of them raised unexpectedly."""
    consoles = []

    def switch_on(board="pybadge", **options):
        consoles.append(Console(board, **options))
        return consoles[-1]

    yield switch_on
    for console in consoles:
        console.switch_off()
        assert console.machine.errors == []


@pytest.fixture(params=BOARDS)
def board(request):
    return request.param


@pytest.fixture(params=["thumby_color", "pybadge", "picosystem"])
def screen_size(request):
    return request.param


@pytest.fixture(scope="session")
def flashed(tmp_path_factory):
    """A precompiled drive, in the format that desktop MicroPython loads."""
    drive = tmp_path_factory.mktemp("CIRCUITPY")
    write_for_micropython(drive)
    return drive


def _flashed_for_a_board(tmp_path_factory, source):
    drive = tmp_path_factory.mktemp("CIRCUITPY")
    with pytest.MonkeyPatch.context() as patch:  # no waiting for the disk
        patch.setattr(os, "fsync", lambda descriptor: None)
        patch.setattr(os, "sync", lambda: None, raising=False)
        flash(drive, "picosystem", source=source)
    return drive


@pytest.fixture(scope="session")
def precompiled_drive(tmp_path_factory):
    """What `flash` writes. The simulator can boot it. Copy it before changing it."""
    return _flashed_for_a_board(tmp_path_factory, source=False)


@pytest.fixture(scope="session")
def source_drive(tmp_path_factory):
    """The same, of `flash --source`."""
    return _flashed_for_a_board(tmp_path_factory, source=True)


@pytest.fixture
def micropython():
    if not find_micropython():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("micropython is not installed")
