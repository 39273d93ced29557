"""Writes the number contest's six-line layouts: `python -m sim.generate.contest_layouts`."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random

from core.table.number_contest import Game
from core.table.number_contest_book import LAYOUTS
from core.tiling.moves import kind_of, turn_of, x_of, y_of

from .. import ROOT

FILE = ROOT / "lib/ui/data/table/contest.book"
Lines = tuple[tuple[int, ...], tuple[int, ...]]  # rows, then columns
_SIDE = 10
_LINES = 6
_MOST_NODES = 10_000  # for each set of lines
_DEALS = 6000  # on which layouts compete for the table's room
_AWKWARD_FIRST = (1, 5, 6, 2, 3, 4, 0)  # O, S and Z lie worst along a line


def _images(lines: Lines) -> set[Lines]:
    rows, columns = ([side, tuple(sorted(_SIDE - 1 - n for n in side))] for side in lines)
    return {*product(rows, columns), *product(columns, rows)}


def line_sets() -> Iterator[Lines]:
    """Those that 14 pieces have the area for, one of each symmetry class."""
    for rows in (3, 2, 1):
        sides = (combinations(range(_SIDE), count) for count in (rows, _LINES - rows))
        for across, down in product(*sides):
            if (across, down) == min(i for i in _images((across, down)) if len(i[0]) == rows):
                yield across, down


class Coverer:
    """Covers lines, always at the cell with the fewest ways. Sets of moves are long integers."""

    def __init__(self) -> None:
        game = Game({"seed": "0"})
        laying = list(game.legal_moves())[:-1]
        self._moves = sorted(laying, key=lambda move: _AWKWARD_FIRST.index(kind_of(move)))
        self._cells = [{y * _SIDE + x for x, y in game.puzzle.cells(m)} for m in self._moves]
        self._over = [0] * _SIDE**2
        self._of_kind = [0] * len(_AWKWARD_FIRST)
        for n, cells in enumerate(self._cells):
            self._of_kind[kind_of(self._moves[n])] |= 1 << n
            for cell in cells:
                self._over[cell] |= 1 << n
        self._apart = [
            ~(self._over[a] | self._over[b] | self._over[c] | self._over[d])
            for a, b, c, d in self._cells
        ]

    def cover(self, lines: Lines) -> list[int] | None:
        """None if there is no way, or none was found in time."""
        wanted = {n for n in range(_SIDE**2) if n // _SIDE in lines[0] or n % _SIDE in lines[1]}
        gains = [len(cells & wanted) for cells in self._cells]
        best = [0] * len(self._of_kind)
        for move, gain in zip(self._moves, gains, strict=True):
            best[kind_of(move)] = max(best[kind_of(move)], gain)
        # A move wastes the cells by which it falls short of the best of its kind.
        self._wasting = [0] * 5
        for n, gain in enumerate(gains):
            if gain:
                self._wasting[best[kind_of(self._moves[n])] - gain] |= 1 << n
        self._nodes = 0
        return self._extend(wanted, -1, 2 * sum(best) - len(wanted), 0)

    def _extend(self, wanted: set[int], ways: int, slack: int, kinds: int) -> list[int] | None:
        if not wanted:
            return []
        self._nodes += 1
        affordable = self._wasting[: max(0, slack + 1)]
        ways &= sum(affordable)
        tightest = min([ways & self._over[cell] for cell in sorted(wanted)], key=int.bit_count)
        for waste, moves in enumerate(affordable):
            moves &= tightest
            while moves and self._nodes < _MOST_NODES:
                n = (moves & -moves).bit_length() - 1
                moves &= moves - 1
                kind = kind_of(self._moves[n])
                left = ways & self._apart[n]
                if kinds >> kind & 1:
                    left &= ~self._of_kind[kind]
                rest = self._extend(wanted - self._cells[n], left, slack - waste, kinds | 1 << kind)
                if rest is not None:
                    return [self._moves[n], *rest]
        return None


def most_useful(found: Sequence[Lines], count: int) -> list[Lines]:
    """Greedily, those that add most to the scores of random deals."""
    rng = Random(0)
    deals = [[rng.sample(range(1, _SIDE + 1), _SIDE) for _ in "yx"] for _ in range(_DEALS)]
    sums: dict[tuple[int, tuple[int, ...]], bytes] = {}
    for side, axis in product({side for lines in found for side in lines}, (0, 1)):
        sums[axis, side] = bytes(
            max(sum(deal[axis][n] for n in side), sum(deal[axis][~n] for n in side))
            for deal in deals
        )

    def scores(lines: Lines) -> bytes:
        ways = (map(int.__add__, sums[0, a], sums[1, b]) for a, b in (lines, lines[::-1]))
        return bytes(map(max, *ways))

    best = bytes(_DEALS)
    chosen: list[Lines] = []
    queue = [(-54 * _DEALS, lines, scores(lines)) for lines in sorted(found)]
    while queue and len(chosen) < count:
        _, lines, own = heapq.heappop(queue)
        better = bytes([a if a > b else b for a, b in zip(best, own, strict=True)])
        loss = sum(best) - sum(better)
        if queue and loss > queue[0][0]:  # gains only shrink, so the others' need no refreshing
            heapq.heappush(queue, (loss, lines, own))
        else:
            best = better
            chosen.append(lines)
    return chosen


def record(lines: Lines, moves: Sequence[int]) -> bytes:
    """As `core.table.number_contest_book` reads it."""
    head = sum(1 << y for y in lines[0]) | sum(1 << _SIDE + x for x in lines[1])
    corners = bytearray(b"\xff" * 14)
    for move in sorted(moves):
        slot = 2 * kind_of(move)
        slot += corners[slot] != 0xFF
        corners[slot] = y_of(move) << 4 | x_of(move)
        head |= turn_of(move) << 2 * _SIDE + 2 * slot
    return head.to_bytes(6, "little") + corners


def main() -> None:
    coverer = Coverer()
    tried = {lines: coverer.cover(lines) for lines in line_sets()}
    found = {lines: moves for lines, moves in tried.items() if moves}
    chosen = most_useful(list(found), LAYOUTS)
    FILE.write_bytes(b"".join(record(lines, found[lines]) for lines in chosen))
    print(f"{FILE.name}: {len(chosen)} layouts of {len(found)} found for {len(tried)} line sets")


if __name__ == "__main__":
    main()
