"""Makes many tilings from few: parts of the board that are tiled apart combine in every way.

They are not all the tilings, and some may come twice.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from core.tiling.kinds import Kind
from core.tiling.moves import kind_of, x_of, y_of
from core.tiling.puzzle import Puzzle

from .listing import Listing
from .problem import Problem, bits

MOST_TILINGS = 60000  # each is remembered, so that it is not listed again

_FEW_PIECES = 13  # the sieve lists all the tilings of so few
_MOST_CUT_PIECES = 25
_REST_PIECES = 12
_MIXED_REST_PIECES = 9  # pieces of several sizes leave many more borders
_BLOCK_PAUSES = 100
_MOST_FAILURES = 4

_LEAST_BAND = 6
_BAND_TILINGS = 250
_BAND_PAUSES = 40


def _part(problem: Problem, cells: int, supplies: Mapping[int, int], gaps: int = 0) -> Listing:
    """Of some cells, with so many of each kind. Its moves are those of the whole puzzle."""
    whole = problem.puzzle
    rows = [cells >> y * problem.stride & row for y, row in enumerate(whole.rows)]
    kinds = [Kind(kind.name, supplies[n], whole.flips) for n, kind in enumerate(whole.kinds)]
    part = Puzzle(rows, whole.width, kinds, whole.flips)
    part.gaps, part.dots, part.banned = gaps, whole.dots, whole.banned
    return Listing(part, problem.pause)


def _block(problem: Problem, tiling: list[int]) -> int:
    """Cells at one end of the board, such that the rest is quick to list; 0 if there are none.

    A straight cut is best: both parts may then have symmetries, and each multiplies the tilings.
    """
    sizes = [problem.puzzle.kinds[kind_of(move)].size for move in tiling]
    rest = _REST_PIECES if len(set(sizes)) == 1 else _MIXED_REST_PIECES
    least = sum(sizes) * (len(sizes) - rest) // len(sizes)
    cuts = []
    for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        lines = sorted(
            (bit % problem.stride * across + bit // problem.stride * down, bit)
            for bit in bits(problem.board)
        )
        for size in range(least, min(least + max(sizes) + 1, len(lines))):
            block = sum([1 << bit for _, bit in lines[:size]])
            if problem.may_fill(block):
                line = lines[size][0]
                length = sum([other == line for other, _ in lines])
                cuts.append((lines[size - 1][0] == line, size, length, block))
    return min(cuts)[-1] if cuts else 0


def _by_cut(whole: Listing, block: int) -> Iterator[list[int]]:
    """Awkward pieces go in the block, and leave the rest of the board to those that tile well."""
    problem = whole.problem
    supplies = Counter({number: kind.supply for number, kind in enumerate(problem.puzzle.kinds)})
    area = problem.board.bit_count()
    shares = {kind: -(-supply * block.bit_count() // area) for kind, supply in supplies.items()}
    by_kinds: dict[tuple[int, ...], list[list[int]]] = {}
    uses: Counter[int] = Counter()
    for moves in _part(problem, block, shares).tilings(_BLOCK_PAUSES):
        kinds = tuple(sorted(map(kind_of, moves)))
        by_kinds.setdefault(kinds, []).append(moves)
        uses.update(kinds)

    total = sum(map(len, by_kinds.values()))

    def promise(kinds: tuple[int, ...]) -> int:
        """The rest misses a piece by the odds that a tiling of the block uses it."""
        tilings = len(by_kinds[kinds]) << 256
        for kind in kinds:
            tilings = tilings * (total * shares[kind] - uses[kind] + 1) // uses[kind]
        return tilings

    views = whole.views()
    done = set()
    failures = 0
    for kinds in sorted(by_kinds, key=promise, reverse=True):
        if kinds in done:
            continue
        done |= {tuple(sorted([kind_of(view[m]) for m in by_kinds[kinds][0]])) for view in views}
        rest = _part(problem, problem.board ^ block, supplies - Counter(kinds), problem.puzzle.gaps)
        failures += 1
        for start in rest.tilings():
            failures = 0
            for end in by_kinds[kinds]:
                yield start + end
        if failures == _MOST_FAILURES:
            return


def _retilings(problem: Problem, moves: list[int]) -> list[list[int]]:
    """Some tilings of these pieces' cells, with none but these pieces or plentiful ones."""
    puzzle = problem.puzzle
    cells = sum([1 << y * problem.stride + x for move in moves for x, y in puzzle.cells(move)])
    supplies = Counter(map(kind_of, moves))
    for number, kind in enumerate(puzzle.kinds):
        if kind.supply >= problem.board.bit_count() // kind.size:
            supplies[number] = kind.supply
    tilings = _part(problem, cells, supplies).tilings(_BAND_PAUSES)
    return [tiling for _, tiling in zip(range(_BAND_TILINGS), tilings)]


def _reading_order(moves: list[int]) -> list[tuple[int, int, int]]:
    return sorted([(y_of(move), x_of(move), move) for move in moves])


def _band(problem: Problem, moves: list[int]) -> tuple[list[int], list[list[int]]]:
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
    return above, sorted(band, key=_reading_order)


def _combined(bands: list[list[list[int]]]) -> Iterator[list[int]]:
    """The first band changes most often. It is the lowest, so most letters of a picture stay."""
    for start in _combined(bands[1:]) if bands[1:] else [[]]:
        for end in bands[0]:
            yield start + end


def shortcuts(whole: Listing, tiling: list[int]) -> tuple[list[int], Iterable[list[int]]]:
    """Moves to keep from this tiling, and ways to complete them."""
    problem = whole.problem
    if len(tiling) <= _FEW_PIECES:
        return [], []
    if len(tiling) <= _MOST_CUT_PIECES and (block := _block(problem, tiling)):
        return [], _by_cut(whole, block)
    kept = [move for _, _, move in _reading_order(tiling)]
    bands = []
    tilings = 1
    while kept and tilings < MOST_TILINGS:
        kept, band = _band(problem, kept)
        bands.append(band)
        tilings *= len(band)
    return kept, _combined(bands)
