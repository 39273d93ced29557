"""Runs a flashed drive on real firmware, through the command that docs/performance.md describes."""

import os
import shlex
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from tempfile import TemporaryDirectory
from threading import Lock

from .. import ROOT
from ..errors import BadInput
from ..flash.shrink import shrink
from .own_files import write_files

LAUNCH_AT_MS = 5000  # a PicoSystem's firmware takes 3.3 s to reach code.py
RUN_BEGINS = "code.py output:"  # the firmware's words at each start
SMALL_STACK = {"settings.toml": b"CIRCUITPY_PYSTACK_SIZE = 1536\n"}  # as CircuitPython 9 has

_LAUNCHER = """import board
board.DISPLAY.auto_refresh = False
import time
from ticket import reload_with
time.sleep(max(0, {seconds} - time.monotonic()))
reload_with({ticket!r}, lambda: None)
"""
_PARSER = Lock()  # Python 3.11's is not safe for two threads


class Stopped(BadInput):
    """The emulator ended early, though the firmware had started our code."""


def probe_source(name: str) -> str:
    with _PARSER:
        return shrink(Path(__file__).with_name(name).read_text())


class Emulator:
    def __init__(self, command: str, drive: Path) -> None:
        self._command = shlex.split(command)
        self.drive = drive

    def run(
        self,
        files: Mapping[str, bytes],
        script: Sequence[str],
        ms: int,
        less_kb: int = 0,
        stop_at: str | None = None,
    ) -> str:
        """The console's output, with those files added to the drive, up to any line `stop_at`."""
        with TemporaryDirectory() as folder:
            drive = Path(shutil.copytree(self.drive, Path(folder, "drive")))
            write_files(drive, dict(files))
            Path(folder, "script").write_text("\n".join(script))
            command = [*self._command, str(drive), str(ms / 1000), str(Path(folder, "script"))]
            environment = os.environ | {"LESS_KB": str(less_kb)}
            try:
                board = Popen(command, stdout=PIPE, stderr=STDOUT, env=environment)
            except OSError as error:
                raise BadInput(f"cannot run --emulator: {error}") from error
            output = ""
            with board:
                for line in board.stdout or ():
                    output += (text := line.decode(errors="replace"))
                    if stop_at and stop_at in text:
                        board.kill()
                        return output
        if "work between sleeps" not in output:
            trouble = Stopped if RUN_BEGINS in output else BadInput
            raise trouble(f"--emulator gave no figures: {' '.join(output.split())[-200:]}")
        return output

    def run_probe(self, probe: str, ms: int, files: Mapping[str, bytes] = {}) -> str:
        """With a file of this folder in place of code.py."""
        code = probe_source(probe).encode()
        return checked(self.run({**files, "code.py": code}, [], ms))

    def launcher(self, ticket: Mapping[str, str]) -> dict[str, bytes]:
        """Files that start code.py with this ticket at `LAUNCH_AT_MS`, and leave no trace in it."""
        boot = b"__import__('supervisor').set_next_code_file('launch.py')\n"
        launch = _LAUNCHER.format(seconds=LAUNCH_AT_MS / 1000, ticket=dict(ticket))
        return {
            "boot.py": boot + (self.drive / "boot.py").read_bytes(),
            "launch.py": launch.encode(),
            "ticket.py": (ROOT / "hal/ticket.py").read_bytes(),  # a small drive has it only linked
        }


def checked(output: str) -> str:
    if "Traceback" in output:
        raise RuntimeError(f"the board code failed:\n{output[output.index('Traceback') :][:1500]}")
    return output
