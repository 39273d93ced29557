"""The records of a falling-block game. docs/saves.md gives their two formats."""

from __future__ import annotations

from ui.kit.numbers import pack_numbers, read_numbers
from ui.kit.records import Records
from ui.kit.result import clock
from ui.kit.settings import RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store
    from ui.kit.catalogue import Entry
    from ui.kit.result import Figures

    Table = tuple[list[tuple[int, bytes]], list[int]]  # its rows, and the splits of the first

_PLACES = 5
_WIDE_BYTES = 8  # of a row
_LARGEST = 0x3FFFFFFF


def table_of(entry: Entry, recipe: dict[str, str]) -> int:
    """A byte for each option that names it."""
    words = entry.get("table").split()
    return sum([int(recipe.get(word, 0)) << 8 * n for n, word in enumerate(words)])


class TopFive(Records):
    """Under a recipe's options. `rows` pair a value and its initials; `splits` are the best's."""

    def __init__(self, store: Store, entry: Entry, recipe: dict[str, str]) -> None:
        super().__init__(store, entry)
        self._table = table_of(entry, recipe)
        self._tables: dict[int, Table] = {}
        numbers = [] if entry.is_own else read_numbers(store.get(RECORDS + entry.number))
        while numbers:
            rows, splits = self._of(numbers.pop(0))
            shape = numbers.pop(0)
            for _ in range(shape & 7):
                value = numbers.pop(0)
                letters = bytes([numbers.pop(0) for _ in range(3)]) if value & 1 else rows[-1][1]
                rows.append((value >> 1, letters))
            for _ in range(shape >> 3):
                splits.append(numbers.pop(0) + sum(splits[-1:]))
        data = self.data
        for at in range(0, len(data), _WIDE_BYTES):
            value = int.from_bytes(data[at + 1 : at + 5], "big")
            self._insert(data[at], value, data[at + 5 : at + _WIDE_BYTES])
        self.rows, self.splits = self._of(self._table)

    def text(self, value: int) -> str:
        if self.entry.get("grades"):
            return self.entry.graded(value)
        return str(value) if self.entry.ranks_by == "score" else clock(value)

    def enter(self, value: int, initials: bytes, splits: list[int] | None = None) -> int:
        """The place that it takes, from 0, or -1. Of two equals, the earlier stays ahead."""
        place = self._insert(self._table, min(value, _LARGEST), initials)
        if place == 0:
            self.splits.extend(splits or ())
        if place >= 0:
            self.sign(place, initials)
        return place

    def sign(self, place: int, initials: bytes) -> None:
        self.rows[place] = (self.rows[place][0], initials)
        if self.entry.is_own:
            self.write(b"".join([b"\0" + n.to_bytes(4, "big") + who for n, who in self.rows]))
            return
        numbers: list[int] = []
        for table in sorted(self._tables):
            rows, splits = self._tables[table]
            numbers += [table, len(rows) | len(splits) << 3] * bool(rows)
            last = b""
            for value, letters in rows:
                numbers += [value * 2] if letters == last else [value * 2 + 1] + list(letters)
                last = letters
            numbers += [after - before for before, after in zip([0] + splits, splits)]
        self.write(b"")
        self._store.put(RECORDS + self.entry.number, pack_numbers(numbers))

    def figures(self) -> Figures:
        """A line that names the table, and the five."""
        entry = self.entry
        figures = [(entry.title, "")]
        for word, choice in entry.options():
            if [word] == entry.get("table").split()[:1]:
                option = "%s: %s" % (choice.word(0), choice.text(self._table & 255))
                figures[0] = ("Racing" if self._table >> 8 else entry.title, option)
        for place in range(_PLACES):
            value, initials = self.rows[place] if place < len(self.rows) else (0, b"")
            figures.append(
                ("%d   %s" % (place + 1, initials.decode()), self.text(value) if value else "-")
            )
        return figures

    def _of(self, table: int) -> Table:
        return self._tables.setdefault(table, ([], []))

    def _insert(self, table: int, value: int, initials: bytes) -> int:
        rows, splits = self._of(table)
        sign = -1 if self.entry.is_race else 1
        place = len([old for old, _ in rows if old * sign >= value * sign])
        rows.insert(place, (value, initials))
        del rows[_PLACES:]
        if not place:
            splits.clear()
        return place if place < _PLACES else -1
