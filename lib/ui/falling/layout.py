"""Where the parts of the game screen go, and its fixed panels and captions."""

from __future__ import annotations

from hal.labels import add_label
from ui import colors
from ui.readout import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules
    from ui.canvas import Canvas


class Layout:
    """The well is in the middle, with one row shown above its rim and a column at each side.

    Each part's attribute is the (x, y) of its top left corner.
    """

    def __init__(self, canvas: Canvas, rules: Rules) -> None:
        self._canvas = canvas
        cell = canvas.cell
        gap = canvas.gap
        self.wall = gap // 2 + 1
        self.side = canvas.font.pitch * LENGTH + 1
        self.slot = cell * 2 + gap + gap // 2  # the height of one preview
        x = (canvas.width - rules.width * cell) // 2
        self.well = (x, max(0, canvas.height - (rules.height + 1) * cell - self.wall * 2))
        left = (x - self.wall - self.side) // 2
        right = canvas.width - left - self.side
        self._caption = caption = canvas.font.height + gap - 1
        counter = canvas.font.capital + gap
        spacing = caption + gap + 1
        self._panels: list[tuple[str, int, int, int]] = []
        self.hold = self._panel("HOLD", left, gap + caption, self.slot)
        self.next = self._panel("NEXT", right, gap + caption, self.slot * rules.previews)
        below_next = self.next[1] + self.slot * rules.previews + spacing
        self.level = self._panel("LEVEL", right, below_next, counter)
        self.lines = self._panel("LINES", left, canvas.height - gap - counter, counter)
        self.score = self._panel("SCORE", left, self.lines[1] - counter - spacing, counter)
        self.callouts = (left, self.hold[1] + self.slot + gap * 2)

    def _panel(self, name: str, x: int, y: int, height: int) -> tuple[int, int]:
        self._panels.append((name, x, y - self._caption, height + self._caption))
        return x, y

    def draw(self) -> None:
        canvas = self._canvas
        canvas.clear(stars=False)
        for name, x, y, height in self._panels:
            canvas.panel(x, y, self.side, height)
            x = canvas.centred(name, x + self.side // 2 + 1)
            add_label(canvas.display, canvas.font, name, x, y + canvas.gap // 2, colors.CAPTION)
        canvas.display.refresh()
        canvas.display.release_labels()  # nothing refreshes during play
