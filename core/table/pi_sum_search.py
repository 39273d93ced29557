"""Alpha-beta for the pi game, over the richest few places of each piece."""

from __future__ import annotations

from core.table.pi_sum_choices import BITS, KINDS
from core.tiling.bits import BIT_NUMBERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.pi_sum import Game
    from core.table.pi_sum_choices import Choices

POINT = 4  # values are in quarters of a point
LIMIT = 2000
_SLICE = 1900  # work between yields, in units of about 6 microseconds on a board
_USUAL = (22, 21, 24, 26, 24)  # what I, O, T, L and S fetch; a move is as good as it beats that
_LATE = (17, 17, 20, 22, 20)  # what they fetch when their best place has gone


class Search:
    """Its lists have an entry for each ply. Values are the lead of the side to move there."""

    def __init__(self, game: Game, choices: Choices) -> None:
        self._choices = choices
        self._open = [list(choices.open) for _ in range(11)]
        self._hands = [list(game.hands[game.seat]), list(game.hands[1 - game.seat])]
        self._untried: list[list[int]] = [[] for _ in range(11)]
        self._played = [0] * 11
        self._lead = [POINT * (game.sums[game.seat] - game.sums[1 - game.seat])] * 11
        self._alpha = [0] * 11
        self._beta = [0] * 11
        self._work = _SLICE // 2  # for this set-up
        self.value = 0

    def judge(self, choice: int, depth: int, width: int, bar: int) -> Iterator[None]:
        """Set `value` for the mover's choice, or to `bar` if it is no better than that."""
        alpha, beta, lead, played = self._alpha, self._beta, self._lead, self._played
        apart_i, apart_o, apart_t, apart_l, apart_s = self._choices.apart
        worths = self._choices.worths
        alpha[0] = bar
        beta[0] = LIMIT
        ply = 0
        self._work += 30
        while True:
            self._work += 26
            if self._work > _SLICE:
                self._work = 0
                yield
            played[ply] = choice
            self._hands[ply & 1][choice // BITS] = 0
            before = self._open[ply]
            ply += 1
            after = self._open[ply]
            after[0] = before[0] & apart_i[choice]
            after[1] = before[1] & apart_o[choice]
            after[2] = before[2] & apart_t[choice]
            after[3] = before[3] & apart_l[choice]
            after[4] = before[4] & apart_s[choice]
            lead[ply] = -lead[ply - 1] - POINT * worths[choice]
            alpha[ply] = -beta[ply - 1]
            beta[ply] = -alpha[ply - 1]
            if ply == depth:
                value = lead[ply] + self._prospect(after, ply & 1)
            elif self._list(ply, width):
                choice = self._untried[ply].pop() & 255
                continue
            else:
                value = lead[ply]  # whoever cannot place ends the game
            while True:
                ply -= 1
                self._hands[ply & 1][played[ply] // BITS] = 1
                if -value > alpha[ply]:
                    alpha[ply] = -value
                value = alpha[ply]
                if not ply:
                    self.value = value
                    return
                if value < beta[ply] and self._untried[ply]:
                    choice = self._untried[ply].pop() & 255
                    break

    def _list(self, ply: int, width: int) -> bool:
        untried = self._untried[ply]
        untried.clear()
        hand = self._hands[ply & 1]
        worths = self._choices.worths
        for kind in range(KINDS):
            if hand[kind]:
                bits = self._open[ply][kind]
                room = width
                while bits and room:
                    choice = kind * BITS + BIT_NUMBERS[(bits & -bits) % 37]
                    untried.append(worths[choice] - _USUAL[kind] << 8 | choice)
                    bits &= bits - 1
                    room -= 1
        untried.sort()
        self._work += 18 + 8 * len(untried)
        return bool(untried)

    def _prospect(self, after: list[int], side: int) -> int:
        """What the pieces in hand may add. The mover gets the best place; others may be lost."""
        own = self._hands[side]
        other = self._hands[1 - side]
        worths = self._choices.worths
        total = 0
        best = -LIMIT
        for kind in range(KINDS):
            bits = after[kind]
            if bits and (own[kind] or other[kind]):
                worth = worths[kind * BITS + BIT_NUMBERS[(bits & -bits) % 37]]
                total += (own[kind] - other[kind]) * POINT // 2 * (worth + _LATE[kind])
                if own[kind] and worth - _USUAL[kind] > best:
                    best = worth - _USUAL[kind]
        self._work += 26
        return total + POINT // 2 * best if best > -LIMIT else 0
