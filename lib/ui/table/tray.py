"""The tray of a table game: every piece has the colour of the seat that holds it."""

from __future__ import annotations

from ui.grid.shades import EMPTY, GUIDE, PALE, SHADES
from ui.grid.tray import Tray
from ui.kit import colors
from ui.turns.seats import shade_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.table.grid import Grid


class GridTray(Tray):
    game: Grid
    turns_lone_piece = True

    def pen(self, slot: int, left: int) -> int:
        """Bright for the seat to move, and dim for the others."""
        game = self.game
        for step in range(game.seats):
            seat = (game.seat + step) % game.seats
            if game.hands[seat][slot]:
                return shade_of(game, seat) + GUIDE * (step > 0)
        return PALE if left else EMPTY  # still to be picked, or played

    def draw_slot(self, slot: int, left: int = -1) -> None:
        game = self.game
        fill = self.canvas.fill
        x, y, width, height = self.place(slot)
        if not slot and len(self.turns) == len(game.turns(0)) == 1:
            self.turns[0] = game.turns(0)[0]
            fill(x + 1, y + 1, width - 2, height - 2, colors.BLACK)
        Tray.draw_slot(self, slot, left)
        if (
            game.scores() and slot < len(self.turns) and game.puzzle.kinds[slot].supply == 1
        ):  # both have a set: a lamp for each
            size = self.canvas.gap
            for seat, hand in enumerate(game.hands):
                ink = SHADES[shade_of(game, seat)] if hand[slot] else colors.BLACK
                fill(x + 2 + seat * (size + 1), y + 2, size, size, ink)
