"""Ways to run the whole app on emulated firmware."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ..board.micropython.launcher import Report, button_masks, read_report
from ..frontends.script import parse_steps
from .busy_game import SEED
from .emulator import Emulator, checked
from .figures import Figure

Part = Callable[[Emulator], list[Figure]]
Taps = list[tuple[int, str]]  # the emulated millisecond, and the pin

READY_AT_MS = 8000  # the firmware takes 3.3 s to reach code.py
_BEGIN = [f"{READY_AT_MS} tap B", f"{READY_AT_MS + 10} mark"]
_LONGEST_LATENCY_MS = 70
_FRAME_MS = 17  # the probe notes only longer ones
_HEAPS = range(100, 160, 10)  # KB


class LostWay(RuntimeError):
    """On too small a heap a save can fail, which leaves no Continue to choose."""


def measure(parts: Iterable[Part], emulator: Emulator) -> list[Figure]:
    with ThreadPoolExecutor(2) as pool:  # emulated time does not depend on the desktop's load
        return [figure for part in pool.map(lambda run: run(emulator), parts) for figure in part]


def play_masks(emulator: Emulator, masks: bytes, settings: dict[str, str]) -> str:
    return emulator.run("probe_app.py", settings, _BEGIN, 60_000 + len(masks) * 40, masks)


def tour(emulator: Emulator, script: str, settings: dict[str, str]) -> Report:
    """Its `screen` lines hold each screen's name, milliseconds and live bytes."""
    masks = button_masks(parse_steps(script))
    output = play_masks(emulator, masks, settings | launch_setting({"seed": SEED}))
    if "MemoryError" in output:
        raise MemoryError(output)
    report = read_report(checked(output))
    names = [name for name, _, _ in report["screen"]]
    if names[-1] != "Home" or not {"Replay", "Help", "Result"} & set(names):
        raise LostWay(f"the tour went: {names}")
    return report


def longest_frames(report: Report, stages: dict[str, str]) -> dict[str, int]:
    """For each stage of a tour; frames that paint a whole screen are left out."""
    slow = dict(zip(report["slow"][0][::2], report["slow"][0][1::2], strict=True))
    longest = {}
    end = 0
    for stage, script in stages.items():
        start, end = end, end + len(button_masks(parse_steps(script.rstrip(","))))
        longest[stage] = max([_FRAME_MS, *(ms for at, ms in slow.items() if start <= at < end)])
    return longest


def live_heap(name: str, script: str, emulator: Emulator) -> list[Figure]:
    report = tour(emulator, script, {"POCKETOMINO_WATCH_HEAP": "1"})
    most = max(report["most"][0][0], *(live for _, _, live in report["screen"]))
    return [Figure(f"{name}: Most live heap", most / 1024, "KB", 100)]


def least_heap(name: str, script: str, emulator: Emulator) -> list[Figure]:
    for kilobytes in _HEAPS:
        # CircuitPython 9's smaller stack is tried along with the small heap.
        settings = {"POCKETOMINO_HEAP": str(kilobytes * 1024), "CIRCUITPY_PYSTACK_SIZE": "1536"}
        with suppress(MemoryError, LostWay):
            tour(emulator, script, settings)
            return [Figure(f"{name}: Least heap that gets through", kilobytes, "KB", 100)]
    raise RuntimeError(f"{name} does not fit in {_HEAPS[-1]} KB")


def latencies(
    emulator: Emulator, launch: dict[str, object], timed: Taps, untimed: Taps
) -> list[int]:
    """For each timed tap, the milliseconds from the pin to the first changed pixel."""
    script = [f"{ms} tap {pin}" for ms, pin in timed + untimed]
    waits = range(_LONGEST_LATENCY_MS + 1)
    shots = [ms + wait for ms, _ in timed for wait in waits]
    with TemporaryDirectory() as folder:
        script += [f"{ms} shot {folder}/{ms}.png" for ms in shots]
        checked(emulator.run(None, launch_setting(launch), script, max(shots) + 10))

        def latency(ms: int) -> int:
            pictures = [Path(folder, f"{ms + wait}.png").read_bytes() for wait in waits]
            return next((wait for wait in waits if pictures[wait] != pictures[0]), waits[-1])

        return [latency(ms) for ms, _ in timed]
