"""A few lines that the player should read."""

from __future__ import annotations

from ui import colors
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app import App

_DEAF_FRAMES = 45  # the player was busy pressing buttons, and should get to read this
_APOLOGY_FRAMES = 360


class Message(Screen):
    """A press leads on to `then`, and so does waiting, if a number of `frames` is given."""

    def __init__(
        self, app: App, heading: str, text: str, then: Callable[[], None], frames: int = 0
    ) -> None:
        super().__init__(app)
        self._heading = heading
        self.text = text
        self._then = then
        self._frames = frames
        self._frame = 0

    def draw(self) -> None:
        canvas = self.canvas
        margin = canvas.gap * 2
        canvas.clear()
        top = canvas.heading(self._heading) + canvas.line
        height = canvas.line * (self.text.count("\n") + 1) + margin * 2
        canvas.write(self.text, canvas.page(top, height), top + margin + 1, colors.TEXT)
        canvas.footer("{A} go on")

    def update(self, held: int, pressed: int) -> None:
        self._frame += 1
        if self._frame == self._frames or (pressed and self._frame >= _DEAF_FRAMES):
            self._then()


def apology(app: App, cause: str) -> Message:
    text = "Something went wrong:\n%s\nThe serial console has\nthe details." % cause[:24]
    return Message(app, "Sorry!", text, app.home, _APOLOGY_FRAMES)
