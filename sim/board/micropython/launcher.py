"""Starts MicroPython on a flashed drive."""

import json
import shutil
import subprocess
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ... import ROOT
from ...files.script_file import Step
from ..launch import Launch, Ticket
from ..machine import TICKS_AT_POWER_ON, Machine
from ..models import BUTTONS, Board
from ..nvm import Nvm

HEAP_RATIO = 1.58  # of a precompiled game's live heap under 64-bit MicroPython to a PyBadge's
BOARD_HEAP_KB = 123  # that each program must fit: a PyBadge's, less a margin of 20
PROGRAM_HEAP_KB = round(BOARD_HEAP_KB * HEAP_RATIO)
STANDINS_KB = 160  # more than they need; what they leave of it is filled up
_RUNNER = Path(__file__).with_name("boot_drive.py")
_BITS = {button: 1 << place for place, button in enumerate(BUTTONS)}

Carried = dict[str, Any]  # what outlasts a reload, as `standins.Hardware.carried` gives it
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
        "kept": 256 if board.chip.startswith("RP2") else 1024,  # the others have more
        "ticks": TICKS_AT_POWER_ON,
    }


def job_for(
    drive: Path, board: Board, nvm_file: Path, heap_kb: int, seed: int, carried: Carried
) -> dict[str, Any]:
    """What `program.Program` needs to know."""
    return {
        "drive": drive.absolute().as_posix(),
        "nvm": nvm_file.absolute().as_posix(),
        "chip": board.chip,
        "board": hardware_of(board),
        "heap_kb": heap_kb,
        "seed": seed,
        "carried": carried,
    }


def play_drive(
    drive: Path,
    board: Board,
    launch: Mapping[str, object],
    steps: list[Step] | bytes,
    heap_kb: int = 1024,
    lock_heap: bool = False,
    nvm: Nvm | None = None,
) -> Report:
    """Each program gets a new process, with a heap of that size. `nvm` is updated.

    `steps` may be the buttons of each frame. With `lock_heap`, an allocation in any frame of play
    fails the run. boot.py is not run, so nothing is written to the drive.
    """
    nvm = Nvm(board.chip) if nvm is None else nvm
    words = Launch(launch)
    tickets = Machine(board, {}).importer.load("hal.ticket")

    def packed(ticket: Ticket) -> str:
        cells = bytearray()
        tickets.write_ticket(cells, ticket)
        return cells.hex()

    with TemporaryDirectory() as folder:
        buttons, memory = Path(folder, "buttons"), Path(folder, "nvm")
        masks = steps if isinstance(steps, bytes) else button_masks(steps)
        buttons.write_bytes(as_pressed_on(board, masks))
        memory.write_bytes(nvm.cells)
        orders = {"buttons": str(buttons), "start_bit": _BITS["START"]}
        report: Report = defaultdict(list)
        frame, carried = 0, {"ticket": packed(words.first)} if words.first else {}
        while not report["pixels"]:
            job = job_for(drive, board, memory, heap_kb, frame, carried) | orders
            job |= {"frame": frame, "lock_heap": lock_heap}
            part = run_micropython(_RUNNER, [], heap_kb + STANDINS_KB, json.dumps(job))
            for kind, rows in part.items():
                report[kind] += rows
            for frame, carried in part["reload"]:
                if not (ticket := tickets.read_ticket(bytes.fromhex(carried["ticket"]))):
                    raise RuntimeError(f"code.py ended at frame {frame}")
                carried["ticket"] = packed(words.amend(ticket))
        nvm.change(nvm.cells, 0, memory.read_bytes())
        return report
