"""The puzzle box's screens, on real firmware."""

from functools import partial
from pathlib import Path

from ..commands.play_puzzle import box_launch
from .app_runs import (
    READY_AT_MS,
    Part,
    latencies,
    least_heap,
    live_heap,
    longest_frames,
    measure,
    tour,
)
from .emulator import Emulator
from .figures import Figure
from .tours import BOX_TOUR, puzzle_stages, puzzle_tour

_LARGEST = ("10x6", "10x9", "trominoes-16", "four-holes")
_PRESSES = "A B Y LEFT UP RIGHT DOWN A RIGHT A B A"  # on a PicoSystem, Y is Select


def _times(name: str, emulator: Emulator) -> list[Figure]:
    report = tour(emulator, puzzle_tour(name), {})
    took = {screen: ms for screen, ms, _ in reversed(report["screen"])}  # each at its first visit
    figures = [Figure(f"{name}: Open it", took["Play"], "ms", 1500)]
    for stage, longest in longest_frames(report, puzzle_stages(name)).items():
        if stage in ("browsing", "placing", "thinking"):
            figures.append(Figure(f"{name}: Longest frame while {stage}", longest, "ms", 50))
        elif stage == "asking":
            figures.append(Figure(f"{name}: Longest wait for a save or an import", longest, "ms"))
    return [*figures, Figure(f"{name}: Open the box", took["Browser"], "ms")]


def _latency(emulator: Emulator) -> list[Figure]:
    taps = [(READY_AT_MS + n * 202, pin) for n, pin in enumerate(_PRESSES.split())]
    slowest = max(latencies(emulator, box_launch("10x6") or {}, taps, []))
    return [Figure("10x6: Press to changed pixels", slowest, "ms", 50)]


def _continue(name: str, emulator: Emulator) -> list[Figure]:
    script = puzzle_tour(name) + ", tap A, wait 14, tap START, wait 14, tap UP, tap A, wait 14"
    screens = tour(emulator, script + ", tap B, wait 14" * 2, {})["screen"]
    names = [screen for screen, _, _ in screens]
    took = screens[names.index("Home", 1) + 1][1]
    return [Figure(f"{name}: Continue from the home menu", took, "ms", 1500)]


def puzzles(drive: Path, command: str) -> list[Figure]:
    parts: list[Part] = [_latency, *(partial(_times, name) for name in _LARGEST)]
    parts.append(partial(_continue, "10x6"))
    tours = {name: puzzle_tour(name) for name in _LARGEST} | {"every screen": BOX_TOUR}
    parts += [partial(live_heap, *each) for each in tours.items()]
    parts += [partial(least_heap, name, tours[name]) for name in ("10x9", "every screen")]
    return measure(parts, Emulator(command, drive))
