"""Whether a shape from the editor can be solved, found a slice at a time."""

from __future__ import annotations

from core.tiling.hint import IMPOSSIBLE, PLACE, Hint
from core.tiling.puzzle import area
from core.tiling.sums import sums

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from core.tiling.puzzle import Puzzle

UNDECIDED = 0
SOLVABLE = 1
WRONG_AREA = 2
UNSOLVABLE = 3
TOO_HARD = 4  # the search had to leave pieces out, and found nothing

_PATIENCE = 9999


def verdicts(puzzle: Puzzle, stack: list[Any] | None = None) -> Iterator[int]:
    """`UNDECIDED` after each slice, and then the answer."""
    cells = area(puzzle.rows)
    if not sums([(kind.size, kind.supply) for kind in puzzle.kinds], cells)[cells]:
        yield WRONG_AREA
        return
    yield UNDECIDED
    search = Hint(puzzle, [], (), None, _PATIENCE, stack)
    while not search.step():
        yield UNDECIDED
    yield {PLACE: SOLVABLE, IMPOSSIBLE: UNSOLVABLE}.get(search.verdict, TOO_HARD)
