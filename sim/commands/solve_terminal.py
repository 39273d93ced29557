"""What `solve` shows: progress, and a solution in colour. Off a terminal, only plain letters."""

import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn
from rich.text import Text

from core.tiling.kinds import SHADE_COUNT
from core.tiling.puzzle import Puzzle
from ui.grid.shades import SHADES

from ..errors import GaveUp
from ..files.puzzle_picture import NO_CELL, UNCOVERED, around, spots_of, with_rules
from ..output import say
from ..solver.scan import WHOLE

_REFRESH_SECONDS = 0.25
_BATCH_CELLS = 20000
_BARE = {NO_CELL: "  ", UNCOVERED: UNCOVERED + " "}  # two characters make a square


@contextmanager
def watching(
    what: str, timeout: float | None, has_total: bool, wanted: int = 0
) -> Iterator[Callable[[int], None]]:
    """Gives a `watch` for the solver. It shows progress, and raises `GaveUp` when time is up.

    With `wanted`, the progress is how many of so many things there are so far.
    """
    so_far = f"{{task.completed:,}} of {wanted:,}" if wanted else TaskProgressColumn()
    columns = (what, BarColumn(), so_far, TimeElapsedColumn())
    bar = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
    total = (wanted or WHOLE) + 1 if has_total else None  # never shown as finished
    task = bar.add_task(what, total=total)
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


class Colouring:
    """Turns a puzzle's pictures into text for this terminal."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._console = Console()
        self._piece = cache(self._piece_of)
        self._square = cache(self._square_of)

    def _piece_of(self, move: int) -> tuple[list[int], int, int, list[int]]:
        """Its places in a picture; those and the ones around as bits; the colours it would like."""
        spots = spots_of(self._puzzle, move)
        near = sum([1 << spot for spot in around(self._puzzle, spots) if spot >= 0])
        colours = [SHADES[self._puzzle.shade(move)], *SHADES[:SHADE_COUNT]]
        return spots, sum([1 << spot for spot in spots]), near, colours

    def _square_of(self, letter: str, colour: int) -> str:
        with self._console.capture() as capture:
            self._console.print(Text(letter + " ", f"#000000 on #{colour:06x}"), end="")
        return capture.get()

    def text(self, moves: Sequence[int], picture: str) -> str:
        """Each piece has its colour on the handheld, unless a neighbour took it."""
        squares = [*map(_BARE.get, picture, picture)]
        painted: dict[int, int] = {}  # cells, by their colour
        for move in (*self._puzzle.laid, *moves):
            spots, cells, near, colours = self._piece(move)
            for colour in colours:
                if not painted.get(colour, 0) & near:
                    break
            else:
                colour = colours[0]
            painted[colour] = painted.get(colour, 0) | cells
            square = self._square(picture[spots[0]], colour)
            for spot in spots:
                squares[spot] = square
        return with_rules("".join(squares)) if self._puzzle.is_solid else "".join(squares)

    def write(self, text: str) -> None:
        if self._console.legacy_windows:  # which takes no escape codes
            self._console.print(Text.from_ansi(text), end="", soft_wrap=True)
        else:
            say(text, end="")


def draw(
    puzzle: Puzzle, tilings: Sequence[Sequence[int]], pictures: Sequence[str], end: str = ""
) -> None:
    """`end` follows each. The tilings are needed only on a terminal."""
    colouring = Colouring(puzzle) if sys.stdout.isatty() else None
    step = _BATCH_CELLS // len(pictures[0]) + 1
    for start in range(0, len(pictures), step):
        batch = pictures[start : start + step]
        if colouring:
            texts = map(colouring.text, tilings[start : start + step], batch)
            colouring.write(end.join(texts) + end)
        else:
            say(with_rules(end.join(batch)) if puzzle.is_solid else end.join(batch), end)
