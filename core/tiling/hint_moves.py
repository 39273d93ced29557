"""Lists the moves that cover a cell, and ranks them."""

from __future__ import annotations

from core.tiling.hint_pieces import BESIDE, BEYOND, VIEW, covers, ease, row_masks
from core.tiling.hint_regions import BIT_COUNTS
from core.tiling.moves import KIND_SHIFT, PLACE_MASK, TURN_SHIFT, Y_SHIFT
from core.tiling.puzzle import area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.tiling.puzzle import Puzzle

# A choice is `merit << MERIT | move`. Merits stay within 8 signed bits, so choices within 30.
MERIT = 23
MOVE = 0x7FFFFF
_STEP = 900
_MANY_CHOICES = 96
_NO_MASKS = bytearray()
_MOST_STOCK = 24  # a larger supply adds no more merit
_MOST_SORTED_COVERS = 300  # more are not sorted by neighbours, to save memory; pentominoes have 228


class Moves:
    """`free` has two empty rows above the board's and two below."""

    def __init__(self, puzzle: Puzzle, free: list[int], supplies: list[int]) -> None:
        count = len(supplies)
        self.found = [0] * _MANY_CHOICES
        del self.found[:]  # a board keeps the room, which `clear` would give away
        self.masks: list[list[bytearray]] = [[]] * count  # by kind and turn
        self.is_busy = False
        self.luck = 0  # if not 0, it stirs moves of nearly equal merit
        self._musts = tuple([n for n, kind in enumerate(puzzle.kinds) if kind.least])
        if sum([kind.size * kind.supply for kind in puzzle.kinds]) + puzzle.gaps == area(
            puzzle.rows
        ):
            self._musts = ()  # every piece is used anyway
        self._has_rules = bool(puzzle.dots or puzzle.banned or self._musts)
        self._puzzle = puzzle
        self._free = free
        self._supplies = supplies
        self._eases = [0] * count
        self._covers: list[tuple[int, ...]] = [()] * count
        self._tables: dict[int, list[tuple[int, ...] | None]] = {}  # covers, by blocked neighbours
        self._room = _MOST_SORTED_COVERS
        self._kinds: tuple[int, ...] = ()  # those on offer
        self._next = 0  # where in `_kinds` the listing goes on
        self._seen: list[int] = []  # covers that fit the view, with their kind in the view's bits

    def prepare(self, is_plentiful: bool) -> Iterator[int]:
        """Make the tables of the kinds in supply. Yields the work done."""
        self.luck = 0
        del self.found[:]
        self._seen.clear()
        self._next = 0
        ranks = []
        # The masks come first: strewn among the covers' garbage, they would leave no large gap.
        for n, kind in enumerate(self._puzzle.kinds):
            if self._supplies[n] and not self._covers[n]:
                self.masks[n] = [_NO_MASKS] * (kind.turns[-1] + 1)
            for turn in kind.turns if self._supplies[n] and not self._covers[n] else b"":
                self.masks[n][turn] = row_masks(kind.forms[turn])
                yield 60 + 15 * kind.size
        for n, kind in enumerate(self._puzzle.kinds):
            if self._supplies[n] and not self._covers[n]:
                entries = []
                for turn in kind.turns:
                    masks = self.masks[n][turn]
                    entries += covers(turn, kind.forms[turn], masks)
                    yield 140 + kind.size * 35 * (1 + len(masks))
                self._covers[n] = tuple(entries)
                self._room -= len(entries)
            if self._supplies[n]:
                self._eases[n] = ease(kind) >> is_plentiful
                ranks.append(self._eases[n] << 10 | n)
                yield 400
        # The awkward come first, and so are tried first when moves are not ranked.
        self._kinds = tuple([rank & 1023 for rank in sorted(ranks)])
        yield 300

    def owed(self, taken: int) -> int:
        """The area of the pieces that still have to be used, after one of that kind."""
        total = 0
        for n in self._musts:
            kind = self._puzzle.kinds[n]
            total += kind.size * max(0, kind.least - kind.supply + self._supplies[n] - (n == taken))
        return total

    def list_at(self, cell: int, need: int, is_ranked: bool) -> int:
        """Add choices to `found`, and return the work done. Call again while `is_busy`."""
        work = 30 if self._seen else self._look(cell)
        if self._seen and work < _STEP:
            work += self._try(cell, need, is_ranked)
        self.is_busy = bool(self._next or self._seen)
        return work

    def _look(self, cell: int) -> int:
        """Collect in `_seen` the covers that the cell's view allows."""
        free = self._free
        supplies = self._supplies
        x = cell & PLACE_MASK
        y = cell >> Y_SHIFT
        # Unrolled, as every node of a search comes here.
        if x > 1:
            left = x - 2
            blocked = (
                free[y - 2] >> left & 31
                | (free[y - 1] >> left & 31) << 5
                | (free[y] >> left & 31) << 10
                | (free[y + 1] >> left & 31) << 15
                | (free[y + 2] >> left & 15) << 20
            ) ^ VIEW
        else:
            keep = 7 | x << 3
            blocked = (
                free[y - 2] & keep
                | (free[y - 1] & keep) << 5
                | (free[y] & keep) << 10
                | (free[y + 1] & keep) << 15
                | (free[y + 2] & keep) << 20
            ) << 2 - x & VIEW ^ VIEW
        key = blocked & BESIDE if self._room >= 0 else 0
        if key not in self._tables:
            self._tables[key] = [None] * len(supplies)
        table = self._tables[key]
        first = self._next
        kinds = self._kinds
        work = 150
        for place in range(first, len(kinds)):
            n = kinds[place]
            if supplies[n]:
                if work > _STEP:
                    self._next = place
                    return work + 9 * (place - first)
                entries = table[n]
                if entries is None:
                    entries = self._covers[n]
                    work += 60 + 7 * len(entries)
                    entries = table[n] = _sifted(entries, key)
                work += 20 + 5 * len(entries)
                for entry in entries:
                    if not entry & blocked:
                        self._seen.append(entry & ~VIEW | entry & BEYOND | n)
                        work += 20
        self._next = 0
        return work + 9 * (len(kinds) - first)

    def _try(self, cell: int, need: int, is_ranked: bool) -> int:
        """A move has merit if it lies snugly, is awkward, and has many like it still to lay."""
        free = self._free
        puzzle = self._puzzle
        seen = self._seen
        found = self.found
        work = 30
        while seen and work < _STEP:
            entry = seen.pop()
            n = entry & 1023
            form = puzzle.kinds[n].forms[entry >> 27]
            at = form[entry >> 24 & 7]
            x = (cell & PLACE_MASK) - (at & 15)
            y = (cell >> Y_SHIFT) - (at >> 4)
            work += 85
            if x < 0 or y < 2 or len(form) > need:
                continue
            masks = self.masks[n][entry >> 27]
            if entry & BEYOND:
                work += 45
                row = y
                for mask in masks:
                    if free[row] >> x & mask != mask:
                        row = 0
                        break
                    row += 1
                if not row:
                    continue
            move = n << KIND_SHIFT | entry >> 27 << TURN_SHIFT | y - 2 << Y_SHIFT | x
            if self._has_rules:
                work += 250 + 30 * len(self._musts)
                if len(form) + self.owed(n) > need or not puzzle.fits(move, puzzle.rows):
                    continue
            at = len(found)
            if is_ranked:
                snug = _contacts(masks, free, x, y) + min(self._supplies[n], _MOST_STOCK)
                move |= 2 * snug - self._eases[n] + (move * self.luck % 131 & 3) << MERIT
                work += 80 + 30 * len(masks)
                while at and found[at - 1] > move:  # a board's own sort is slow on sorted lists
                    at -= 1
                    work += 10
            found.insert(at, move)
        return work


def _contacts(masks: bytearray, free: list[int], x: int, y: int) -> int:
    """How many of a form's edges touch what is not free. A cell's two sides count as one."""
    counts = BIT_COUNTS
    total = 0
    for mask in masks:
        row = free[y] >> x
        left = free[y] >> x - 1 if x else (row & 127) << 1
        total += (
            counts[mask & ~(free[y - 1] >> x)]
            + counts[mask & ~(free[y + 1] >> x)]
            + counts[mask & ~(left & row >> 1)]
        )
        y += 1
    return total


def _sifted(entries: tuple[int, ...], key: int) -> tuple[int, ...]:
    return tuple([entry for entry in entries if not entry & key]) if key else entries
