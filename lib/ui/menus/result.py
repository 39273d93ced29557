"""How a game went, and what to do next."""

from __future__ import annotations

from ui import colors
from ui.menus.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menus.item_panel import Item

_DEAF_FRAMES = 40  # so that the last presses of a lost game do not dismiss its result


class Result(Menu):
    """`figures` pair names with values; a tab parts two columns. B does what the last item does."""

    keys = ""

    def __init__(
        self, app: App, verdict: str, figures: list[tuple[str, str]], items: list[Item]
    ) -> None:
        super().__init__(app)
        self.verdict = verdict
        self.figures = figures
        self.items = items
        self.deaf_frames = _DEAF_FRAMES

    def update(self, held: int, pressed: int) -> None:
        if self.deaf_frames:
            self.deaf_frames -= 1
        else:
            super().update(held, pressed)

    def draw(self) -> None:
        canvas = self.canvas
        font = canvas.font
        figures = self.figures
        canvas.clear()
        y = canvas.heading(self.verdict) - canvas.gap
        width = canvas.letter * 21
        left = (canvas.width - width) // 2
        line = font.height + canvas.gap // 2
        canvas.panel(left, y, width, len(figures) * line + canvas.gap * 2)
        y += canvas.gap + 1
        for row, (name, value) in enumerate(figures):
            canvas.write(name, left + canvas.letter, y, colors.CAPTION)
            right = left + width - canvas.letter
            for text in reversed(value.split("\t")):
                canvas.write(
                    text, right - font.measure(text), y, colors.WHITE if row else colors.GOLD
                )
                right -= canvas.letter * 5
            y += line
        self.draw_items(self.items, y + canvas.gap, canvas.height)

    def back(self) -> None:
        self.items[-1][1]()
