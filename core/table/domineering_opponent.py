"""The computer at Domineering."""

from __future__ import annotations

from core.table.duel_board import CELLS_IN, Board, verdict
from core.table.duel_player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_DOMINOES_IN = bytearray(1024)  # of a row, side by side
for _row in range(3, 1024):
    _DOMINOES_IN[_row] = _DOMINOES_IN[_row >> 2] + 1 if _row & 3 == 3 else _DOMINOES_IN[_row >> 1]


class Dominoes(Board):
    piece_cells = 2
    row_cost = 50

    def judge(self, mover: int) -> int:
        """Counts the dominoes that each side could lay, and those on cells it alone can reach."""
        rows = self.rows
        cells = CELLS_IN
        dominoes = _DOMINOES_IN
        across = safe_across = upright = safe_upright = mobility = 0
        above = unpaired = safe_unpaired = 0
        row = rows[0]
        for y in range(1, self.size + 1):
            below = rows[y]
            across += dominoes[row]
            safe_across += dominoes[row & ~(above | below)]
            ends = unpaired & row
            upright += cells[ends]
            unpaired = row ^ ends
            pairs = row & row >> 1
            walled = row ^ (pairs | pairs << 1)
            ends = safe_unpaired & walled
            safe_upright += cells[ends]
            safe_unpaired = walled ^ ends
            mobility += cells[pairs] - cells[row & below]
            above = row
            row = below
        score = 5 * (across - upright) + 15 * (safe_across - safe_upright) + mobility
        if mover:
            return verdict(-score, safe_upright, upright, safe_across, across)
        return verdict(score, safe_across, across, safe_upright, upright)


class Opponent(Player):
    turning_swaps_sides = True

    def sure_winner(self) -> int:
        size = len(self.game.free)
        first = self.game.option("first", 0)
        return first ^ (size == 5) if size < 7 else -1

    def board(self, free: Sequence[int]) -> Board:
        forms = self.game.puzzle.kinds[0].forms
        return Dominoes(free, ({0: forms[0]}, {1: forms[1]}))
