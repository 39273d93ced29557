"""Runs the whole app on emulated firmware, frame for frame as in the simulator."""

import re
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ..board.launch import Launch
from ..board.micropython.launcher import Report, button_masks, read_report
from ..files.script_file import parse_steps
from ..flash.compiler import for_circuitpython
from .busy_game import SEED
from .emulator import LAUNCH_AT_MS, Emulator, checked, probe_source
from .figures import Figure
from .guide import LostWay, Walk
from .own_files import own_files

Part = Callable[[Emulator], list[Figure]]

FRAME_MS = 17  # the probe notes only longer ones
READY_AT_MS = LAUNCH_AT_MS + 3000
_STOPWATCH = "; began = __import__('supervisor').ticks_ms()"
_LONGEST_LATENCY_MS = 70
_TAP_EVERY_MS = 202  # so that the taps fall at all moments of a frame


def measure(parts: Iterable[Part], emulator: Emulator) -> list[Figure]:
    with ThreadPoolExecutor(2) as pool:  # emulated time does not depend on the desktop's load
        return [figure for part in pool.map(lambda run: run(emulator), parts) for figure in part]


@cache
def _probe() -> bytes:
    return for_circuitpython("probe.py", probe_source("probe_app.py"))


def play_masks(
    emulator: Emulator,
    masks: bytes,
    launch: Mapping[str, object],
    weighs: bool = False,
    weighs_screens: bool = False,
    is_one_game: bool = False,
    reach: int = 0,
) -> str:
    """The console's output, with the probe's lines.

    `screen` gives each new screen's name, the milliseconds since the buttons were last read, and
    with `weighs_screens` the free heap. `heap` gives the live heap, with `weighs` also during
    play. `slow` gives a long frame. With `is_one_game`, the emulator's own figures cover only play.
    If no program lasts more than `reach` frames, the probe spares the heap the other `masks`.
    """
    words = Launch(launch)
    job = {
        "ticket": words.first,
        "lasting": {w: v for w, v in words.amend({"program": "table"}).items() if w != "program"},
        "weighs": weighs,
        "weighs_screens": weighs or weighs_screens,
        "frames": len(masks),
        "reach": reach or len(masks),
        "mark": READY_AT_MS * is_one_game,
    }
    used = "gc.collect() or gc.mem_alloc()" if job["weighs_screens"] else "0"
    attach = f"import gc; used = {used}; __import__('probe').Probe(app, began, used, {job!r}); "
    code, found = re.subn(r"(?=\bapp\.run\(\))", attach, (emulator.drive / "code.py").read_text())
    assert found == 1, "the probe goes in just before code.py calls app.run()"
    # Any earlier, and the firmware would have time to paint its console, as it never does in play.
    code, found = re.subn(r"(?<=auto_refresh = False)", _STOPWATCH, code)
    assert found == 1, "the stopwatch starts once code.py has the screen"
    files = own_files() | {"code.py": code.encode(), "probe.mpy": _probe(), "masks": masks}
    output = checked(emulator.run(files, [f"{READY_AT_MS + 10} mark"], 60_000 + len(masks) * 80))
    if "=END=" not in output:
        raise LostWay("the firmware did not get to the end of the buttons")
    return output


def follow(emulator: Emulator, walk: Walk, weighs_screens: bool = False, reach: int = 0) -> Report:
    masks = bytes(walk.masks)
    output = play_masks(emulator, masks, walk.launch, weighs_screens=weighs_screens, reach=reach)
    report = read_report(output)
    if (names := [row[0] for row in report["screen"]]) != walk.screens:
        raise LostWay(f"the firmware showed {names}, and the simulator {walk.screens}")
    return report


def tour(emulator: Emulator, script: str, weighs: bool = False) -> Report:
    """One of `tours`."""
    masks = button_masks(parse_steps(script))
    report = read_report(play_masks(emulator, masks, {"seed": SEED}, weighs))
    names = [row[0] for row in report["screen"]]
    if names[-1] != "Home" or not {"Replay", "Help", "Result"} & set(names):
        raise LostWay(f"the tour went: {names}")
    return report


def longest_frames(report: Report, stages: dict[str, str]) -> dict[str, int]:
    """For each stage of a tour; frames that paint a whole screen are left out."""
    longest = {}
    end = 0
    for stage, script in stages.items():
        start, end = end, end + len(button_masks(parse_steps(script.rstrip(","))))
        longest[stage] = max([FRAME_MS, *(ms for at, ms in report["slow"] if start < at <= end)])
    return longest


def live_heap(name: str, script: str, emulator: Emulator) -> list[Figure]:
    most = max(live for _, live in tour(emulator, script, weighs=True)["heap"])
    return [Figure(f"{name}: Most live heap", most / 1024, "KB", 100)]


def latency(emulator: Emulator, launch: Mapping[str, object], pins: Iterable[str]) -> int:
    """The most milliseconds from one of these taps to the first changed pixel."""
    taps = {READY_AT_MS + n * _TAP_EVERY_MS: pin for n, pin in enumerate(pins)}
    script = [f"{ms} tap {pin}" for ms, pin in taps.items()]
    waits = range(_LONGEST_LATENCY_MS + 1)
    shots = [ms + wait for ms in taps for wait in waits]
    with TemporaryDirectory() as folder:
        script += [f"{ms} shot {folder}/{ms}.png" for ms in shots]
        checked(emulator.run(emulator.launcher(Launch(launch).first), script, max(shots) + 10))

        def after(ms: int) -> int:
            pictures = [Path(folder, f"{ms + wait}.png").read_bytes() for wait in waits]
            return next((wait for wait in waits if pictures[wait] != pictures[0]), waits[-1])

        return max(map(after, taps))
