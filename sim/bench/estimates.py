"""Board figures estimated from desktop MicroPython, scaled by a yardstick loop."""

from pathlib import Path
from statistics import median, quantiles

from ..board.lookup import find_board
from ..board.micropython.launcher import HEAP_RATIO, play_drive, run_micropython
from ..frontends.script import parse_step
from .busy_game import LAUNCH, busy_game
from .figures import Figure, frame_figures, well_figures

_YARDSTICK_US = 56
_US_A_SEND = 25  # from 92 us for a tile of 6x6 and 135 us for 11x11, three sends each
_US_A_BYTE = 0.253


def estimates(drive: Path) -> list[Figure]:
    probe = Path(__file__).with_name("probe_well.py")
    yardstick, collision, full_rows = run_micropython(probe, [str(drive)], 1024)["well"][0]
    scale = _YARDSTICK_US / yardstick
    steps = busy_game(100)[0] + parse_step("tap START")
    board = find_board("picosystem")
    runs = [play_drive(drive, board, LAUNCH, steps, lock_heap=True, timed=True) for _ in range(3)]
    # The quickest of three timings of each frame leaves out the desktop's own interruptions.
    frames = map(min, zip(*(run["frame"] for run in runs), strict=True))
    work = [(us * scale + n * _US_A_SEND + size * _US_A_BYTE) / 1000 for us, n, size in frames]
    live = max(size for _, size in runs[0]["screen"])
    figures = [
        *frame_figures(median(work), quantiles(work, n=100)[98], max(work)),
        *well_figures(collision * scale, full_rows * scale),
        Figure("Most live heap, imports included", live / HEAP_RATIO / 1024, "KB"),
    ]
    return [figure._replace(at_most=None) for figure in figures]  # too rough to pass or fail
