"""Every distinct solution of a pentomino puzzle, looked up in a file (see docs/hints.md)."""

from __future__ import annotations

from core.tiling.moves import KIND_SHIFT, PLACE_MASK, TURN_MASK, TURN_SHIFT, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from io import BufferedIOBase

    from core.tiling.puzzle import Puzzle

PIECES = 12
_HEADER = 2 + 2 * PIECES
_BLOCK = 1200  # solutions sifted at a time
_READ = 330  # work, as hint.py counts it
_RARITY = b"\1\13\4\2\0\6\11\7\5\12\3\10"  # by kind: P's places narrow a search most, I's least

# Made once, since a board's heap may later have no such gap. So only one query runs at a time.
_buffer = bytearray(_BLOCK)


class Book:
    def __init__(self, puzzle: Puzzle, file: BufferedIOBase) -> None:
        self._puzzle = puzzle
        self.file = file
        self._views = 8 if puzzle.width == puzzle.height else 4
        file.seek(0)
        header = file.read(_HEADER)
        counts = [header[n] << 8 | header[n + 1] for n in range(0, len(header) - 1, 2)]
        self.total = counts[0] if counts else 0
        self._starts = [_HEADER]  # of each kind's places, which its column follows
        for count in counts[1:]:
            self._starts.append(self._starts[-1] + 2 * count + self.total)
        if len(header) < _HEADER or file.seek(0, 2) != self._starts[-1]:
            raise ValueError("damaged book: " + puzzle.book)

    def reachable(self, placed: Sequence[int]) -> int:
        """How many distinct solutions have an image with all these moves."""
        if not placed:
            return self.total
        kept, count, _, _ = self._best(placed)
        return count if kept == len(placed) else 0

    def number(self, placed: Sequence[int]) -> int:
        """Which solution this is, from 1; or 0 if it is not a whole one."""
        if len(placed) != PIECES:
            return 0
        kept, _, row, _ = self._best(placed)
        return row + 1 if kept == PIECES else 0

    def nearest(self, placed: Sequence[int], solution: list[int]) -> Iterator[int]:
        """Fills `solution` with one that has the most of the first moves. Yields the work done."""
        best = [0, 0, 0, 0]
        yield from self._sift(placed, best)
        for kind in range(PIECES):
            solution.append(self._move(kind, best[2], best[3]))
            yield _READ + 200

    def _move(self, kind: int, row: int, view: int) -> int:
        file = self.file
        file.seek(self._starts[kind + 1] - self.total + row)
        file.seek(self._starts[kind] + 2 * file.read(1)[0])
        high, low = file.read(2)
        move = kind << KIND_SHIFT | (high & 127) << 7 | low
        # Quarter turns, alone among the views, do not undo themselves.
        return image(self._puzzle, move, view ^ 3 if view in (5, 6) else view)

    def _read(self, start: int) -> bytearray:
        self.file.seek(start)
        self.file.readinto(_buffer)
        return _buffer

    def _codes(self, move: int) -> list[int]:
        """Its byte in each view, or -1 where no solution has it."""
        start = self._starts[move >> KIND_SHIFT]
        size = self._starts[(move >> KIND_SHIFT) + 1] - self.total - start
        places = self._read(start)
        moves = [image(self._puzzle, move, view) for view in range(self._views)]
        return [places.find(place_bytes(move), 0, size) >> 1 for move in moves]

    def _best(self, placed: Sequence[int]) -> list[int]:
        best = [0, 0, 0, 0]
        for _ in self._sift(_rarest_first(placed), best):
            pass
        return best

    def _sift(self, moves: Sequence[int], best: list[int]) -> Iterator[int]:
        """Sets `best` to the most first moves kept, by how many solutions, one's row and view."""
        codes: list[list[int]] = []
        for first in range(0, self.total, _BLOCK):
            size = min(_BLOCK, self.total - first)
            rows: list[list[int]] = []  # by view
            for n, move in enumerate(moves):
                if n == len(codes):
                    codes.append(self._codes(move))
                    yield _READ + 160 * self._views
                column = self._read(self._starts[(move >> KIND_SHIFT) + 1] - self.total + first)
                yield _READ
                count = example = 0
                for view, code in enumerate(codes[n]):
                    if n == 0:
                        rows.append(_find_all(column, code, size))
                        yield size // 4 + 20 * len(rows[view])
                    elif rows[view]:
                        yield 80 + 8 * len(rows[view])
                        rows[view] = [row for row in rows[view] if column[row] == code]
                    # Views that look alike so far have the same rows.
                    if rows[view] and rows[view] not in rows[:view]:
                        count += len(rows[view])
                        example = view
                if not count:
                    break
                if n + 1 > best[0]:
                    best[:] = [n + 1, count, first + rows[example][0], example]
                elif n + 1 == best[0]:
                    best[1] += count


def image(puzzle: Puzzle, move: int, view: int) -> int:
    """Bit 2 of `view` swaps x and y, on a square; then bit 0 mirrors x, and bit 1 mirrors y."""
    kind = move >> KIND_SHIFT
    forms = puzzle.kinds[kind].forms
    turn = move >> TURN_SHIFT & TURN_MASK
    x = move & PLACE_MASK
    y = move >> Y_SHIFT & PLACE_MASK
    if view & 4:
        x, y = y, x
        turn = turn - 1 & 3 if turn > 3 else turn + 1 & 3 | 4
    if view & 1:
        x = puzzle.width - 1 - x - (forms[turn ^ 1][-1] >> 4)
        turn ^= 4
    if view & 2:
        y = puzzle.height - 1 - y - (forms[turn][-1] >> 4)
        turn ^= 6
    turn = forms.index(forms[turn])
    return kind << KIND_SHIFT | turn << TURN_SHIFT | y << Y_SHIFT | x


def place_bytes(move: int) -> bytes:
    """Only the first has its top bit set, so a search cannot match across two places."""
    return bytes((move >> 7 & 63 | 128, move & 127))


def _rarest_first(moves: Sequence[int]) -> list[int]:
    return [
        n & 0xFFFFF for n in sorted([_RARITY[move >> KIND_SHIFT] << 20 | move for move in moves])
    ]


def _find_all(column: bytearray, code: int, size: int) -> list[int]:
    rows = []
    if code >= 0:
        byte = bytes((code,))
        find = column.find
        row = find(byte, 0, size)
        while row >= 0:
            rows.append(row)
            row = find(byte, row + 1, size)
    return rows
