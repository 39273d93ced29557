"""A list of things to do or to set, worked with the d-pad."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from ui import sounds
from ui.menus.item_panel import ItemPanel

_REPEAT = b"\x12\x06"  # frames: the delay and the period


class Menu(ItemPanel):
    """A screen whose `draw` ends with `draw_items`."""

    keys = "{A} choose   {B} back"  # the footer, where an item has no hint; empty for none

    def back(self) -> None:
        """What B does."""
        raise NotImplementedError

    def chose(self) -> None:
        """Called after a Choice changed."""

    def hint(self) -> str:
        action = self.items[self.selected][1]
        return self.keys if callable(action) else str(action.word(-1))

    def drawn(self) -> None:
        self._vertical = AutoShift(UP, DOWN, _REPEAT)
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._hint = ""
        self._finish()

    def update(self, held: int, pressed: int) -> None:
        rows = self._vertical.step(held, pressed)
        steps = self._sideways.step(held, pressed)
        action = self.items[self.selected][1]
        app = self.app
        if pressed & B:
            app.cue = sounds.BACK
            self.back()
        elif callable(action) and pressed & (A | START):
            app.cue = sounds.CONFIRM
            action()
        elif rows:
            self._select((self.selected + rows) % len(self.items))
        elif steps and self.columns > 1:
            self._select(min((self.selected + self.rows) % (self.rows * 2), len(self.items) - 1))
        elif not callable(action) and (steps or pressed & (A | START)):
            app.cue = sounds.CURSOR
            action.step(app.settings, steps or 1)
            self.draw_value(self.selected, True)
            self._finish()
            self.chose()

    def _select(self, index: int) -> None:
        self.app.speaker.play(sounds.CURSOR)
        self.select(index)
        self._finish()

    def _finish(self) -> None:
        self.canvas.display.refresh()
        hint = self.hint()
        if hint != self._hint:
            self._hint = hint
            self.canvas.footer(hint)
