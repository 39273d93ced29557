"""How files fare: those that people type, long lists and scripts, and a damaged drive's."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import ROOT
from ..files.textfile import MOST_BYTES
from ..flash.command import flash
from .damage import HARMS, first_words, harm
from .figures import Figure
from .file_forms import ALIKE, KINDS, MISREAD, outcomes
from .listing import listing

PARTS = ("forms", "script", "listing", "damage")
_SCRIPTS = {"presses": "down A\nup A\n", "different lines": "wait 0 # \U0001f7e5 {}\r"}


def _forms(folder: Path) -> list[Figure]:
    found = [each for kind in KINDS.values() for each in outcomes(kind, folder / "file").values()]
    alike, misread = found.count(ALIKE), found.count(MISREAD)
    return [
        Figure("Forms of files read alike", alike, ""),
        Figure("Forms refused, with the cause", len(found) - alike - misread, ""),
        Figure("Forms misread", misread, "", 0),
    ]


def _script(folder: Path, name: str) -> Figure:
    path = folder / "script.txt"
    with path.open("wb") as file:
        while file.tell() < MOST_BYTES - 64:
            file.write(_SCRIPTS[name].format(file.tell()).encode())
    command = [sys.executable, "-m", "sim", "play", "marathon", "--script", str(path)]
    child = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"the script of {name} failed")
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Figure(f"A 16 MB script of {name}: most memory", megabytes, "MB", 150)


def _damage(drive: Path) -> list[Figure]:
    flash(drive, "pybadge")
    whole = {path: path.read_bytes() for path in sorted(drive.rglob("*")) if path.is_file()}
    untold = unrepaired = 0
    for path in whole:
        for how in HARMS:
            harm(path, how)
            with redirect_stderr(io.StringIO()):
                words = first_words(drive)
            untold += "Flash again" not in words or path.name not in words
            flash(drive, "pybadge")
            unrepaired += whole != {p: p.read_bytes() for p in drive.rglob("*") if p.is_file()}
    return [
        Figure("Drives with one file missing, empty or cut short", len(whole) * len(HARMS), ""),
        Figure("Of those, not told to flash again, with the name", untold, "", 0),
        Figure("Of those, not repaired by flash", unrepaired, "", 0),
    ]


def files(only: str | None) -> list[Figure]:
    """`only` is one of the `PARTS`."""
    figures = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        if only in (None, "forms"):
            figures += _forms(folder)
        if only in (None, "script") and hasattr(os, "wait4"):
            figures += [_script(folder, each) for each in _SCRIPTS]
        if only in (None, "listing"):
            figures += listing()
        if only in (None, "damage"):
            figures += _damage(folder / "CIRCUITPY")
    return figures
