"""The options, a page for each kind."""

from __future__ import annotations

from core import handling
from ui import settings
from ui.menus.choice import Choice
from ui.menus.menu import Menu
from ui.menus.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus.item_panel import Item
    from ui.screen import Screen

_ON_ENTRY = "|Off|Early|Held|Early: pressed during a clear"
_PAGES = {
    "Handling": (
        (handling.SHIFT_DELAY, range(3, 21), "Shift delay|Frames until a move repeats"),
        (handling.SHIFT_PERIOD, range(7), "Shift rate|Instant|Frames between repeats"),
        (handling.SOFT_DROP, b"\0\5\x0a\x14\x28", "Soft drop|Instant|Times the level's speed"),
        (handling.ENTRY_TURN, range(3), "Turn on entry" + _ON_ENTRY),
        (handling.ENTRY_HOLD, range(3), "Hold on entry" + _ON_ENTRY),
        (handling.DROP_LOCKOUT, range(0, 21, 2), "Drop lockout|Off|No drop just after a lock"),
        (handling.DIAGONAL_FILTER, range(2), "Diagonal filter|Off|On|No drop on a diagonal"),
    ),
    "Game view": (
        (settings.GHOST, range(2), "Ghost|Off|On|Where the piece will land"),
        (settings.PREVIEWS, range(6), "Previews|None|How many pieces you foresee"),
        (settings.PATTERNS, range(2), "Tiles|Usual|Patterned|Patterned: for colour blindness"),
        (settings.COUNTDOWN, b"\0\x0f\x1e\x3c", "Countdown|Off|Quick|Usual|Slow|After a pause"),
    ),
    "Sound": (
        (settings.EFFECTS, range(6), "Effects|Off|Volume, up to 5"),
        (settings.MUSIC, range(6), "Music|Off|Volume, up to 5"),
    ),
    "Handheld": (
        (settings.BRIGHTNESS, range(20, 101, 10), "Brightness|Less makes the battery last"),
        (settings.DIM_AFTER, b"\0\x1e\x3c\x78", "Dim after|Never|Seconds without a button"),
        (settings.LIGHTS, range(2), "Lights|Off|On|NeoPixels cheer your clears"),
        (settings.METER, range(2), "Frame meter|Off|On|Frame time and free memory"),
    ),
}


class Options(Menu):
    keys = "In a page, {Select} resets it"

    def __init__(self, previous: Screen) -> None:
        super().__init__(previous.app)
        self._previous = previous

    def draw(self) -> None:
        self.canvas.clear()
        items = [self._page(name) for name in ("Handling", "Game view", "Sound", "Handheld")]
        items.insert(1, ("Buttons", lambda: self.app.open("menus.remap.Remap", self)))
        items.append(("Hardware test", lambda: self.app.open("menus.checkup.Checkup", self)))
        self.draw_items(items, self.canvas.heading("Options"))

    def _page(self, name: str) -> Item:
        return name, lambda: self.app.show(Page(self, name, self._choices(name)))

    def _choices(self, name: str) -> list[Choice]:
        handheld = self.app.handheld
        absent = [settings.LIGHTS] * (not handheld.has_lights)
        absent += [settings.BRIGHTNESS, settings.DIM_AFTER] * (not handheld.display.can_dim)
        return [Choice(*row) for row in _PAGES[name] if row[0] not in absent]

    def back(self) -> None:
        self.app.show(self._previous)
