"""A finished game's pace as a graph, and its splits against the best run's."""

from __future__ import annotations

from core.falling.stats import SPLIT_LINES
from ui.kit import colors, sounds
from ui.kit.app import Screen
from ui.kit.result import clock, hundredths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.stats import Stats
    from ui.kit.app import App
    from ui.kit.menu import Action

    Run = tuple[Stats, int, int, list[int], int]  # frames, pieces, the best's splits, rows dug

_MOST_SPLITS = 5
_FEWEST_BARS = 8


class Pace(Screen):
    def __init__(self, app: App, run: Run, back: Action) -> None:
        super().__init__(app)
        self._run = run
        self._back = back

    def draw(self) -> None:
        canvas = self.canvas
        stats, frames, pieces, best, rows = self._run
        line = canvas.font.capital + 2
        canvas.clear()
        top = canvas.heading("Pieces a second") - canvas.gap
        keys = hundredths(stats.keys, pieces)
        bottom = canvas.footer("%s keys a piece, %d faults" % (keys, stats.faults)) - canvas.gap * 2
        left = canvas.page(top, bottom - top)
        right = canvas.width - left
        every = 1 + (stats.passed > _MOST_SPLITS)
        shown = range(every - 1, stats.passed, every)
        y = bottom - len(shown) * line - canvas.gap
        self._draw_graph(left, top + canvas.gap * 2, right, y - canvas.gap)
        for n in shown:
            name = (
                "%d rows" % ((n + 1) * rows // 5) if rows else "%d lines" % ((n + 1) * SPLIT_LINES)
            )
            canvas.write(name, left, y, colors.CAPTION)
            self._write_at(clock(stats.splits[n]), left + (right - left) * 7 // 10, y, colors.WHITE)
            if n < len(best):
                gap = stats.splits[n] - best[n]
                text = ("-" if gap < 0 else "+") + hundredths(abs(gap), 60)
                self._write_at(text, right, y, colors.GREEN if gap < 0 else colors.RED)
            y += line

    def update(self, held: int, pressed: int) -> None:
        if pressed:
            self.app.cue = sounds.BACK
            self._back()

    def _write_at(self, text: str, right: int, y: int, ink: int) -> None:
        self.canvas.write(text, right - self.canvas.font.measure(text), y, ink)

    def _draw_graph(self, left: int, top: int, right: int, floor: int) -> None:
        """A bar for each stretch of time, gold if it is above the mean."""
        canvas = self.canvas
        stats, frames, pieces, _, _ = self._run
        # A last stretch of under half the time would be mostly chance.
        count = max(1, min((frames + stats.span // 2) // stats.span, len(stats.pace)))
        spans = [max(1, min(stats.span, frames - n * stats.span)) for n in range(count)]
        rates = [stats.pace[n] * 6000 // spans[n] for n in range(count)]
        most = max(rates) // 100 + 1
        canvas.write(str(most), left, top, colors.CAPTION)
        canvas.write("0", left, floor - canvas.font.height, colors.CAPTION)
        left += canvas.font.measure(str(most)) + canvas.gap
        pitch = (right - left) // max(count, _FEWEST_BARS)
        height = floor - top
        for rate in range(most + 1):
            canvas.fill(left, floor - 1 - (height - 1) * rate // most, right - left, 1, colors.GRID)
        for n, rate in enumerate(rates):
            size = max(1, height * rate // (most * 100))
            color = colors.GOLD if rate > pieces * 6000 // max(1, frames) else colors.CYAN
            canvas.fill(left + n * pitch, floor - size, max(1, pitch - 1), size, color)
