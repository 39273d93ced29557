"""The puzzle box's screens, on real firmware."""

from functools import partial
from pathlib import Path

from ..commands.play_puzzle import box_launch
from .app_runs import FRAME_MS, Part, follow, latency, live_heap, longest_frames, measure, tour
from .emulator import Emulator
from .figures import Figure
from .guide import Route, Walk
from .tours import BOX_TOUR, puzzle_stages, puzzle_tour

_LARGEST = ("10x6", "10x9", "trominoes-16", "four-holes")
_SOLID = {"placing": "A DOWN DOWN RIGHT RIGHT UP A DOWN RIGHT A DOWN A B", "turning": "SELECT"}
_PRESSES = "A B Y LEFT UP RIGHT DOWN A RIGHT A B A"  # on a PicoSystem, Y is Select


def _times(name: str, emulator: Emulator) -> list[Figure]:
    report = tour(emulator, puzzle_tour(name))
    took = {screen: ms for screen, ms, _ in reversed(report["screen"])}  # each at its first visit
    figures = [Figure(f"{name}: Open it", took["Play"], "ms", 800)]
    for stage, longest in longest_frames(report, puzzle_stages(name)).items():
        if stage in ("browsing", "placing", "thinking"):
            figures.append(Figure(f"{name}: Longest frame while {stage}", longest, "ms", 50))
        elif stage == "asking":
            figures.append(Figure(f"{name}: Longest wait for a save or an import", longest, "ms"))
    return [*figures, Figure(f"{name}: Open the box", took["Browser"], "ms")]


def _latency(emulator: Emulator) -> list[Figure]:
    slowest = latency(emulator, box_launch("10x6") or {}, _PRESSES.split())
    return [Figure("10x6: Press to changed pixels", slowest, "ms", 50)]


def _solid(walks: dict[str, Walk], emulator: Emulator) -> list[Figure]:
    figures = []
    for what, walk in walks.items():
        slow = [ms for at, ms in follow(emulator, walk)["slow"] if at > min(walk.views)]
        figures.append(
            Figure(f"3x4x5: Longest frame while {what}", max([FRAME_MS, *slow]), "ms", 50)
        )
    return figures


def puzzles(drive: Path, command: str) -> list[Figure]:
    walks = {what: Walk(Route(box_launch("3x4x5") or {}, steps)) for what, steps in _SOLID.items()}
    parts: list[Part] = [
        _latency,
        partial(_solid, walks),
        *(partial(_times, name) for name in _LARGEST),
    ]
    tours = {name: puzzle_tour(name) for name in _LARGEST} | {"every screen": BOX_TOUR}
    parts += [partial(live_heap, *each) for each in tours.items()]
    return measure(parts, Emulator(command, drive))
