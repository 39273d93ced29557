"""The well's walls. Each level has its colour, which climbs them when the level is reached."""

from __future__ import annotations

from hal.display import pixel
from ui import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.well import Well
    from ui.canvas import Canvas
    from ui.falling.layout import Layout

_LEVEL_COLORS = "ISOLZT"


class Walls:
    def __init__(self, canvas: Canvas, layout: Layout, well: Well, rows: int) -> None:
        self._display = canvas.display
        self._cell = cell = canvas.cell
        self._thickness = thickness = layout.wall
        self._rows = rows
        self._left = layout.well[0] - thickness
        self._right = layout.well[0] + well.width * cell
        self._floor = layout.well[1] + (rows + 1) * cell
        self._below_floor = canvas.height - self._floor
        self._bricks = []
        for letter in _LEVEL_COLORS:
            color = colors.PIECES[letter]
            joint = pixel(colors.mix(color, colors.BLACK, 45)) * thickness
            self._bricks.append(pixel(color) * thickness * (cell - 1) + joint)
        self._level = self._painted = 0

    def draw(self, level: int) -> None:
        width = self._right + self._thickness - self._left
        self._display.fill(self._left, self._floor, width, self._below_floor, colors.EDGE)
        self._level = 0
        for _ in range(self._rows):
            self.update(level)

    def update(self, level: int) -> None:
        if level != self._level:
            self._level = level
            self._painted = 0
        if self._painted < self._rows:
            self._painted += 1
            brick = self._bricks[(level - 1) % len(self._bricks)]
            y = self._floor - self._painted * self._cell
            self._display.blit(self._left, y, self._thickness, self._cell, brick)
            self._display.blit(self._right, y, self._thickness, self._cell, brick)
