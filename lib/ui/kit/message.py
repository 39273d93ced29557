"""A few lines that the player should read."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.app import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action

_DEAF_FRAMES = 45  # the player was busy pressing buttons, and should get to read this
_MOST_LINES = 8


class Message(Screen):
    """A press leads on to `then`."""

    def __init__(self, app: App, heading: str, text: str, then: Action) -> None:
        super().__init__(app)
        self.heading = heading
        self.text = text
        self._then = then
        self._frame = 0

    def draw(self) -> None:
        canvas = self.canvas
        margin = canvas.gap * 2
        canvas.clear()
        lines = canvas.wrap(self.text, canvas.page_width())[:_MOST_LINES]
        height = canvas.line * len(lines) + margin * 2
        top = canvas.heading(self.heading) + canvas.line * (len(lines) < _MOST_LINES - 1)
        canvas.write("\n".join(lines), canvas.page(top, height), top + margin + 1, colors.TEXT)
        canvas.footer("{A} go on")

    def update(self, held: int, pressed: int) -> None:
        self._frame += 1
        if pressed and self._frame >= _DEAF_FRAMES:
            self._then()
