"""The well's walls. Each level has its colour, which climbs them when the level is reached."""

from __future__ import annotations

from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_LEVEL_COLORS = "ISOLZT"


class Walls:
    def __init__(self, canvas: Canvas, layout: Layout, game: Game) -> None:
        self._canvas = canvas
        self._cell = cell = layout.cell
        self._thickness = thickness = layout.wall
        self._rows = rows = game.rules.height
        self._left = layout.well[0] - thickness
        self._right = layout.well[0] + game.rules.width * cell
        self._floor = layout.well[1] + (rows + 1) * cell
        self._bricks = []
        for letter in _LEVEL_COLORS:
            color = colors.PIECES[letter]
            self._bricks.append(
                canvas.bar(thickness, cell, color, colors.mix(color, colors.BLACK, 45), 1)
            )
        self._has_left = len(layout.counters) > 1  # against a rival, that wall is a meter
        self._level = self._painted = 0
        width = self._right + thickness - self._left
        canvas.fill(self._left, self._floor, width, canvas.height - self._floor, colors.EDGE)
        for _ in range(rows):
            self.update(game.score.level)

    def update(self, level: int) -> None:
        if level != self._level:
            self._level = level
            self._painted = 0
        if self._painted < self._rows:
            self._painted += 1
            brick = self._bricks[(level - 1) % len(self._bricks)]
            y = self._floor - self._painted * self._cell
            if self._has_left:
                self._canvas.put(self._left, y, self._thickness, self._cell, brick)
            self._canvas.put(self._right, y, self._thickness, self._cell, brick)
