"""How files fare: those that people type, long lists and scripts, and a damaged drive's."""

import io
import os
from contextlib import redirect_stderr
from pathlib import Path
from tempfile import TemporaryDirectory

from ..files.textfile import MOST_BYTES
from ..flash.command import flash
from .damage import HARMS, first_words, harm
from .figures import Figure
from .file_forms import ALIKE, KINDS, MISREAD, outcomes
from .listing import listing
from .process import run_module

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
    megabytes = run_module("sim", "play", "marathon", "--script", str(path)).megabytes
    return Figure(f"A 16 MB script of {name}: most memory", megabytes, "MB", 150)


def _damage(drive: Path) -> list[Figure]:
    flash(drive, "pybadge")
    whole = {path: path.read_bytes() for path in sorted(drive.rglob("*")) if path.is_file()}
    untold, unrepaired = [], 0
    for path in whole:
        for how in HARMS:
            harm(path, how)
            with redirect_stderr(io.StringIO()):
                words = first_words(drive)
            if "Flash again" not in words or path.name not in words:
                untold.append(Figure(f"{path.relative_to(drive)}, {how}: not told", 1, "", 0))
            flash(drive, "pybadge")
            unrepaired += whole != {p: p.read_bytes() for p in drive.rglob("*") if p.is_file()}
    return [
        Figure("Drives with one file missing, empty or cut short", len(whole) * len(HARMS), ""),
        Figure("Of those, not told to flash again, with the name", len(untold), "", 0),
        *untold,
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
