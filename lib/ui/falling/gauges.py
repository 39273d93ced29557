"""The figures beside the well. docs/catalogue.md lists their names."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.readout import Readout, write_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.kit.canvas import Canvas


def clock_digits(frames: int) -> int:
    """Its minutes, seconds and tenths, as the digits of one number."""
    return frames // 3600 * 1000 + frames // 6 % 600


class Gauge(Readout):
    """Its number ends before place `end` of the pattern, and is shown in these `units`."""

    def __init__(
        self, canvas: Canvas, corner: tuple[int, int], name: str, pattern: str, end: int, units: int
    ) -> None:
        super().__init__(canvas, corner, colors.WHITE, pattern)
        self.name = name
        self._end = end
        self._units = units
        self._value = -1

    def follow(self, game: Game) -> bool:
        """Draw what changed. False if nothing had."""
        value = self.read(game)
        if value == self._value:
            return False
        self._value = value
        self.show(value)
        return self.update(len(self.text))

    def show(self, value: int) -> None:
        write_number(self.text, value // self._units, 0, self._end)

    def read(self, game: Game) -> int:
        name = self.name
        score = game.score
        stats = game.stats
        if name == "TIME":  # what is left, where there is a limit
            return clock_digits(abs(game.rules.time_limit - game.frames))
        if name in ("SCORE", "RUN"):
            return score.points
        if name == "LINES":
            return score.lines
        if name == "LEVEL":
            return score.level
        if name == "PIECES":
            return game.pieces
        if name == "PPS":
            return game.pieces * 1000 // max(10, game.frames // 6)
        if name == "KPP":
            return stats.keys * 100 // max(1, game.pieces)
        if name == "FLT":
            return stats.faults
        if name == "DRT":
            return stats.drought
        if name == "FOURS":
            return stats.fours * 400 // max(1, score.lines)
        if len(name) == 1:
            return stats.counts[game.rules.letters.find(name)]
        referee = game.referee
        if not referee:
            return 0
        if name == "APM":
            return referee.sent * 600 // max(100, game.frames // 6)
        return referee.sent if name == "SENT" else referee.left
