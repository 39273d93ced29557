"""The records of a falling-block game."""

from __future__ import annotations

from ui.kit.records import Records
from ui.kit.result import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store
    from ui.kit.catalogue import Entry
    from ui.kit.result import Figures

_PLACES = 5
_ROW_BYTES = 8
_LARGEST = 0x3FFFFFFF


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
