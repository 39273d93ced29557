"""The `bench` command."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..board.micropython.launcher import find_micropython
from ..errors import BadInput
from ..flash.command import flash
from ..flash.payload import build_payload, write_drive
from ..frontends.window.view import has_screen
from .bot import bot
from .editor import editor
from .estimates import estimates
from .figures import Figure
from .files import PARTS, files
from .firmware import firmware
from .hints import hints
from .masher.benchmark import masher
from .matches import matches
from .memory import Findings, memory
from .opponents import opponents
from .puzzles import puzzles
from .rivals import rivals
from .solver import PARTS as SOLVER_PARTS
from .solver import solver
from .solver_rivals import RIVALS
from .tables import tables
from .waits import waits
from .window import window

_EMULATED = {"hints": hints, "puzzles": puzzles, "tables": tables}
_SOURCES = {
    "window": "measured on this computer",
    "estimates": "for a PyBadge, scaled from desktop MicroPython",
    "firmware": "from CircuitPython on an emulated board; a physical board may be slower",
    "editor": "from the work that the search counts, which is the same on every computer",
    "rivals": "the same on every computer",
    "bot": "the same on every computer",
    "hints": "from counted slices and an emulated PicoSystem; a physical board is slower",
    "puzzles": "from CircuitPython on an emulated PicoSystem; a physical board is slower",
    "tables": "from CircuitPython on an emulated PicoSystem; a physical board is slower",
    "solver": "measured on this computer",
    "matches": "the same on every computer",
    "opponents": "from CircuitPython on an emulated PicoSystem; a physical board is slower",
    "memory": "from CircuitPython on an emulated PyBadge",
    "waits": "from CircuitPython on an emulated board; a physical board may be slower",
    "files": "measured on this computer",
    "masher": "from seeded random presses and power cuts on every simulated board",
}
_ON_FIRMWARE = (*_EMULATED, "firmware", "opponents", "memory", "waits")
_BY_GAME = ("matches", "opponents", "memory", "waits", "files", "solver", "firmware")


def _obstacle(name: str, only: str | None, emulator: str | None) -> str | None:
    if name not in ("window", "estimates", "firmware") and not only:
        return "it takes minutes, so it runs only when named"
    if name == "solver" and not all(map(find_spec, RIVALS)):
        return "needs miniexact and xcover; in the checkout, run: pip install '.[bench]'"
    if name in ("estimates", "masher") and not find_micropython():
        return "needs micropython on the PATH"
    if name in _ON_FIRMWARE and not emulator:
        return "needs --emulator COMMAND (see docs/performance.md)"
    return None


def _measure(
    name: str, emulator: str | None, game: str | None, mpy_cross: str | None
) -> tuple[str, list[Figure]]:
    if name == "matches":
        return _SOURCES[name], matches(game)
    if name in ("files", "solver"):
        run, parts = (files, PARTS) if name == "files" else (solver, SOLVER_PARTS)
        if game not in (None, *parts):
            raise BadInput(f"bench {name} has no '{game}'; use {', '.join(parts)}")
        return _SOURCES[name], run(game)
    if name == "editor":
        return _SOURCES[name], editor()
    if name == "rivals":
        return _SOURCES[name], rivals()
    if name == "bot":
        return _SOURCES[name], bot()
    if name == "window":
        if has_screen():
            return _SOURCES[name], window()
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        return _SOURCES[name] + ", with no screen to draw on", window()
    if name == "estimates":
        return _SOURCES[name], estimates()
    with TemporaryDirectory() as folder:
        drive = Path(folder)
        flash(drive, "picosystem", mpy_cross, dry_run=False)
        if name == "firmware":
            return _SOURCES[name], firmware(drive, str(emulator), game)
        if name == "waits":
            return _SOURCES[name], waits(drive, str(emulator), game)
        if name == "opponents":
            return _SOURCES[name], opponents(drive, str(emulator), game)
        return _SOURCES[name], _EMULATED[name](drive, str(emulator))


def _memory(emulator: str, only: str | None, mpy_cross: str | None) -> Findings:
    with TemporaryDirectory() as folder:
        drives = [Path(folder, name) for name in ("precompiled", "source", "small")]
        flash(drives[0], "pybadge", mpy_cross)
        flash(drives[1], "pybadge", source=True)
        write_drive(drives[2], build_payload(small=True, board="pybadge"))  # as a Picopad's
        return memory(drives, emulator, only)


def bench(
    only: str | None, emulator: str | None, game: str | None = None, mpy_cross: str | None = None
) -> tuple[dict[str, Any], list[str]]:
    if only and only not in _SOURCES:
        raise BadInput(f"unknown benchmark '{only}'; use {', '.join(_SOURCES)}")
    if game is not None and only not in _BY_GAME:
        raise BadInput(f"--game is for one of these benchmarks: {', '.join(_BY_GAME)}")
    if mpy_cross is not None and only not in _ON_FIRMWARE:
        raise BadInput(f"--mpy-cross is for one of these benchmarks: {', '.join(_ON_FIRMWARE)}")
    data: dict[str, Any] = {}
    lines = []
    for name in [only] if only else _SOURCES:
        if obstacle := _obstacle(name, only, emulator):
            if only:
                raise BadInput(f"bench {name} {obstacle}")
            data[name] = {"skipped": obstacle}
            lines.append(f"{name}: skipped; {obstacle}")
            continue
        if sys.stderr.isatty():
            print(f"measuring {name} ...", file=sys.stderr)
        notes: list[str] = []
        if name == "masher":
            source, (figures, notes) = _SOURCES[name], masher()
        elif name == "memory":
            source, (figures, notes) = _SOURCES[name], _memory(str(emulator), game, mpy_cross)
        else:
            source, figures = _measure(name, emulator, game, mpy_cross)
        data[name] = {
            "source": source,
            "figures": [f._asdict() | {"met": f.met()} for f in figures],
        }
        if notes:
            data[name]["notes"] = notes
        lines += [f"{name}: {source}", *(figure.line() for figure in figures), *notes]
    return data, lines
