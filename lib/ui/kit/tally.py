"""The records of a table game: its wins, losses and draws."""

from __future__ import annotations

from ui.kit.records import TALLY_BYTES, Records
from ui.kit.settings import GENTLE_RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.result import Figures

WON = 0
LOST = 1
DRAWN = 2
_GENTLE = 4
_LEVELS = ("Easy", "Medium", "Hard", "Gentle")


class Tally(Records):
    """Against each level of the computer, from 1. A shipped game keeps the last one's apart."""

    def enter(self, level: int, outcome: int) -> None:
        counts = self._counts()
        at = (level - 1) * 3 + outcome
        counts[at] = min(counts[at] + 1, 255)
        if self.entry.is_own or level != _GENTLE:
            self.write(bytes(counts if self.entry.is_own else counts[:TALLY_BYTES]))
        else:
            at = self.entry.number * 3
            old = self._store.get(GENTLE_RECORDS)
            old += bytes(max(0, at - len(old)))
            self._store.put(GENTLE_RECORDS, old[:at] + counts[TALLY_BYTES:] + old[at + 3 :])

    def figure(self, level: int) -> tuple[str, str]:
        counts = self._counts()[level * 3 - 3 : level * 3]
        return "vs " + _LEVELS[level - 1], "%d - %d - %d" % tuple(counts)

    def figures(self) -> Figures:
        return [("", "won - lost - drawn")] + [self.figure(level) for level in (_GENTLE, 1, 2, 3)]

    def _counts(self) -> bytearray:
        counts = bytearray(self.data + bytes(TALLY_BYTES + 3 - len(self.data)))
        if not self.entry.is_own:
            gentle = self._store.get(GENTLE_RECORDS)[self.entry.number * 3 :] + bytes(3)
            counts[TALLY_BYTES:] = gentle[:3]
        return counts
