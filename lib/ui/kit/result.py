"""Figures above a menu: how a game went, or its records."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ui.kit.app import App
    from ui.kit.canvas import Canvas
    from ui.kit.menu import Action, Item

    Figures = list[tuple[str, str]]  # names and values; a tab parts two columns of values

_DEAF_FRAMES = 40  # so that the last presses of a lost game do not dismiss its result


def clock(frames: int) -> str:
    return "%d:%02d.%02d" % (frames // 3600, frames // 60 % 60, frames % 60 * 5 // 3)


def hundredths(count: int, of: int) -> str:
    return "%d.%02d" % divmod(count * 100 // max(1, of), 100)


def draw_figures(canvas: Canvas, heading: str, figures: Figures, lit: int) -> int:
    """A new screen, with the value in row `lit` in gold. Returns the y below them."""
    font = canvas.font
    canvas.clear()
    y = canvas.heading(heading) - canvas.gap
    width = canvas.letter * 21
    left = (canvas.width - width) // 2
    line = font.height + canvas.gap // 2
    canvas.panel(left, y, width, len(figures) * line + canvas.gap * 2)
    y += canvas.gap + 1
    for row, (name, value) in enumerate(figures):
        ink = colors.GOLD if row == lit else colors.WHITE
        right = left + width - canvas.letter
        canvas.write(
            font.clipped(name, canvas.letter * 19), left + canvas.letter, y, colors.CAPTION
        )
        for text in reversed(value.split("\t")):
            canvas.write(text, right - font.measure(text), y, ink)
            right -= canvas.letter * 5
        y += line
    return y + canvas.gap


class Result(Menu):
    """B does what the last item does."""

    keys = ""
    lit = 0
    deaf_frames = _DEAF_FRAMES
    show_off: Callable[[], Iterable[None]] = list  # draws more, a little in each idle frame

    def __init__(
        self, app: App, verdict: str, figures: Figures, items: list[Item], last: tuple[str, Action]
    ) -> None:
        super().__init__(app, verdict, items + [last], last[1])
        self.figures = figures

    def update(self, held: int, pressed: int) -> None:
        if self.deaf_frames:
            self.deaf_frames -= 1
        else:
            super().update(held, pressed)
        for _ in () if pressed else self._showing:
            break

    def draw(self) -> None:
        top = draw_figures(self.canvas, self.heading, self.figures, self.lit)
        self.draw_items(top, self.canvas.height)
        self._showing = self.show_off()
