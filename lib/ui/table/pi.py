"""The board of the pi game: every cell shows its digit, under the pieces too."""

from __future__ import annotations

from core.table.pi_sum import DIGITS, Game
from ui.grid.board_view import BoardView
from ui.grid.shades import EMPTY, look_of
from ui.kit import colors
from ui.kit.looks import CROSS, DOT
from ui.kit.painter import inks
from ui.table.play import GridPlay
from ui.turns.seats import name_of

_CLASH = 0x900010


class DigitView(BoardView):
    def label(self, x: int, y: int, pen: int, joins: int) -> None:
        """The last piece played has white digits, in place of dots."""
        font = self.canvas.font
        ink = colors.BLACK
        if joins & CROSS:
            ink = _CLASH
        elif joins & DOT or pen == EMPTY:
            ink = colors.WHITE
        left = self.left + x * self.size + (self.size - font.pitch) // 2
        top = self.top + y * self.size + (self.size - font.capital) // 2
        self.canvas.stamp(ord(DIGITS[y * 8 + x]), left, top, ink, inks(look_of(pen))[0])


class PiPlay(GridPlay):
    game: Game
    view_class = DigitView

    def headline(self) -> str:
        hand = self.hands.hand
        if hand.kind < 0 or not self.game.is_legal(hand.move()):
            return ""
        name = name_of(self.game, self.game.seat)
        return "%s cover%s %d" % (name, "s" * (name != "You"), self.game.worth(hand.move()))


SCREEN = PiPlay
