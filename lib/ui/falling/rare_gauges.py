"""The figures that few games show: the gap to the best run, and the grade."""

from __future__ import annotations

from ui.falling.gauges import Gauge
from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.sitting import Sitting

_UNKNOWN = 0x3FFFFFFF
_SPACE = 32
_PLUS = 43
_MINUS = 45


class Grade(Gauge):
    step: int  # points
    names: list[bytes]

    def read(self, game: Game) -> int:
        return min(game.score.points // self.step, len(self.names) - 1)

    def show(self, value: int) -> None:
        self.say(self.names[value])


class Gap(Gauge):
    splits: list[int]  # of the best run

    def read(self, game: Game) -> int:
        """Tenths behind the best run at the last split; more, once the next one is overdue."""
        best = self.splits
        passed = min(game.stats.passed, len(best))
        frames = game.stats.splits[passed - 1] - best[passed - 1] if passed else 0
        if passed < len(best) and game.frames - best[passed] > frames:
            frames = game.frames - best[passed]
        elif not passed:
            return _UNKNOWN
        return frames // 6 * 2  # doubled, so that it is never the -1 of a gauge that is new

    def show(self, value: int) -> None:
        text = self.text
        self.number(0 if value == _UNKNOWN else abs(value) // 2, 1, len(text))
        text[0] = _SPACE
        if value == _UNKNOWN:
            text[-1] = text[-3] = _MINUS
            self.tint(colors.EDGE)
            return
        sign = 0
        while text[sign + 1] == _SPACE:
            sign += 1
        text[sign] = _MINUS if value < 0 else _PLUS
        self.tint(colors.GREEN if value < 0 else colors.RED)


def rare_gauge(sitting: Sitting, name: str, corner: tuple[int, int], length: int) -> Gauge:
    canvas = sitting.app.canvas
    if name == "GAP":
        gap = Gap(canvas, corner, name, " " * (length - 2) + ". ", length, 1)
        gap.splits = sitting.best
        return gap
    grade = Grade(canvas, corner, name, " " * length, length, 1)
    words = sitting.facts["grades"]
    grade.step = int(words.split()[0])
    grade.names = words.encode().split()[1:]
    return grade
