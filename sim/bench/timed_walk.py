"""Follows a walk on the emulated PyBadge by timed presses alone, so its code is as flashed."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from .. import ROOT
from ..board.launch import Launch
from ..board.models import BUTTONS
from ..errors import BadInput
from .emulator import LAUNCH_AT_MS, RUN_BEGINS, Emulator, Stopped
from .guide import View, Walk
from .own_files import own_files

SOURCE, EDITED = "source", "edited"  # builds beside the linked one
_EDITED_FILE = "core/rng.py"  # every program loads it

# Each is well above what the firmware takes.
_FRAME_MS = 21
_THOUGHT_MS = 36
_SCREEN_MS = 600
_IMPORT_MS = 30
_SOURCE_IMPORT_MS = 200

_HEADING = (10, 0, 90, 14)  # between the save's mark and any clock
_BELOW_BATTERY = (0, 8, 160, 120)
_FIVE_BITS = bytes(level >> 3 for level in range(256))  # screenshots widen colours differently
_FAILURE = "bytes failed]"


class Outcome(NamedTuple):
    failures: list[str]  # of allocations
    lost_way: str  # empty if it kept to the walk


def failures_in(output: str) -> list[tuple[int, int]]:
    """The millisecond and the size of each allocation that failed."""
    if not re.search(r"failed allocations|bytes failed", output):
        raise BadInput("bench memory needs an --emulator that counts failed allocations")
    found = re.findall(r"\[(\d+) ms: allocating (\d+) bytes failed\]", output)
    return [(int(ms), int(size)) for ms, size in found]


def traceback_in(output: str) -> str:
    """The last two lines of the first one, if any."""
    found = re.search(r"Traceback.*\n(?: .*\n)*( .*\n.*)", output)
    return " ".join(found[1].split()) if found else ""


def programs_run(output: str) -> int:
    return output.count(RUN_BEGINS)


def _timetable(walk: Walk, is_source: bool) -> tuple[list[str], dict[int, View], int]:
    """The presses, the views by their millisecond, and the end."""
    script, views = [], {}
    ms = LAUNCH_AT_MS
    held = stall = 0
    for frame, mask in enumerate(walk.masks):
        stall += walk.imports[frame] * (_SOURCE_IMPORT_MS if is_source else _IMPORT_MS)
        stall += _SCREEN_MS * (frame in walk.new_screens)
        if not held:  # or a tap would become a hold
            ms, stall = ms + stall, 0
        if frame in walk.views:
            views[ms - 1] = walk.views[frame]
        for place, button in enumerate(BUTTONS):
            if (mask ^ held) >> place & 1:
                script.append(f"{ms} {'down' if mask >> place & 1 else 'up'} {button}")
        held = mask
        ms += _THOUGHT_MS if frame in walk.thoughts else _FRAME_MS
    return script, views, ms


def _shows(shot: Path, view: View) -> bool:
    box = _BELOW_BATTERY if view.is_sure else _HEADING
    pictures = view.picture, pygame.image.load(shot)
    expected, seen = (pygame.image.tobytes(picture.subsurface(box), "RGB") for picture in pictures)
    return expected.translate(_FIVE_BITS) == seen.translate(_FIVE_BITS)


def follow_by_clock(
    emulator: Emulator, walk: Walk, less_kb: int, build: str = "", stops_early: bool = False
) -> Outcome:
    """Every screen is checked against the simulator's, and so is the number of reloads."""
    script, views, end = _timetable(walk, build == SOURCE)
    files = own_files() | emulator.launcher(Launch(walk.launch).first)
    if build == EDITED:
        files[_EDITED_FILE] = (ROOT / _EDITED_FILE).read_bytes()

    def before(ms: int) -> str:
        return next((view.step for at, view in views.items() if at > ms), "the end")

    with TemporaryDirectory() as folder:
        script += [f"{ms} shot {folder}/{ms}.png" for ms in views]
        try:
            output = emulator.run(files, script, end, less_kb, _FAILURE if stops_early else None)
        except Stopped as error:  # a miss: on a full heap the firmware can crash
            return Outcome([], str(error))
        failures = [
            f"{size} bytes at {ms} ms, before {before(ms)}" for ms, size in failures_in(output)
        ]
        if failures and stops_early:
            return Outcome(failures, "")
        wrong = [v.step for ms, v in views.items() if not _shows(Path(folder, f"{ms}.png"), v)]
    signs = [traceback_in(output)]
    if wrong:
        signs.append(f"the first screen unlike the simulator's came before {wrong[0]}")
    if programs_run(output) != walk.machine.reloads + 1:
        signs.append(f"{programs_run(output)} programs ran, not {walk.machine.reloads + 1}")
    return Outcome(failures, "; ".join(filter(None, signs)))
