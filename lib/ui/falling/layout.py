"""Where the parts of the game screen go, and its fixed panels and captions."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.readout import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.kit.canvas import Canvas

REPLAY = "REPLAY"  # a tag that gets three rows, for `ui.falling.replay` to fill
_SHORTEST = 6  # characters in a side panel
_BESIDE_A_RIVAL = 5


class Layout:
    """Making one paints it. The well is in the middle of `span`, with one row above its rim.

    `well`, `hold`, `next`, `tag`, `callouts` and `rival` are the (x, y) of top left corners. So are
    those of `gauges`, each with its name and whether it is one of the `rows` or one of the
    `counters`, which have captions. `length` characters fit in a side panel.
    """

    def __init__(
        self,
        canvas: Canvas,
        game: Game,
        counters: list[str],
        rows: list[str],
        previews: int,
        tag: str,
    ) -> None:
        self._canvas = canvas
        rules = game.rules
        gap = canvas.gap
        font = canvas.font
        has_rival = game.referee and game.referee.rival
        self.previews = previews = min(previews, rules.previews)
        self.wall = gap // 2 + 1
        self.row = font.capital + 2
        across = rules.width * canvas.cell
        margin = self.wall + 3
        self.span = canvas.width - across - 3
        is_wide = has_rival and self.span >= across + (font.pitch * _BESIDE_A_RIVAL + margin) * 2
        if is_wide:
            self.cell = cell = canvas.cell
            counters = counters + rows[:2]
            rows = []
        else:
            self.span = canvas.width
            room = self.span - (font.pitch * _SHORTEST + margin) * 2
            self.cell = cell = min(canvas.cell, room // rules.width)
        x = (self.span - rules.width * cell) // 2
        self.well = (x, max(0, canvas.height - (rules.height + 1) * cell - self.wall * 2))
        self.length = min(LENGTH, (x - margin) // font.pitch)
        self.side = font.pitch * self.length + 1
        self.slot = cell * 2 + gap + gap // 2  # the height of one preview
        left = (x - self.wall - self.side) // 2
        right = self.span - left - self.side
        self._caption = font.height + gap - 1
        canvas.clear(stars=False)

        top = gap
        self.hold = self.next = self.tag = (0, 0)
        if rules.has_hold:
            self.hold = self._panel("HOLD", left, gap, self.slot)
            top = self.hold[1] + self.slot + gap + 1
        if tag == REPLAY:
            canvas.panel(left, top, self.side, self.row * 3 + 1)
            self.tag = (left, top + 1)
            top += self.row * 3 + gap + 1
        elif tag:
            top = self._panel(tag, left, top, 0, colors.GOLD)[1] + gap
        self.callouts = (left, top + gap - 1)

        y = gap
        if previews:
            self.next = self._panel("NEXT", right, gap, self.slot * previews)
            y = self.next[1] + self.slot * previews + gap + 1
        counter = font.capital + gap
        if rows:
            canvas.panel(right, y, self.side, self.row * len(rows) + 1)
        self.gauges = [(name, right, y + 1 + n * self.row, True) for n, name in enumerate(rows)]
        if not rows:
            self.gauges.append(
                (counters[0], right, self._panel(counters[0], right, y, counter)[1], False)
            )
        y = canvas.height + 1
        for name in counters[1:]:
            y -= self._caption + counter + gap + 1
            self.gauges.append((name, left, self._panel(name, left, y, counter)[1], False))

        self.rival_cell = cell if is_wide else min(cell // 2, self.side // rules.width)
        across = self.rival_cell * rules.width
        height = self.rival_cell * (rules.height + 1)
        self.rival = (self.span + 1, self.well[1])
        if has_rival and not is_wide:
            y = canvas.height - gap - height
            self.rival = (left + (self.side - across) // 2, y)
        if has_rival:
            canvas.panel(self.rival[0], self.rival[1], across, height)
        self.callout_room = y - self.callouts[1]

    def _panel(
        self, name: str, x: int, y: int, height: int, ink: int = colors.CAPTION
    ) -> tuple[int, int]:
        """Returns the corner of the room under its caption."""
        canvas = self._canvas
        canvas.panel(x, y, self.side, height + self._caption)
        canvas.write(name, canvas.centred(name, x + self.side // 2 + 1), y + canvas.gap // 2, ink)
        return x, y + self._caption
