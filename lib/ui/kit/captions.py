"""The lines above and below a board. Each is drawn only when it has changed, and says if it was."""

from __future__ import annotations

from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.kit.canvas import Canvas

_SAVE_MARK = 10  # pixels that it keeps at the left


class Captions:
    """The figures at the top right get the room of so many `letters`."""

    def __init__(self, canvas: Canvas, letters: int) -> None:
        self._canvas = canvas
        self._split = canvas.width - canvas.font.pitch * letters - canvas.gap
        self._footer = ""
        self._headline = ("", 0)
        self._figures: Sequence[tuple[str, int]] = ()

    def footer(self, note: str, keys: str) -> bool:
        text = note or keys
        if text == self._footer:
            return False
        self._footer = text
        ink = colors.GOLD if note else colors.CAPTION
        self._canvas.footer(text, ink)
        return True

    def headline(self, text: str, ink: int) -> bool:
        if (text, ink) == self._headline:
            return False
        self._headline = (text, ink)
        canvas = self._canvas
        width = self._split - _SAVE_MARK
        canvas.fill(_SAVE_MARK, canvas.gap, width, canvas.font.height, colors.SKY)
        canvas.write(canvas.font.clipped(text, width), _SAVE_MARK, canvas.gap, ink, colors.SKY)
        return True

    def figures(self, figures: Sequence[tuple[str, int]]) -> bool:
        """Texts and their inks."""
        if figures == self._figures:
            return False
        self._figures = figures
        canvas = self._canvas
        font = canvas.font
        x = canvas.width - canvas.gap
        canvas.fill(self._split, canvas.gap, x - self._split, font.height, colors.SKY)
        for text, ink in reversed(figures):
            x -= font.measure(text)
            canvas.write(text, x, canvas.gap, ink, colors.SKY)
            x -= font.pitch - 1
        return True


def minutes(seconds: int) -> str:
    return "%d:%02d" % (seconds // 60, seconds % 60)
