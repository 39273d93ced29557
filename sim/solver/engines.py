"""Decides when a search is worth compiling, and imports the compiled one only then."""

import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from .plan import MOST_PLAIN_STATES, suits_tight_search
from .scan import Scan

if TYPE_CHECKING:
    from .compiled.runs import Search

_WINDOW = 128
_MOST_TIGHT_OPTIONS = 30000


def is_loaded() -> bool:
    """Numba takes half a second to load, and some seconds to compile a search the first time."""
    return f"{__package__}.compiled.words" in sys.modules


def is_large(scan: Scan) -> bool:
    return scan.size > MOST_PLAIN_STATES


def _fits_words(scan: Scan) -> bool:
    problem = scan.problem
    used_bits = sum([(counter.supply - 1).bit_length() + 1 for counter in problem.counters])
    return used_bits <= 64 and all(
        max(map(scan.positions.__getitem__, problem.spots[cells])) < position + _WINDOW
        for position, options in enumerate(scan.starting)
        for cells, _, _ in options
    )


def _search(scan: Scan) -> "Search | None":
    is_few = sum(map(len, scan.starting)) <= _MOST_TIGHT_OPTIONS
    if not (is_few and suits_tight_search(scan.problem)) and _fits_words(scan):
        from .compiled.scan_search import ScanSearch

        return ScanSearch(scan)
    if is_few and all(kind.supply <= 1 for kind in scan.problem.puzzle.kinds):
        from .compiled.tight_search import TightSearch

        return TightSearch(scan)
    return None


def compiled_count(scan: Scan, jobs: int, watch: Callable[[int], None]) -> int | None:
    """None if the states or the count do not fit the machine's words."""
    has_room = scan.problem.overdrawn.bit_length() <= 64 and _fits_words(scan)
    if has_room and not suits_tight_search(scan.problem):
        from .compiled.meeting import count_by_meeting

        if (tilings := count_by_meeting(scan, jobs, watch)) is not None:
            return tilings
    if search := _search(scan):
        from .compiled.runs import count

        return count(scan, search, jobs, watch)
    return None


def compiled_walk(scan: Scan) -> Iterator[list[int] | None] | None:
    if search := _search(scan):
        from .compiled.runs import tilings

        return tilings(scan, search)
    return None
