"""A bot that also builds a slot for a T over its chute, and spins into it (docs/bot.md)."""

from __future__ import annotations

from core.buttons import A, B
from core.falling.bot import Bot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.pieces import Form

_BAR = 0  # places among the pieces
_T = 2
_HOME = 6  # the column where a chute is best begun
_SAFE_HEIGHT = 14  # above this, a slot is used for one line, or given up

# Costs, as the bot's.
_SLOT = -45000  # outweighs the hole under its roof
_LEVEL_BANKS = -4000  # of the chute: a roof is then one piece away
_BLOCKED_SLOT = 200000
_SPENT_T = 6000  # so that these two wait in the hold
_SPENT_BAR = 12000


class Spinner(Bot):
    """A slot has its stem in column `_stem` and row `_foot`, and its roof on the side `_roof`.

    Once there is one, the bot plays as if the T lay in it.
    """

    def begin(self, spare: int = -1, seed: int = 0) -> None:
        Bot.begin(self, spare, seed)
        self.spin = self._roof = self._stem = self._foot = 0

    def _look(self) -> None:
        well = self._game.well
        rows = self._rows
        self._find_slot()
        if self._roof:
            rows[self._foot] |= 2 << self._stem
            rows[self._foot - 1] |= 7 << self._stem
        Bot._look(self)
        if self._roof:
            self._chute = self._stem
            self._consider_spin()
        elif self._chute >= 0:
            for x in range(well.width):
                if self._tops[x] == self._deepest and abs(x - _HOME) < abs(self._chute - _HOME):
                    self._chute = x

    def _find_slot(self) -> None:
        well = self._game.well
        rows = self._rows
        covered = 0
        for y in range(well.top + 2, well.floor):
            above = rows[y - 2]
            covered |= above
            gap = ~(rows[y - 1] | covered)
            stems = gap & ~rows[y] & rows[y] << 1 & rows[y] >> 1
            free = ~rows[y - 1]
            left = stems & above << 1 & free << 1 & gap >> 1
            right = stems & above >> 1 & free >> 1 & gap << 1
            if left | right:
                self._stem = 0
                while not (left | right) >> self._stem & 2:
                    self._stem += 1
                self._foot = y
                self._roof = -1 if left >> self._stem & 2 else 1
                return

    def _consider_spin(self) -> None:
        game = self._game
        rows = self._rows
        lines = (rows[self._foot] == self._full) + (rows[self._foot - 1] == self._full)
        is_urgent = game.well.floor - game.well.top > _SAFE_HEIGHT
        if (self._kind == _T or self._spare == _T) and lines > (not is_urgent):
            self._best = -0x3FFFFFFF
            self.kind = _T
            self.turn = 2 + self._roof
            self.form = game.rules.pieces[_T].forms[self.turn]
            self.x = self._stem - (self._roof > 0)
            self.spin = B if self._roof > 0 else A
        elif is_urgent:
            self._chute = -1

    def _attack_cost(self, form: Form, x: int, lines: int, holes_cost: int) -> int:
        chute = self._chute
        cost = Bot._attack_cost(self, form, x, lines, holes_cost)
        if self._kind == _T:
            cost += _SPENT_T
        elif self._kind == _BAR and lines < 4:
            cost += _SPENT_BAR
        if self._roof:
            if x <= chute - self._roof < x + form.width or x <= chute < x + form.width:
                cost += _BLOCKED_SLOT
            return cost
        tops = self._new_tops
        left = tops[chute - 1]
        right = tops[chute + 1]
        low = max(left, right)
        if lines or tops[chute] <= low or min(left, right) < 0:
            return cost
        if left == right:
            return cost + _LEVEL_BANKS
        bit = 2 << chute - 1 if left < right else 2 << chute + 1
        rows = self._rows
        if rows[low - 2] & bit and rows[low] & bit and not rows[low - 1] & bit:
            return cost + _SLOT
        return cost
