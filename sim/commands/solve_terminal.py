"""What `solve` shows: progress, and a solution in colour. Off a terminal, only plain letters."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn
from rich.text import Text

from core.tiling.kinds import SHADE_COUNT
from core.tiling.puzzle import Puzzle
from ui.grid.shades import SHADES

from ..errors import GaveUp
from ..files.puzzle_picture import NO_CELL, letter_rows, neighbours
from ..solver.scan import WHOLE

_REFRESH_SECONDS = 0.25


@contextmanager
def watching(what: str, timeout: float | None, has_total: bool) -> Iterator[Callable[[int], None]]:
    """Gives a `watch` for the solver. It shows progress, and raises `GaveUp` when time is up."""
    columns = (what, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    task = bar.add_task(what, total=WHOLE + 1 if has_total else None)  # never shown as finished
    started = shown = time.monotonic()

    def watch(progress: int) -> None:
        nonlocal shown
        now = time.monotonic()
        if timeout is not None and now - started > timeout:
            raise GaveUp(f"no answer within {timeout:g} s")
        if now - shown > _REFRESH_SECONDS and sys.stderr.isatty():
            shown = now
            bar.start()
            bar.update(task, completed=progress, refresh=True)

    try:
        yield watch
    finally:
        if bar.live.is_started:
            bar.stop()


def _colours(puzzle: Puzzle, moves: Sequence[int]) -> dict[tuple[int, int], int]:
    """Each piece has its colour on the handheld, unless a neighbour took it."""
    shades = SHADES[:SHADE_COUNT]
    colours: dict[tuple[int, int], int] = {}
    for move in moves:
        cells = puzzle.cells(move)
        taken = {colours.get(cell) for cell in neighbours(cells)}
        own = shades[puzzle.shade(move)]
        colour = next((each for each in (own, *shades) if each not in taken), own)
        colours |= dict.fromkeys(cells, colour)
    return colours


def draw(puzzle: Puzzle, moves: Sequence[int]) -> None:
    rows = letter_rows(puzzle, moves)
    if not sys.stdout.isatty():
        print(*rows, sep="\n", flush=True)
        return
    colours = _colours(puzzle, moves)
    console = Console()
    for y, row in enumerate(rows):
        line = Text()
        for x, letter in enumerate(row):
            style = f"#000000 on #{colours[x, y]:06x}" if (x, y) in colours else None
            line.append("  " if letter == NO_CELL else letter + " ", style)  # two make a square
        console.print(line, soft_wrap=True)
