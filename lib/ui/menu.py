"""A list of things to do or to set, worked with the d-pad."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from hal.labels import add_label
from ui import colors, sounds
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.choice import Choice

    Item = tuple[str, "Callable[[], None] | Choice"]

_REPEAT_DELAY = 18
_REPEAT_PERIOD = 6


def _between_arrows(choice: Choice) -> str:
    return "< " + choice.text() + " >"


class Menu(Screen):
    """A screen whose `draw` ends with `draw_items`. An item is a name and a call or a Choice."""

    selected = 0

    def back(self) -> None:
        """What B does."""
        raise NotImplementedError

    def draw_items(self, items: list[Item], top: int, bottom: int) -> None:
        """Draw the items in a panel, centred between two heights."""
        canvas = self.canvas
        font = canvas.font
        self._items = items
        self._vertical = AutoShift(UP, DOWN, _REPEAT_DELAY, _REPEAT_PERIOD)
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT_DELAY, _REPEAT_PERIOD)
        self._pitch = canvas.line + canvas.gap
        has_choices = not all(callable(action) for _, action in items)
        width = font.pitch * (22 if has_choices else 16)
        height = len(items) * self._pitch + canvas.gap * 2
        left = (canvas.width - width) // 2
        top = (top + bottom - height) // 2
        canvas.panel(left, top, width, height)
        self._cursor_x = left + font.pitch
        self._right = left + width - font.pitch
        self._top = top + canvas.gap * 2 + 1
        self._first_labels = []  # places in the display's labels, which go with the screen
        for row, (name, action) in enumerate(items):
            y = self._top + row * self._pitch
            x = self._cursor_x + font.pitch * 3 // 2
            color = colors.GOLD if row == self.selected else colors.TEXT
            self._first_labels.append(len(canvas.display.labels))
            add_label(canvas.display, font, name, x, y, color)
            if not callable(action):
                text = _between_arrows(action)
                x = self._right - font.measure(text)
                add_label(canvas.display, font, text, x, y, colors.PIECES["I"])
        self._draw_cursor(colors.GOLD)
        canvas.display.refresh()

    def update(self, held: int, pressed: int) -> None:
        rows = self._vertical.step(held, pressed)
        steps = self._sideways.step(held, pressed)
        action = self._items[self.selected][1]
        play = self.app.speaker.play
        if pressed & B:
            play(sounds.BACK)
            self.back()
        elif callable(action) and pressed & (A | START):
            action()
            play(sounds.CONFIRM)  # afterwards, or loading a game would wait for it to fade
        elif rows:
            play(sounds.CURSOR)
            self._select((self.selected + rows) % len(self._items))
        elif not callable(action) and (steps or pressed & (A | START)):
            action.step(steps or 1)
            label = self._label(1)
            label.text = text = _between_arrows(action)
            label.x = self._right - self.canvas.font.measure(text)
            self.canvas.display.refresh()
            self.chose()
            play(sounds.CURSOR)

    def chose(self) -> None:
        """Called after a Choice changed."""

    def _select(self, row: int) -> None:
        self._draw_cursor(colors.BLACK)
        self._label(0).color = colors.TEXT
        self.selected = row
        self._label(0).color = colors.GOLD
        self._draw_cursor(colors.GOLD)
        self.canvas.display.refresh()

    def _label(self, column: int) -> Any:
        """The selected item's name (0) or value (1)."""
        return self.canvas.display.labels[self._first_labels[self.selected] + column]

    def _draw_cursor(self, color: int) -> None:
        self.canvas.write(">", self._cursor_x, self._top + self.selected * self._pitch, color)
