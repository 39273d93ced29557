"""Seeded positions to ask hints about. They owe nothing to the hint's own search."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import gcd
from random import Random

from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

Cell = tuple[int, int]
FEWEST = 3
_NODES = 1500
_RESTARTS = 4
_ATTEMPTS = 20


def _beside(cell: Cell, depth: int) -> set[Cell]:
    """A layer has `depth` rows."""
    x, y = cell
    rows = [v for v in (y - 1, y + 1) if v // depth == y // depth] + [y - depth, y + depth]
    return {(x - 1, y), (x + 1, y), *((x, v) for v in rows)}


def _region_sizes(cells: set[Cell], depth: int) -> Iterator[int]:
    cells = set(cells)
    while cells:
        region = [cells.pop()]
        for cell in region:
            region += _beside(cell, depth) & cells
            cells -= _beside(cell, depth)
        yield len(region)


class Positions:
    def __init__(self, puzzle: Puzzle, rng: Random) -> None:
        self._puzzle = puzzle
        self._rng = rng
        grid = [(x, y) for x in range(puzzle.width) for y in range(puzzle.height)]
        self._board = {(x, y) for x, y in grid if puzzle.rows[y] >> x & 1}
        moves = [
            puzzle.move(n, turn, x, y)
            for n, kind in enumerate(puzzle.kinds)
            for turn in kind.turns
            for x, y in grid
        ]
        self._cells = {m: set(puzzle.cells(m)) for m in moves if puzzle.fits(m, puzzle.rows)}

    def from_solution(self, count: int, is_tidy: bool) -> list[int]:
        """Part of a random solution: the pieces nearest to a corner, or scattered ones."""
        moves = list(self._random_solution() or self._puzzle.solution)
        self._rng.shuffle(moves)
        if is_tidy:
            u = self._rng.choice((0, self._puzzle.width))
            v = self._rng.choice((0, self._puzzle.height))
            moves.sort(key=lambda m: sum((x - u) ** 2 + (y - v) ** 2 for x, y in self._cells[m]))
        return moves[:count]

    def at_random(self, count: int, is_tidy: bool) -> list[int]:
        """Up to `count` pieces that pass the region check: laid into corners, or anywhere."""
        best: list[int] = []
        for _ in range(_ATTEMPTS):
            free = set(self._board)
            placed: list[int] = []
            while len(placed) < count and (move := self._pick(free, placed, is_tidy)) is not None:
                placed.append(move)
                free -= self._cells[move]
            best = max(best, placed, key=len)
            if len(best) >= FEWEST:
                break
        return best

    def _pick(self, free: set[Cell], placed: Sequence[int], is_tidy: bool) -> int | None:
        kinds = self._puzzle.kinds
        used = Counter(kind_of(move) for move in placed)
        depth, most = self._puzzle.depth, 2 + self._puzzle.is_solid
        corners = {c for c in free if not is_tidy or len(_beside(c, depth) & free) <= most}
        unit = gcd(*(kind.size for kind in kinds))
        for move in self._rng.sample(list(self._cells), len(self._cells)):
            cells = self._cells[move]
            if (
                cells <= free
                and cells & corners
                and used[kind_of(move)] < kinds[kind_of(move)].supply
            ):
                waste = sum(size % unit for size in _region_sizes(free - cells, depth))
                if waste <= self._puzzle.gaps:
                    return move
        return None

    def _random_solution(self) -> list[int] | None:
        """By Algorithm X, with its options shuffled. None if the solutions are too rare."""
        moves = list(self._cells)
        covering: dict[Cell, int] = defaultdict(int)
        of_kind: dict[int, int] = defaultdict(int)
        for n, move in enumerate(moves):
            of_kind[kind_of(move)] |= 1 << n
            for cell in self._cells[move]:
                covering[cell] |= 1 << n
        nodes = 0

        def search(free: list[Cell], alive: int, gaps: int, laid: list[int]) -> list[int] | None:
            nonlocal nodes
            nodes -= 1
            if len(free) == gaps or nodes < 0:
                return laid if len(free) == gaps else None
            cell = min(free, key=lambda cell: (covering[cell] & alive).bit_count())
            options = []
            bits = covering[cell] & alive
            while bits:
                options.append(moves[bits.bit_length() - 1])
                bits ^= 1 << bits.bit_length() - 1
            for move in self._rng.sample(options, len(options)):
                kind, cells, rest = kind_of(move), self._cells[move], alive
                if sum(kind_of(m) == kind for m in laid) + 1 == self._puzzle.kinds[kind].supply:
                    rest &= ~of_kind[kind]
                for taken in cells:
                    rest &= ~covering[taken]
                if found := search([c for c in free if c not in cells], rest, gaps, [*laid, move]):
                    return found
            others = [c for c in free if c != cell]
            return search(others, alive & ~covering[cell], gaps - 1, laid) if gaps else None

        for _ in range(_RESTARTS):
            nodes = _NODES
            if found := search(sorted(self._board), (1 << len(moves)) - 1, self._puzzle.gaps, []):
                return found
        return None
