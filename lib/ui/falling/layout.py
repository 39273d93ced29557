"""Where the parts of the game screen go, and its fixed panels and captions."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.readout import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules
    from ui.kit.canvas import Canvas

_SHORTEST = 6  # characters in a side panel


class Layout:
    """Making one paints it. The well is in the middle, with one row shown above its rim.

    `well`, `hold`, `next`, `callouts` and `rival` are the (x, y) of top left corners, and
    `counters` gives them by their `names`. `length` characters fit in a side panel.
    """

    def __init__(
        self, canvas: Canvas, rules: Rules, names: list[str], previews: int, tag: str
    ) -> None:
        self._canvas = canvas
        gap = canvas.gap
        font = canvas.font
        self.previews = previews = min(previews, rules.previews)
        self.wall = gap // 2 + 1
        room = canvas.width - (font.pitch * _SHORTEST + self.wall + 3) * 2
        self.cell = cell = min(canvas.cell, room // rules.width)
        x = (canvas.width - rules.width * cell) // 2
        self.well = (x, max(0, canvas.height - (rules.height + 1) * cell - self.wall * 2))
        self.length = min(LENGTH, (x - self.wall - 3) // font.pitch)
        self.side = font.pitch * self.length + 1
        self.slot = cell * 2 + gap + gap // 2  # the height of one preview
        left = (x - self.wall - self.side) // 2
        right = canvas.width - left - self.side
        self._caption = font.height + gap - 1
        counter = font.capital + gap
        canvas.clear(stars=False)
        top = gap
        self.hold = self.next = (0, 0)
        if rules.is_modern:
            self.hold = self._panel("HOLD", left, gap, self.slot)
            top = self.hold[1] + self.slot + gap
        self.callouts = (left, top + gap)
        y = gap
        if previews:
            self.next = self._panel("NEXT", right, gap, self.slot * previews)
            y = self.next[1] + self.slot * previews + gap + 1
        self.counters = {names[0]: self._panel(names[0], right, y, counter)}
        y = canvas.height + 1
        for name in names[1:]:
            y -= self._caption + counter + gap + 1
            self.counters[name] = self._panel(name, left, y, counter)
        self.small_cell = min(cell // 2, self.side // rules.width)
        if len(names) == 1:  # the rival's well takes their place
            y = canvas.height - gap - self.small_cell * rules.height
            self.rival = (left + (self.side - self.small_cell * rules.width) // 2, y)
        self.callout_room = y - self.callouts[1]
        if tag:
            self._panel(tag, right, canvas.height - gap - self._caption, 0, colors.GOLD)

    def _panel(
        self, name: str, x: int, y: int, height: int, ink: int = colors.CAPTION
    ) -> tuple[int, int]:
        """Returns the corner of the room under its caption."""
        canvas = self._canvas
        canvas.panel(x, y, self.side, height + self._caption)
        canvas.write(name, canvas.centred(name, x + self.side // 2 + 1), y + canvas.gap // 2, ink)
        return x, y + self._caption
