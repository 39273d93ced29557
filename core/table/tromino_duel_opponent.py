"""The computer at the tromino duel."""

from __future__ import annotations

from core.table.duel_board import CELLS_IN, Board, verdict
from core.table.duel_player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Trominoes(Board):
    piece_cells = 3
    row_cost = 75

    def judge(self, mover: int) -> int:
        """Counts the cells that each side can reach, and the pieces on those it alone can."""
        rows = self.rows
        cells = CELLS_IN
        straight = bent = safe_straight = safe_bent = 0
        from_above = from_two_above = blocks_above = 0
        tops = middles = spare = 0  # cells of one side alone, in the rows above, and still unused
        row = rows[0]
        below = rows[1]
        for y in range(2, self.size + 2):
            further = rows[y]
            both = row & below
            across = row & row >> 1 & row >> 2
            upright = both & further
            either = row | below
            blocks = both & either >> 1 | either & both >> 1  # 2x2, with three cells free or four
            blocks |= blocks << 1
            for_straight = (
                across | across << 1 | across << 2 | upright | from_above | from_two_above
            )
            for_bent = row & (blocks | blocks_above)
            straight += cells[for_straight]
            bent += cells[for_bent]

            own = for_straight & ~for_bent
            if own:
                ends = own & middles
                safe_straight += cells[ends]
                own ^= ends
                starts = own & own >> 1 & own >> 2
                while starts:
                    piece = (starts & -starts) * 7
                    safe_straight += 1
                    own ^= piece
                    starts &= ~piece
                middles = own & tops
                tops = own ^ middles
            else:
                tops = middles = 0

            own = for_bent & ~for_straight
            while own and spare:
                both = own & spare
                either = own | spare
                starts = both & either >> 1 | either & both >> 1
                if not starts:
                    break
                piece = (starts & -starts) * 3
                safe_bent += 1
                own &= ~piece
                spare &= ~piece
            spare = own

            from_two_above = from_above
            from_above = upright
            blocks_above = blocks
            row = below
            below = further
        score = 4 * (straight - bent) + 9 * (safe_straight - safe_bent)
        if mover:
            return verdict(-score, safe_bent, bent // 3, safe_straight, straight // 3)
        return verdict(score, safe_straight, straight // 3, safe_bent, bent // 3)


class Opponent(Player):
    def sure_winner(self) -> int:
        size = len(self.game.free)
        first = self.game.option("first", 0)
        return first if size == 5 else 1 if size == 6 else -1

    def board(self, free: Sequence[int]) -> Board:
        kinds = self.game.puzzle.kinds
        forms = [{n << 3 | turn: kinds[n].forms[turn] for turn in kinds[n].turns} for n in (0, 1)]
        return Trominoes(free, forms)
