"""The computer at paper blocks, in a well of its own or a shared one."""

from __future__ import annotations

from core.paper.beam import Beam
from core.paper.duel import DEPTH, Duel
from core.paper.judge import Judge
from core.paper.well import CLEARED, MOVE, ROW_POINTS
from core.table.thinker import EASY, GENTLE, HARD, MEDIUM, Thinker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.paper.game import Game

_WORK = 3900  # for hard's beam, in drops tried
_WHOLE_QUEUE = 14  # pieces: hard plans so many to the end,
_HORIZON = 8  # and so many of a longer queue
_WIDEST = 32
_SLOPPY = 40  # the mess that easy may overlook
_CARELESS = 600  # and gentle
_GENEROUS = 35  # percent of the rows in a shared well that gentle leaves to its rival


class Opponent(Thinker):
    game: Game

    def think(self) -> Iterator[None]:
        game = self.game
        well = game.well
        stack = game.sheet(game.seat).stack
        pieces = game.coming(game.seat, _WHOLE_QUEUE + 1)
        judge = Judge(well)
        yield
        if game.is_shared and self.level == HARD:
            scores = game.scores()
            lead = (scores[game.seat] - scores[1 - game.seat]) // ROW_POINTS
            duel = Duel(well, judge, pieces[: DEPTH + 1])
            yield from duel.search(stack, lead, self.chance.below(256))
            self.move = duel.move
        elif game.is_shared or self.level in (EASY, GENTLE):
            yield from self._glance(judge, stack, pieces)
        else:
            is_all = len(pieces) <= (_WHOLE_QUEUE if self.level == HARD else 2)
            if not is_all:
                pieces = pieces[: _HORIZON if self.level == HARD else 2]
            drops = sum([len(well.outlines[kind]) * (well.width - 1) + 6 for kind in pieces])
            width = min(_WORK // drops, _WIDEST) if self.level == HARD else 2
            beam = Beam(well, judge, self.chance)
            yield from beam.search(stack, pieces, width, is_all)
            self.move = beam.moves[0]

    def _glance(self, judge: Judge, stack: bytes, pieces: bytes) -> Iterator[None]:
        """Take rows, and be roughly tidy. Medium often sees what it would give away."""
        well = self.game.well
        is_wary = self.level == MEDIUM and len(pieces) > 1 and self.chance.below(20) < 11
        noise = 2 if self.game.is_shared else _SLOPPY
        prize = 100
        if self.level == GENTLE and not self.game.is_shared:
            noise = _CARELESS
        elif self.level == GENTLE and self.chance.below(100) < _GENEROUS:
            prize = -prize
        rows = well.spread(stack)
        least = 1 << 20
        for n, outcome in enumerate(well.outcomes(stack, pieces[0], rows)):
            cost = judge.mess(rows) - (outcome >> CLEARED) * prize
            if is_wary:
                cost += judge.rows_on_offer(rows, pieces[1]) * 90
            cost = cost * 8 + self.chance.below(noise * 8)
            if cost < least:
                least = cost
                self.move = outcome & MOVE
            if n & 3 == 3:
                yield
