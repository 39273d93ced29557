"""What the player sees after an unexpected exception."""

from __future__ import annotations

from ui import colors
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App

_DEAF_FRAMES = 45  # the player was busy pressing buttons, and should get to read this
_SHOWN_FRAMES = 360


class Crash(Screen):
    def __init__(self, app: App, cause: str) -> None:
        super().__init__(app)
        self._cause = cause
        self._frame = 0

    def draw(self) -> None:
        canvas = self.canvas
        margin = canvas.gap * 2
        canvas.clear()
        top = canvas.heading("Sorry!") + canvas.line
        canvas.panel(margin, top, canvas.width - margin * 2, canvas.line * 4 + margin * 2)
        text = "Something went wrong:\n%s\nThe serial console has\nthe details." % self._cause[:24]
        canvas.write(text, margin * 2, top + margin, colors.TEXT)
        canvas.footer("A menu")

    def update(self, held: int, pressed: int) -> None:
        self._frame += 1
        if self._frame >= (_DEAF_FRAMES if pressed else _SHOWN_FRAMES):
            self.app.home()
