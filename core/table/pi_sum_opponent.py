"""The computer at the pi game."""

from __future__ import annotations

from core.table.pi_sum_choices import BITS, KINDS, Choices
from core.table.pi_sum_search import LIMIT, Search
from core.table.thinker import EASY, HARD, Thinker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.pi_sum import Game

_STEPS = 127  # of search
_NOISE = (0, 0, 256, 64)  # by level, in 32nds of a point
_WIDTH = 2  # places of each piece that are tried at first
_ROOT_WIDTH = 3  # times as many for the move itself
_WHIM = 6  # in quarters of a point
_EASY_LOOKS = 3  # places that `easy` compares


class Opponent(Thinker):
    game: Game

    def think(self) -> Iterator[None]:
        if self.level == EASY:
            yield from self._glance()
            return
        choices = Choices(self.game)
        yield from choices.find()
        hand = self.game.hands[self.game.seat]
        # Made at its full length: a list that grows would need a gap of twice that.
        order = [0] * sum([len(choices.moves[kind]) * hand[kind] for kind in range(KINDS)])
        at = 0
        for kind in range(KINDS):
            if kind % 3 == 0:
                yield
            for choice in range(kind * BITS, kind * BITS + len(choices.moves[kind]) * hand[kind]):
                noise = self.chance.below(_NOISE[self.level])
                order[at] = -choices.worths[choice] * 32 + noise << 8 | choice
                at += 1
        yield
        order.sort()
        for at in range(len(order)):
            order[at] &= 255
        self.move = choices.moves[order[0] // BITS][order[0] % BITS]
        yield
        steps = _STEPS
        for _ in self._deepen(choices, order) if self.level == HARD else ():
            steps -= 1
            if not steps:
                return
            yield

    def _glance(self) -> Iterator[None]:
        """The richest of a few moves at random."""
        seen = [0] * _EASY_LOOKS
        for count, move in enumerate(self.game.legal_moves()):
            if count % 60 == 30:
                yield
            slot = count if count < _EASY_LOOKS else self.chance.below(count + 1)
            if slot < _EASY_LOOKS:
                seen[slot] = move + 1
        self.move = max([(self.game.worth(move - 1), move - 1) for move in seen if move])[1]

    def _deepen(self, choices: Choices, order: list[int]) -> Iterator[None]:
        """Search deeper until the end of the game, and then wider. `move` is the best so far."""
        search = Search(self.game, choices)
        plies = 2 * KINDS - len(self.game.moves)
        depth = min(2, plies)
        width = _WIDTH
        # A slight liking for some moves varies the play, until the end comes into view.
        whim = self.chance.below(1000)
        whims = _WHIM if plies > 6 else 1
        while True:
            bar = -LIMIT
            for choice in bytes(choice for choice in order if choice % BITS < _ROOT_WIDTH * width):
                liking = (choice + whim) * (choice + 7 * whim) % 1009 % whims
                yield from search.judge(choice, depth, width, bar - liking)
                if search.value + liking > bar:
                    bar = search.value + liking
                    order.remove(choice)
                    order.insert(0, choice)
                    self.move = choices.moves[choice // BITS][choice % BITS]
            if depth < plies:
                depth += 1
            elif width < BITS:
                width *= 2
            else:
                return
