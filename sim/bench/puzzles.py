"""The puzzle box's screens, on real firmware."""

from functools import partial
from pathlib import Path

from ..commands.play_puzzle import box_launch
from .app_runs import FRAME_MS, Part, follow, latency, live_heap, longest_frames, measure, tour
from .emulator import Emulator
from .figures import Figure
from .guide import Route, Walk
from .routes import TWO_ROWS
from .tours import BOX_TOUR, puzzle_stages, puzzle_tour

_LARGEST = ("10x6", "10x9", "trominoes-16", "four-holes")
_PAINTING_FRAMES = 12
_PRESSES = "A B Y LEFT UP RIGHT DOWN A RIGHT A B A"  # on a PicoSystem, Y is Select


def _routes() -> dict[str, Route]:
    solid = box_launch("3x4x5") or {}
    placing = "A DOWN DOWN RIGHT RIGHT UP A DOWN RIGHT A DOWN A B"
    return {
        "placing in 3x4x5": Route(solid, placing),
        "turning 3x4x5": Route(solid, f"SELECT SELECT {placing} SELECT SELECT SELECT SELECT"),
        "the giraffe dances": Route(
            box_launch("giraffe") or {}, "START, > Hint, think, until Alive: A / think, wait 200"
        ),
        "the editor judges 10x6": Route(
            {"program": "editor"}, f"LEFT LEFT LEFT LEFT UP UP, {TWO_ROWS * 3} wait 200"
        ),
    }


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


def _longest_frame(what: str, walk: Walk, emulator: Emulator) -> list[Figure]:
    """On the walk's last screen, once its pictures have been painted."""
    painted = max(walk.new_screens) + _PAINTING_FRAMES
    slow = [ms for at, ms in follow(emulator, walk)["slow"] if at > painted]
    return [Figure(f"Longest frame while {what}", max([FRAME_MS, *slow]), "ms", 50)]


def puzzles(drive: Path, command: str) -> list[Figure]:
    parts: list[Part] = [
        _latency,
        *(partial(_longest_frame, what, Walk(route)) for what, route in _routes().items()),
        *(partial(_times, name) for name in _LARGEST),
    ]
    tours = {name: puzzle_tour(name) for name in _LARGEST} | {"every screen": BOX_TOUR}
    parts += [partial(live_heap, *each) for each in tours.items()]
    return measure(parts, Emulator(command, drive))
