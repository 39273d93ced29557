"""Makes many tilings of a large board from one: bands of it that are tiled anew combine freely."""

from collections import Counter
from collections.abc import Iterator
from copy import copy

from core.tiling.moves import kind_of, x_of, y_of

from .plan import best_scan
from .problem import Problem
from .symmetry import Pin
from .walk import walk

Band = list[list[int]]  # the tilings of some cells

LEAST_PIECES = 26  # with fewer, a search lists quickly enough

_ENOUGH = 60000
_LEAST_BAND = 6
_BAND_TILINGS = 250
_BAND_PAUSES = 40


def _retilings(problem: Problem, moves: list[int]) -> Band:
    """Some tilings of these pieces' cells, with none but these pieces or plentiful ones."""
    part = copy(problem.puzzle)
    part.rows, part.gaps = [0] * part.height, 0
    for move in moves:
        part.toggle(move, part.rows)
    used = Counter(map(kind_of, moves))
    part.kinds = list(map(copy, part.kinds))
    for number, kind in enumerate(part.kinds):
        kind.least = used[number] * bool(kind.least)
        if kind.supply < problem.board.bit_count() // kind.size:
            kind.supply = used[number]
    inner = Problem(part, problem.pause)
    found: Band = []
    pauses = 0
    for tiling in walk(best_scan(inner, Pin(inner, []), False)):
        found += [tiling] if tiling else []
        pauses += not tiling
        if len(found) == _BAND_TILINGS or pauses == _BAND_PAUSES:
            break
    return found


def _band(problem: Problem, moves: list[int]) -> tuple[list[int], Band]:
    """Takes ever more of the last moves. Returns the others, and what can replace those."""
    size = _LEAST_BAND
    above, band = moves[:-size], [moves[-size:]]
    while len(band) < _BAND_TILINGS:
        wider = _retilings(problem, moves[-size:])
        if len(wider) < len(band):  # too wide for a short walk
            break
        above, band = moves[:-size], wider
        if not above:
            break
        size += size // 2
    return above, sorted(band, key=lambda moves: sorted([(y_of(m), x_of(m), m) for m in moves]))


def bands(problem: Problem, tiling: list[int]) -> list[Band]:
    """From the top down. The first is what is kept of the tiling."""
    kept = sorted(tiling, key=lambda move: (y_of(move), x_of(move)))
    found: list[Band] = []
    tilings = 1
    while kept and tilings < _ENOUGH:
        kept, band = _band(problem, kept)
        found.insert(0, band)
        tilings *= len(band)
    return [[kept], *found]


def combined(some: list[Band]) -> Iterator[list[int]]:
    """The last band changes most often, so most letters of a picture stay."""
    for start in combined(some[:-1]) if some[:-1] else [[]]:
        for end in some[-1]:
            yield start + end
