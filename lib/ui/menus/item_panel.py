"""Draws a menu's items, with the battery above them."""

from __future__ import annotations

from ui import colors
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Item = tuple[str, Any]  # a name, and a call or a Choice

_LOW_BATTERY = 15  # percent


class ItemPanel(Screen):
    selected = 0
    columns = 1  # two are for calls only
    is_tight = False  # whether the rows close up

    def put(self, slot: int, text: str, x: int, y: int, color: int) -> None:
        """Show an item's name (slot 2n) or value (2n + 1), in place of the last."""
        self.canvas.write(text, x, y, color)

    def drawn(self) -> None:
        """Called when all items have been."""

    def draw_items(self, items: list[Item], top: int, bottom: int = 0) -> None:
        """Draw the items in a panel, centred between `top` and `bottom` or the footer."""
        canvas = self.canvas
        pitch = canvas.letter
        self.items = items
        self.rows = (len(items) + self.columns - 1) // self.columns
        is_wide = self.columns > 1 or not all(callable(action) for _, action in items)
        self._width = width = pitch * (25 if is_wide else 19)
        is_tight = self.is_tight or self.rows * (canvas.line + canvas.gap) * 3 > canvas.height * 2
        self._step = canvas.line + canvas.gap * (not is_tight)
        height = (self.rows - 1) * self._step + canvas.line + canvas.gap * 3
        self._left = (canvas.width - width) // 2
        self._top = (top + (bottom or canvas.height - canvas.line) - height) // 2
        canvas.panel(self._left, self._top, width, height)
        for index in range(len(items)):
            self._draw_name(index)
            if not callable(items[index][1]):
                self.draw_value(index, False)
        self._draw_battery()
        self.drawn()

    def select(self, index: int) -> None:
        self._draw_cursor(colors.BLACK)
        old = self.selected
        self.selected = index
        self._draw_name(index)
        self._draw_name(old)

    def draw_value(self, index: int, wipe: bool) -> None:
        canvas = self.canvas
        font = canvas.font
        name, choice = self.items[index]
        text = self.value_text(choice)
        x, y = self._place(index)
        right = self._left + self._width - canvas.letter // 2
        if wipe:
            x += font.measure(name)
            canvas.display.fill(x, y, right - x, font.height, colors.BLACK)
        self.put(index * 2 + 1, text, right - font.measure(text), y, colors.CYAN)

    def value_text(self, choice: Any) -> str:
        return "< %s >" % choice.text(choice.value(self.app.settings))

    def _place(self, index: int) -> tuple[int, int]:
        canvas = self.canvas
        x = self._left + index // self.rows * self._width // 2 + canvas.letter * 2
        return x, self._top + index % self.rows * self._step + canvas.gap * 2 + 1

    def _draw_name(self, index: int) -> None:
        x, y = self._place(index)
        chosen = index == self.selected
        if chosen:
            self._draw_cursor(colors.GOLD)
        self.put(index * 2, self.items[index][0], x, y, colors.GOLD if chosen else colors.TEXT)

    def _draw_cursor(self, color: int) -> None:
        x, y = self._place(self.selected)
        self.canvas.write(">", x - self.canvas.letter * 4 // 3, y, color)

    def _draw_battery(self) -> None:
        percent = self.app.handheld.battery()
        if percent >= 0:
            fill = self.canvas.display.fill
            x = self.canvas.width - 15
            fill(x, 1, 12, 6, colors.CAPTION)
            fill(x + 12, 3, 1, 2, colors.CAPTION)
            fill(x + 1, 2, 10, 4, colors.BLACK)
            color = colors.RED if percent <= _LOW_BATTERY else colors.GREEN
            fill(x + 1, 2, max(1, (percent + 5) // 10), 4, color)
