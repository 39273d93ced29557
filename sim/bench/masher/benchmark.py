"""The masher's runs, and their figures."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from ... import ROOT
from ...board.micropython.launcher import PROGRAM_HEAP_KB
from ...board.models import BOARDS, Board
from ...commands.progress import progress_line
from ...flash.payload import write_for_micropython
from ..figures import Figure
from .coverage import KINDS, goals
from .on_cpython import CPythonRig
from .on_micropython import MicroPythonRig
from .run import FAULT_KINDS, Mash

FRAMES = 1_000_000  # under each interpreter, shared among the boards
_MOST_FAULTS = 5  # of a run


def mash(board: Board, seed: int, frames: int, heap_kb: int | None) -> Mash:
    with TemporaryDirectory() as folder, progress_line() as show:
        if heap_kb:
            write_for_micropython(Path(folder))
        rig = MicroPythonRig(board, Path(folder), heap_kb) if heap_kb else CPythonRig(board, ROOT)
        return Mash(board, rig, seed).run(frames, _MOST_FAULTS, _in_percent(board, frames, show))


def _in_percent(board: Board, frames: int, show: Callable[[str], None]) -> Callable[[int], None]:
    shown = set()

    def on_frame(frame: int) -> None:
        if (percent := frame * 100 // frames) not in shown:
            shown.add(percent)
            show(f"mashing {board.id}: {percent}%")

    return on_frame


def report(runs: list[Mash], frames: int) -> tuple[list[Figure], list[str]]:
    """The figures of these runs together, and lines on each fault and on what none reached."""
    faults = [fault for run in runs for fault in run.faults]
    missed = goals().difference(*(run.coverage.reached for run in runs))
    allowed = runs[0].rig.most_growth
    figures = [
        Figure("Frames", sum(run.frames for run in runs) / 1000, "k", at_least=frames / 1000),
        Figure("Power cycles", sum(run.power_cycles for run in runs), ""),
        Figure("Of those, in the middle of a write", sum(run.torn_writes for run in runs), ""),
        Figure("Programs run", sum(run.programs for run in runs), ""),
        Figure("Ways home found", sum(run.ways_home for run in runs), ""),
        Figure("Most frames without a power cycle", max(run.longest_stretch for run in runs), ""),
        Figure("Comparisons of the heap", sum(run.comparisons for run in runs), "", at_least=1),
        Figure("Most growth", max(run.most_growth for run in runs), "bytes", allowed),
    ]
    for kind in FAULT_KINDS:
        figures.append(Figure(f"Faults: {kind}", [f.kind for f in faults].count(kind), "", 0))
    for kind in KINDS:
        total, left = ([of for of, _ in some].count(kind) for some in (goals(), missed))
        figures.append(Figure(kind, total - left, "", at_least=total))
    lines = [f"not reached: {name} ({kind.lower()})" for kind, name in sorted(missed)]
    return figures, lines + [line for fault in faults for line in fault.lines()]


def masher() -> tuple[list[Figure], list[str]]:
    figures, notes = [], []
    share = -(-FRAMES // len(BOARDS))
    for name, heap_kb in (("CPython", None), ("MicroPython", PROGRAM_HEAP_KB)):
        runs = [mash(board, seed, share, heap_kb) for seed, board in enumerate(BOARDS.values(), 1)]
        found, lines = report(runs, FRAMES)
        found += [Figure("Heap", heap_kb, "KB")] if heap_kb else []
        figures += [figure._replace(what=f"{name}: {figure.what}") for figure in found]
        notes += [line if line[0] == " " else f"{name}: {line}" for line in lines]
    return figures, notes
