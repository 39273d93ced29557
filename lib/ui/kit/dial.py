"""Takes a few characters with the d-pad: the initials of a record, or the code of a deal."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from ui.kit import colors, sounds
from ui.kit.app import Screen
from ui.kit.result import draw_figures

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action
    from ui.kit.result import Figures

_REPEAT = b"\x12\x04"


class Dial(Screen):
    """`text` is changed in place, to characters of `alphabet`. The figures stand above it.

    A goes to the next character, and after the last calls `done`; so does Start. B calls `back`.
    """

    lit = -1  # the row of the figures that is in gold
    deaf_frames = 0

    def __init__(
        self,
        app: App,
        heading: str,
        figures: Figures,
        text: bytearray,
        alphabet: bytes,
        done: Action,
        back: Action,
    ) -> None:
        super().__init__(app)
        self.heading = heading
        self.figures = figures
        self._text = text
        self._alphabet = alphabet
        self._done = done
        self._back = back
        self._cursor = 0
        self._wheel = AutoShift(DOWN, UP, _REPEAT)

    def draw(self) -> None:
        canvas = self.canvas
        top = draw_figures(canvas, self.heading, self.figures, self.lit)
        self._middle = (top + canvas.footer("{A} next   {Start} done")) // 2
        self._draw_text()

    def update(self, held: int, pressed: int) -> None:
        steps = self._wheel.step(held, pressed)
        text = self._text
        if self.deaf_frames:
            self.deaf_frames -= 1
        elif pressed & B:
            self.app.cue = sounds.BACK
            self._back()
        elif pressed & START or (pressed & A and self._cursor == len(text) - 1):
            self.app.cue = sounds.CONFIRM
            self._done()
        elif steps or pressed & (LEFT | RIGHT | A):
            if steps:
                index = self._alphabet.find(bytes([text[self._cursor]]))
                text[self._cursor] = self._alphabet[(index + steps) % len(self._alphabet)]
            else:
                self._cursor = (self._cursor + (-1 if pressed & LEFT else 1)) % len(text)
            self.app.speaker.play(sounds.CURSOR)
            self._draw_text()

    def _draw_text(self) -> None:
        canvas = self.canvas
        size = canvas.line + canvas.gap * 2
        pitch = min(size + canvas.gap, canvas.width // len(self._text))
        width = pitch - canvas.gap
        x = (canvas.width - pitch * len(self._text) + canvas.gap) // 2
        y = self._middle - size // 2
        for place, code in enumerate(self._text):
            ink, paper = colors.WHITE, colors.BLACK
            if place == self._cursor:
                ink, paper = colors.BLACK, colors.GOLD
            canvas.fill(x, y, width, size, paper)
            top = y + (size - canvas.font.capital) // 2
            canvas.write(chr(code), canvas.centred(chr(code), x + width // 2 + 1), top, ink, paper)
            x += pitch
