"""Takes the four digits that name a deal."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from ui import colors, sounds
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.tiling.box.setup import Setup

_REPEAT = b"\x12\x06"
_ABOUT = "The same code gives the\nsame deal on any handheld."


class DealCode(Screen):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.app)
        self._setup = setup
        self._digits = [0] * 4
        self._cursor = 0
        self._wheel = AutoShift(DOWN, UP, _REPEAT)

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        canvas.heading("Deal code")
        left = canvas.page(canvas.height // 2 - canvas.line * 3, canvas.line * 6)
        canvas.write(_ABOUT, left, canvas.height // 2 + canvas.gap * 2, colors.CAPTION)
        canvas.footer("Up, Down: digit   {A} play")
        self._draw_digits()

    def update(self, held: int, pressed: int) -> None:
        steps = self._wheel.step(held, pressed)
        if pressed & B:
            self.app.cue = sounds.BACK
            self.app.show(self._setup)
        elif pressed & (A | START):
            self.app.cue = sounds.CONFIRM
            self._setup.play("".join([str(digit) for digit in self._digits]))
        elif steps or pressed & (LEFT | RIGHT):
            self._digits[self._cursor] = (self._digits[self._cursor] + steps) % 10
            self._cursor = (self._cursor + bool(pressed & RIGHT) - bool(pressed & LEFT)) % 4
            self.app.speaker.play(sounds.CURSOR)
            self._draw_digits()

    def _draw_digits(self) -> None:
        canvas = self.canvas
        size = canvas.line + canvas.gap * 2
        y = canvas.height // 2 - canvas.line * 2
        for place, digit in enumerate(self._digits):
            x = canvas.width // 2 + (place - 2) * (size + canvas.gap)
            is_cursor = place == self._cursor
            ink, paper = (colors.BLACK, colors.GOLD) if is_cursor else (colors.WHITE, colors.SKY)
            canvas.display.fill(x, y, size, size, paper)
            top = y + (size - canvas.font.capital) // 2
            canvas.write(str(digit), canvas.centred(str(digit), x + size // 2 + 1), top, ink, paper)
