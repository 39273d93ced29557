"""The rules of paper blocks, for one player or two. docs/paper.md lists the recipe's words."""

from __future__ import annotations

from core.paper.queue import STARTER, Queue
from core.paper.well import MOVE, ROW_POINTS, Well, kind_of
from core.table.turns import ALL_PLAYED, CANNOT_MOVE, Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LESSON_QUEUES = ("", "IO", "I", "TL")
_AFTER_LESSON_ONE = "0,0,0,00B"  # as `past`: two cells of an O at the bottom right
_MOST_MOVES = 60  # a save has room for these; a longer game keeps fewer, beside its `past`
_KEPT_MOVES = 12


class Sheet:
    """One well's blocks. `inks` has a row for each of the stack's: 0, or a cell's kind plus 1."""

    upcoming = b""  # its next piece, if there is one
    has_room = False  # for that piece

    def __init__(self, width: int, placed: int, text: str) -> None:
        self.placed = placed  # pieces so far, which is also its place in the queue
        cells = bytes([ord(pair) - 48 >> shift & 7 for pair in text for shift in (3, 0)])
        rows = bytearray(len(cells) // width)
        for n in range(len(rows) * width):
            rows[n // width] |= (cells[n] > 0) << n % width
        self.stack = bytes(rows)
        self.inks = [bytearray(cells[y * width : (y + 1) * width]) for y in range(len(rows))]

    def text(self) -> str:
        """Two cells to a character."""
        cells = b"".join([bytes(row) for row in self.inks]) + b"\0"
        pairs = [48 + (cells[n] << 3 | cells[n + 1]) for n in range(0, len(cells) - 1, 2)]
        return bytes(pairs).decode()


class Game(Turns):
    """`sheets` has one for each seat, or one for all. Moves are those of `core.paper.well`.

    Of the last move, `landed` holds the cells, and `cleared` the rows that it filled.
    """

    def __init__(self, recipe: dict[str, str], well: Well | None = None) -> None:
        """Another game's `well` saves deriving the pieces again."""
        self.recipe = recipe
        self.lesson = self.option("lesson", 0)
        self.well = well or Well(self.option("size", 0), self.option("flips", 0) > 0)
        length = self.option("length", 0)
        letters = recipe.get("queue") or _LESSON_QUEUES[self.lesson] or ("" if length else STARTER)
        kinds = 7 if self.option("seven", 0) else 5
        self.queue = Queue(letters.upper(), length, kinds, self.option("seed", 0))
        super().__init__(recipe)

    def reset(self) -> None:
        self.is_shared = self.seats > 1 and self.option("shared", 0) > 0
        count = 1 if self.is_shared else self.seats
        start = _AFTER_LESSON_ONE if self.lesson == 2 else ""
        past = self.recipe.get("past", start)
        words = past.split(",") if past else [str(self.seat)] + ["0"] * self.seats
        words += ["0", ""] * count
        self.seat = int(words[0]) % self.seats
        self._scores = [int(word) for word in words[1 : self.seats + 1]]
        self.sheets: list[Sheet] = []
        for n in range(self.seats + 1, self.seats + 1 + count * 2, 2):
            self.sheets.append(Sheet(self.well.width, int(words[n]), words[n + 1]))
            self._deal(self.sheets[-1])
        self.landed: list[tuple[int, int]] = []
        self.cleared: list[int] = []

    def sheet(self, seat: int) -> Sheet:
        return self.sheets[seat % len(self.sheets)]

    def coming(self, seat: int, count: int) -> bytes:
        """The next pieces for that seat's well."""
        return self.queue.ahead(self.sheet(seat).placed, count)

    def scores(self) -> list[int]:
        return self._scores

    def legal_moves(self) -> Iterator[int]:
        sheet = self.sheet(self.seat)
        for kind in sheet.upcoming:
            for outcome in self.well.outcomes(sheet.stack, kind, self.well.spread(sheet.stack)):
                yield outcome & MOVE

    def is_legal(self, move: int) -> bool:
        return move in list(self.legal_moves())

    def apply(self, move: int) -> int:
        well = self.well
        sheet = self.sheet(self.seat)
        inks = sheet.inks
        rows = well.spread(sheet.stack)
        self.landed = well.landing(sheet.stack, move)
        for x, y in self.landed:
            while y >= len(inks):
                inks.append(bytearray(well.width))
            inks[y][x] = kind_of(move) + 1
            rows[y] |= 1 << x
        self.cleared = [y for y in range(len(inks)) if rows[y] == well.full]
        for y in reversed(self.cleared):
            inks.pop(y)
        sheet.stack = well.settled(rows)
        sheet.placed += 1
        self._deal(sheet)
        self._scores[self.seat] += ROW_POINTS * len(self.cleared)
        other = (self.seat + 1) % self.seats
        # In wells of their own, one plays on when the other has finished.
        plays_on = len(self.sheets) > 1 and not self.can_move(other) and self.can_move(self.seat)
        return self.seat if plays_on else other

    def find_ending(self) -> int:
        seat = self.seat
        if not self.can_move(seat):
            stuck = [n for n in range(self.seats) if self.sheet(n).upcoming]
            if stuck and seat not in stuck:
                self.seat = stuck[0]
            return CANNOT_MOVE if stuck else ALL_PLAYED
        if self.queue.is_endless and len(self.sheets) > 1:
            # The survivor might never stop, and need only get ahead.
            other = 1 - seat
            if self._scores[seat] > self._scores[other] and not self.can_move(other):
                self.seat = other
                return CANNOT_MOVE
        return 0

    def can_move(self, seat: int) -> bool:
        return self.sheet(seat).has_room

    def fold(self) -> None:
        """Keep a long game small enough to save: trade its oldest moves for the recipe's `past`.

        That word lists the seat, the scores, and each sheet's count and text.
        """
        moves = self.moves
        if self.queue.length <= _MOST_MOVES // len(self.sheets) or len(moves) < _KEPT_MOVES * 2:
            return
        self.replay(moves[:-_KEPT_MOVES])
        words = [str(number) for number in [self.seat] + self._scores]
        for sheet in self.sheets:
            words += [str(sheet.placed), sheet.text()]
        self.recipe = dict(self.recipe)
        self.recipe["past"] = ",".join(words)
        self.replay(moves[-_KEPT_MOVES:])

    def _deal(self, sheet: Sheet) -> None:
        well = self.well
        sheet.upcoming = self.queue.ahead(sheet.placed, 1)
        is_low = len(sheet.stack) + 2 <= well.height  # any piece can lie on top
        sheet.has_room = is_low and len(sheet.upcoming) > 0
        for kind in b"" if is_low else sheet.upcoming:
            sheet.has_room = bool(list(well.outcomes(sheet.stack, kind, well.spread(sheet.stack))))
