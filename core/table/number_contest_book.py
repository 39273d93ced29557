"""The table of layouts that fill six lines. docs/opponents.md gives its format."""

from __future__ import annotations

from core.table.number_contest import SIDE
from core.table.views import MIRROR, TRANSPOSED, UPSIDE_DOWN, viewed_move
from core.tiling.moves import pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.number_contest import Game
    from core.table.thinker import Reader

LAYOUTS = 960
RECORD = 20
PAGE = 96  # records scored in one slice
_READ = 32  # records read at once; more would need a gap that a small heap may lack
_NAME = "contest.book"
_UNUSED = 0xFF


class Layout:
    """The best on some pages for a game's numbers: its `score`, `moves` and `lines`."""

    def __init__(self, game: Game, read: Reader) -> None:
        self._game = game
        self._read = read
        self.score = 0
        self.moves: list[int] = []
        self.lines: list[int] = []  # numbered as in `Game.full_lines`

    def choose(self, first: int, pages: int) -> Iterator[None]:
        low, high = self._sums(0), self._sums(5)
        record = b""
        view = 0
        for start in range(first * PAGE, (first + pages) * PAGE, _READ):
            if start % PAGE == 0:
                yield
            data = self._read(_NAME, start * RECORD, _READ * RECORD)
            for at in range(0, len(data), RECORD):
                head = data[at] | data[at + 1] << 8 | data[at + 2] << 16
                rows = low[head & 31] + high[head >> 5 & 31]
                columns = low[head >> 10 & 31] + high[head >> 15 & 31]
                for turn in (0, 12):
                    ys = rows >> turn
                    xs = columns >> 12 - turn
                    score = max(ys & 63, ys >> 6 & 63) + max(xs & 63, xs >> 6 & 63)
                    if score > self.score:
                        self.score = score
                        record = data[at : at + RECORD]
                        view = TRANSPOSED if turn else 0
                        view |= MIRROR * (xs >> 6 & 63 > xs & 63)
                        view |= UPSIDE_DOWN * (ys >> 6 & 63 > ys & 63)
        yield
        self.unpack(record, view)

    def _sums(self, first: int) -> list[int]:
        """For each set of five lines: its worth as rows, backwards, as columns, and backwards."""
        rows, columns = self._game.row_numbers, self._game.column_numbers
        sums = [0]
        for n in range(first, first + 5):
            worth = rows[n] | rows[~n] << 6 | columns[n] << 12 | columns[~n] << 18
            sums += [total + worth for total in sums]
        return sums

    def unpack(self, record: bytes, view: int) -> None:
        self.lines = []
        for line in range(2 * SIDE):
            if record[line >> 3] >> (line & 7) & 1:
                is_column, n = divmod(line, SIDE)
                n = SIDE - 1 - n if view & (MIRROR if is_column else UPSIDE_DOWN) else n
                self.lines.append(n + SIDE * (is_column ^ (view >= TRANSPOSED)))
        self.moves = []
        for slot, corner in enumerate(record[6:]):
            if corner != _UNUSED:
                bit = 2 * SIDE + 2 * slot
                turn = record[bit >> 3] >> (bit & 7) & 3
                move = pack(slot >> 1, turn, corner & 15, corner >> 4)
                self.moves.append(viewed_move(self._game.puzzle, move, view))
