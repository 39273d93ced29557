"""Starts MicroPython on a flashed drive."""

import json
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ... import ROOT
from ...frontends.script import Step
from ..machine import TICKS_AT_POWER_ON
from ..models import BUTTONS, Board
from ..nvm import Nvm

HEAP_RATIO = 1.76  # of 64-bit MicroPython's use to a board's
_BITS = {button: 1 << place for place, button in enumerate(BUTTONS)}

Report = dict[str, list[list[Any]]]  # each kind of line that a probe printed, in order


def find_micropython() -> str | None:
    return shutil.which("micropython", path=ROOT / ".micropython/bin") or shutil.which(
        "micropython"
    )


def read_report(output: str) -> Report:
    report: Report = defaultdict(list)
    for line in output.splitlines():
        if '["' in line:  # a board's console may put its title first
            kind, *values = json.loads(line[line.index('["') :])
            report[kind].append(values)
    return report


def run_micropython(program: Path, arguments: list[str], heap_kb: int, feed: str = "") -> Report:
    command = [str(find_micropython()), "-X", f"heapsize={heap_kb}K", str(program), *arguments]
    result = subprocess.run(command, input=feed, capture_output=True, text=True, timeout=300)
    if result.returncode:
        raise RuntimeError(f"MicroPython failed:\n{result.stdout[-1500:]}{result.stderr}")
    return read_report(result.stdout)


def button_masks(steps: list[Step]) -> bytes:
    masks = bytearray()
    held = 0
    for verb, what, _ in steps:
        if verb == "wait":
            masks += bytes([held]) * int(what)
        elif verb != "shot":
            held = held | _BITS[what] if verb == "down" else held & ~_BITS[what]
    return bytes(masks)


def as_pressed_on(board: Board, masks: bytes) -> bytes:
    """A board without Select takes A and B together."""
    if board.has_select:
        return masks
    select, chord = _BITS["SELECT"], _BITS["A"] | _BITS["B"]
    return bytes(mask & ~select | chord if mask & select else mask for mask in masks)


def hardware_of(board: Board) -> dict[str, Any]:
    """What the stand-ins need to know."""
    return {
        "id": board.id,
        "width": board.width,
        "height": board.height,
        "pins": board.pins,
        "keys": [_BITS[button] for button in board.shift_keys or board.key_pins.values()],
        "stick": {pin: [_BITS[b] for b in ends] for pin, ends in board.stick_pins.items()},
        "audio": board.audio_module,
        "has_backlight": board.has_backlight,
        "ticks": TICKS_AT_POWER_ON,
    }


def play_drive(
    drive: Path,
    board: Board,
    launch: dict[str, object],
    steps: list[Step],
    heap_kb: int = 1024,
    lock_heap: bool = False,
    timed: bool = False,
    nvm: Nvm | None = None,
) -> Report:
    """With `lock_heap`, an allocation in any frame of play fails the run. `nvm` is updated.

    boot.py is not run, so nothing is written to the drive.
    """
    nvm = Nvm(board.chip) if nvm is None else nvm
    with TemporaryDirectory() as folder:
        buttons = Path(folder, "buttons")
        buttons.write_bytes(as_pressed_on(board, button_masks(steps)))
        memory = Path(folder, "nvm")
        memory.write_bytes(nvm.cells)
        job = {
            "drive": drive.absolute().as_posix(),
            "nvm": str(memory),
            "chip": board.chip,
            "board": hardware_of(board),
            "settings": launch_setting(launch),
            "buttons": str(buttons),
            "start_bit": _BITS["START"],
            "lock_heap": lock_heap,
            "timed": timed,
            "heap_percent": round(HEAP_RATIO * 100),
        }
        program = Path(__file__).with_name("boot_drive.py")
        report = run_micropython(program, [], heap_kb, json.dumps(job))
        nvm.change(nvm.cells, 0, memory.read_bytes())
        return report
