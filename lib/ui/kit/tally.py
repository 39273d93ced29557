"""The records of a table game: its wins, losses and draws."""

from __future__ import annotations

from ui.kit.records import TALLY_BYTES, Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.result import Figures

WON = 0
LOST = 1
DRAWN = 2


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
        return bytearray(self.data + bytes(TALLY_BYTES - len(self.data)))
