"""The menu before any game or puzzle. Its items are `adafruit_display_text` labels."""

from __future__ import annotations

from hal.unloading import loaded_modules, unload_all_but
from ui.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen
    from ui.kit.menu import Action, Item


class Setup(Menu):
    """It starts with no items. `warning` says what its first one would replace."""

    def __init__(self, app: App, title: str, help: str, warning: str, back: Action) -> None:
        super().__init__(app, title, [], self._leave)
        self._help = help
        self._then = back
        self.hints[0] = warning
        self._labels = app.canvas.labels()
        self._kept = loaded_modules()

    def help_item(self) -> Item:
        return "How to play", lambda: self.app.open(self._open_help)

    def draw(self) -> None:
        unload_all_but(self._kept)  # its labels need the room
        self._labels.clear()
        super().draw()
        self._labels.show()

    def put(self, slot: int, text: str, x: int, y: int, color: int) -> None:
        self._labels.put(slot, text, x, y, color)

    def update(self, held: int, pressed: int) -> None:
        super().update(held, pressed)
        self._labels.show()

    def _open_help(self) -> Screen:
        from ui.kit.help import Help

        return Help(self.app, self._help, self.return_here)

    def _leave(self) -> None:
        self.app.saves.soon()
        self._then()
