"""The well's walls. Each level's colour climbs them; the left one may meter garbage instead."""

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
        self._game = game
        self._has_left = not game.rules.has_meter
        # Striped, to stand out against the dusk and to be counted.
        self._warning = canvas.bar(thickness, cell, colors.WHITE, colors.RED, cell - 2)
        self._calm = canvas.bar(thickness, cell, colors.EDGE)
        self._level = self._painted = 0
        self._meter = rows
        width = self._right + thickness - self._left
        canvas.fill(self._left, self._floor, width, canvas.height - self._floor, colors.EDGE)
        while self._meter and not self._has_left:
            self._move_meter(-1)
        for _ in range(rows):
            self.update()

    def update(self) -> None:
        game = self._game
        if game.referee and not self._has_left:
            waiting = min(game.referee.waiting, self._rows)
            if waiting != self._meter:
                self._move_meter(1 if waiting > self._meter else -1)
        level = game.score.level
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

    def _move_meter(self, step: int) -> None:
        y = self._floor - max(self._meter, self._meter + step) * self._cell
        brick = self._warning if step > 0 else self._calm
        self._canvas.put(self._left, y, self._thickness, self._cell, brick)
        self._meter += step
