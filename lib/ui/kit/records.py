"""A game's records: top fives for falling blocks, and wins, losses and draws at a table.

docs/saves.md gives their sections.
"""

from __future__ import annotations

from ui.kit.result import Result, clock
from ui.kit.settings import OWN_RECORDS, RECORDS, TABLE_RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action
    from ui.kit.result import Figures

WON = 0
LOST = 1
DRAWN = 2
_PLACES = 5
_ROW_BYTES = 8
_TALLY_BYTES = 9
_LARGEST = 0x3FFFFFFF
_OWN_HEAD_BYTES = 6  # the code of its file's name, its kind, and a length
_MOST_OWN_GAMES = 8


class Records:
    """The bytes that the store holds for one game."""

    def __init__(self, store: Store, entry: Entry) -> None:
        self._store = store
        self.entry = entry
        self._before = self._after = self.data = b""
        if entry.is_own:
            self._find_own()
        elif entry.kind == "falling":
            self._section = RECORDS + entry.number
            self.data = store.get(self._section)
        else:
            self._section = TABLE_RECORDS
            at = entry.number * _TALLY_BYTES
            data = store.get(TABLE_RECORDS)
            data += bytes(max(0, at - len(data)))
            self._before, self._after = data[:at], data[at + _TALLY_BYTES :]
            self.data = data[at : at + _TALLY_BYTES]

    def write(self, data: bytes) -> None:
        self.data = data
        head = self._code + bytes([len(data)]) if self.entry.is_own else b""
        self._store.put(self._section, self._before + head + data + self._after)

    def _find_own(self) -> None:
        """The latest comes last, so that the oldest is forgotten."""
        self._section = OWN_RECORDS
        # With its kind, since a file may be rewritten as the other.
        self._code = bytes.fromhex(self.entry.id[-8:]) + self.entry.kind[0].encode()
        data = self._store.get(OWN_RECORDS)
        others = []
        while data:
            end = _OWN_HEAD_BYTES + data[_OWN_HEAD_BYTES - 1]
            if data[: len(self._code)] == self._code:
                self.data = data[_OWN_HEAD_BYTES:end]
            else:
                others.append(data[:end])
            data = data[end:]
        self._before = b"".join(others[1 - _MOST_OWN_GAMES :])


class TopFive(Records):
    """Under a recipe's options. `rows` pair a value and its initials."""

    def __init__(self, store: Store, entry: Entry, recipe: dict[str, str]) -> None:
        super().__init__(store, entry)
        self._table = int(recipe.get(entry.get("table"), 0))
        self.rows: list[tuple[int, bytes]] = []
        self._others = b""
        data = self.data
        for at in range(0, len(data), _ROW_BYTES):
            if data[at] == self._table:
                value = int.from_bytes(data[at + 1 : at + 5], "big")
                self.rows.append((value, data[at + 5 : at + _ROW_BYTES]))
            else:
                self._others += data[at : at + _ROW_BYTES]

    def text(self, value: int) -> str:
        return clock(value) if self.entry.is_race else str(value)

    def enter(self, value: int, initials: bytes) -> int:
        """The place that it takes, from 0, or -1. Of two equals, the earlier stays ahead."""
        sign = -1 if self.entry.is_race else 1
        place = len([old for old, _ in self.rows if old * sign >= value * sign])
        if place >= _PLACES:
            return -1
        self.rows.insert(place, (min(value, _LARGEST), initials))
        self.rows = self.rows[:_PLACES]
        self.sign(place, initials)
        return place

    def sign(self, place: int, initials: bytes) -> None:
        self.rows[place] = (self.rows[place][0], initials)
        data = self._others
        for value, letters in self.rows:
            data += bytes([self._table]) + value.to_bytes(4, "big") + letters
        self.write(data)

    def figures(self) -> Figures:
        """A line that names the table, and the five."""
        figures = [(self.entry.title, "")]
        for word, choice in self.entry.options():
            if word == self.entry.get("table"):
                figures[0] = (
                    self.entry.title,
                    "%s: %s" % (choice.word(0), choice.text(self._table)),
                )
        for place in range(_PLACES):
            value, initials = self.rows[place] if place < len(self.rows) else (0, b"")
            figures.append(
                ("%d   %s" % (place + 1, initials.decode()), self.text(value) if value else "-")
            )
        return figures


class Tally(Records):
    """Against each level of the computer, from 1."""

    def enter(self, level: int, outcome: int) -> None:
        counts = self._counts()
        at = (level - 1) * 3 + outcome
        counts[at] = min(counts[at] + 1, 255)
        self.write(bytes(counts))

    def figure(self, level: int) -> tuple[str, str]:
        counts = self._counts()[level * 3 - 3 : level * 3]
        return "vs " + ("Easy", "Medium", "Hard")[level - 1], "%d - %d - %d" % tuple(counts)

    def figures(self) -> Figures:
        return [("", "won - lost - drawn")] + [self.figure(level) for level in (1, 2, 3)]

    def _counts(self) -> bytearray:
        return bytearray(self.data + bytes(_TALLY_BYTES - len(self.data)))


def browse(app: App, entry: Entry, back: Action) -> Result:
    store = app.saves.store
    if entry.kind == "falling":
        heading, figures = (
            "Top five",
            TopFive(store, entry, entry.recipe(app.settings, {})).figures(),
        )
    else:
        heading, figures = entry.title, Tally(store, entry).figures()
    result = Result(app, heading, figures, [], ("Back", back))
    result.deaf_frames = 0
    result.lit = 1 if entry.kind == "falling" else 0
    return result
