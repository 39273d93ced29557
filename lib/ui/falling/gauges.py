"""The figures beside the well. docs/catalogue.md lists their names."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.readout import Readout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_LABEL = 3  # characters
_LABELS = {"LEVEL": "lv", "PIECES": "pcs", "LINES": "lns", "FOURS": "4s", "SENT": "out"}
_UNKNOWN = 0x3FFFFFFF
_SPACE = 32
_PLUS = 43
_MINUS = 45


def clock_digits(frames: int) -> int:
    """Its minutes, seconds and tenths, as the digits of one number."""
    return frames // 3600 * 1000 + frames // 6 % 600


class Gauge(Readout):
    """`best` has the splits of the best run, and `grades` is as in the catalogue."""

    def __init__(
        self,
        canvas: Canvas,
        layout: Layout,
        place: tuple[str, int, int, bool],
        game: Game,
        best: list[int],
        grades: str,
    ) -> None:
        name, x, y, is_row = place
        length = layout.length
        if is_row and name not in ("TIME", "GAP", "GRADE"):
            label = _LABELS.get(name, name.lower()[:_LABEL]) if len(name) > 1 else name
            canvas.write(label, x + 1, y, colors.PIECES.get(name, colors.CAPTION))
            x += canvas.font.pitch * _LABEL
            length -= _LABEL
        goal = game.rules.goal_lines
        after = "%" if name == "FOURS" else ""
        if name == "LINES" and goal and not is_row:
            after = "/%d" % goal
        number = ""
        if name == "TIME":
            number = "  :  . " if length > 6 else "  :  "
        elif name in ("PPS", "KPP"):
            number = " .  "[:length]
        elif name == "GAP":
            number = ". "
        elif not is_row and (name in ("ROWS", "LEFT", "RUN") or x > layout.well[0]):
            after = " " * ((length - 1) // 2)  # small ones, centred
        self._end = length - len(after)
        self._is_short = 0 < len(number) < (6 if name == "TIME" else 4) and name != "GAP"
        pattern = " " * (self._end - len(number)) + number + after
        super().__init__(canvas, (x, y), colors.WHITE, pattern)
        self._name = name
        self._value = -1
        self._best = best
        self._grades = grades.encode().split() if name == "GRADE" else []
        self._grade_points = int(grades.split()[0]) if self._grades else 0

    def follow(self, game: Game) -> bool:
        """Draw some of what changed. False if nothing had."""
        value = self._read(game)
        if value != self._value:
            self._value = value
            if self._grades:
                self.say(self._grades[min(1 + value // self._grade_points, len(self._grades) - 1)])
            elif self._name == "GAP":
                self._show_gap(value)
            else:
                self.number(value // 10 if self._is_short else value, 0, self._end)
        return self.update(2)

    def _read(self, game: Game) -> int:
        name = self._name
        score = game.score
        stats = game.stats
        if name == "TIME":  # what is left, where there is a limit
            return clock_digits(abs(game.rules.time_limit - game.frames))
        if name == "GAP":
            return self._gap(game)
        if name in ("SCORE", "RUN", "GRADE"):
            return score.points
        if name == "LINES":
            return score.lines
        if name == "LEVEL":
            return score.level
        if name == "PIECES":
            return game.pieces
        if name == "PPS":
            return game.pieces * 6000 // max(60, game.frames)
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
            return referee.sent * 3600 // max(600, game.frames)
        return referee.sent if name == "SENT" else referee.left

    def _gap(self, game: Game) -> int:
        """Tenths behind the best run at the last split; more, once the next one is overdue."""
        best = self._best
        passed = min(game.stats.passed, len(best))
        frames = game.stats.splits[passed - 1] - best[passed - 1] if passed else 0
        if passed < len(best) and game.frames - best[passed] > frames:
            frames = game.frames - best[passed]
        elif not passed:
            return _UNKNOWN
        return frames // 6 * 2  # doubled, so that it is never the -1 of a gauge that is new

    def _show_gap(self, value: int) -> None:
        text = self.text
        self.number(0 if value == _UNKNOWN else abs(value) // 2, 1, self._end)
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
