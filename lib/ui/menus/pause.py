"""The menu of a paused game."""

from __future__ import annotations

from core.buttons import START
from ui import sounds
from ui.menus.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.menus.item_panel import Item


class Pause(Menu):
    """`game` is a screen with `help`, `restart` and `quit`; `extras` are its own items."""

    keys = "{A} choose   {Start} resume"

    def __init__(self, game: Any, extras: list[Item]) -> None:
        super().__init__(game.app)
        self._game = game
        self._extras = extras

    def draw(self) -> None:
        app = self.app
        self.canvas.clear()
        items: list[Item] = [
            ("Resume", self.back),
            ("Restart", self._game.restart),
            ("How to play", lambda: app.open("menus.help.Help", self, self._game.help)),
            ("Options", lambda: app.open("menus.options.Options", self)),
        ]
        self.draw_items(
            items + self._extras + [("Quit", self._game.quit)], self.canvas.heading("Paused")
        )

    def update(self, held: int, pressed: int) -> None:
        if pressed & START:  # wherever the cursor is, so that Start can never cost the game
            self.app.cue = sounds.CONFIRM
            self.back()
        else:
            super().update(held, pressed)

    def back(self) -> None:
        self.app.show(self._game)
