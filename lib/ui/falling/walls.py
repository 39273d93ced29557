"""The well's walls. Each level's colour climbs them; the left one may meter garbage instead."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_METER_BRICKS = 2


class Walls:
    def __init__(self, canvas: Canvas, layout: Layout, game: Game) -> None:
        self._put = canvas.put
        self._layout = layout
        self._game = game
        self._level = -1
        self._meter = self._unpainted = 0
        for row in range(game.rules.height):
            self._lay(False, row, 0)
        for _ in range(game.rules.height):
            self.update()

    def update(self) -> None:
        game = self._game
        rules = game.rules
        if rules.has_meter and game.referee:
            waiting = min(game.referee.waiting, rules.height)
            if waiting != self._meter:
                grows = waiting > self._meter
                self._lay(False, self._meter - (not grows), grows)
                self._meter += 1 if grows else -1
        if game.score.level != self._level:
            self._level = game.score.level
            self._unpainted = rules.height
        if self._unpainted:
            brick = _METER_BRICKS + (self._level - 1) % (len(self._layout.bricks) - _METER_BRICKS)
            if not rules.has_meter:
                self._lay(False, rules.height - self._unpainted, brick)
            self._lay(True, rules.height - self._unpainted, brick)
            self._unpainted -= 1

    def _lay(self, is_right: bool, row: int, brick: int) -> None:
        """Rows count from the floor."""
        layout = self._layout
        rules = self._game.rules
        x = layout.well[0] + (rules.width * layout.cell if is_right else -layout.wall)
        y = layout.well[1] + (rules.height - row) * layout.cell
        self._put(x, y, layout.wall, layout.cell, layout.bricks[brick])
