"""The computer at Golomb's game: mobility while the board is open, then exact search."""

from __future__ import annotations

from core.table.golomb import EACH, OPEN, PIECES
from core.table.golomb_endgame import CAPACITY, Endgame
from core.table.golomb_places import Places
from core.table.golomb_ranking import PLACE, SPARE_KEYS, hottest, mobility
from core.table.thinker import HARD, Thinker
from core.tiling.moves import NOT_LAID, pack
from core.tiling.puzzle import area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.golomb import Game

# By level: a move is searched if it leaves at most so many places, and for so many steps.
_REACH = (0, 7, 22, CAPACITY)
_REACH_WITH_HANDS = (0, 16, 66, CAPACITY)  # then only some of the places are the mover's
_STEPS = (0, 30, 60, 148)
_TRIED = (0, 10, 24, CAPACITY)
_WEIGHED = 40  # moves whose replies are counted
_PICK_NOISE = (0, 100, 30, 3)
# The percentage of games of cards that the holder of F, I, L... won, with `hard` on both sides.
_PICK_WORTH = (41, 48, 67, 50, 56, 46, 49, 49, 45, 45, 56, 48)
_BAFFLING = 380  # places: too many to solve, and few enough after any reply
_OPEN_CELLS = 50  # with so many free, the places take most room and an endgame is rare
_CERTAIN = 1000
_WHIM = 40  # varies the choice among moves that are nearly as good

# Made once, since a board's heap may later have no such gap. So only one opponent thinks at a time.
_keys = [0] * (CAPACITY + SPARE_KEYS)


class Opponent(Thinker):
    game: Game

    _has_unsolved = False

    def think(self) -> Iterator[None]:
        if 1 in self.game.pool:
            self._pick()
            return
        steps = _STEPS[self.level]
        for _ in self._lay():  # which keeps its best so far in `move`
            steps -= 1
            if steps <= 0:
                return
            yield

    def _pick(self) -> None:
        noise = _PICK_NOISE[self.level]
        pool = [kind for kind in range(PIECES) if self.game.pool[kind]]
        kind = max([(_PICK_WORTH[kind] + self.chance.below(noise), kind) for kind in pool])[1]
        self.move = NOT_LAID | pack(kind)

    def _lay(self) -> Iterator[None]:
        game = self.game
        keys = _keys
        keys[:] = []  # a board keeps the room, which `clear` would give up
        seats = range(game.seat, game.seat + game.seats, game.seats if game.table == EACH else 2)
        team = sum([1 << seat % game.seats for seat in seats])
        places = Places(game)
        endgame = Endgame(places, team) if area(game.free) < _OPEN_CELLS else None
        yield from places.find()
        rivals = [hand for seat, hand in enumerate(game.hands) if not team >> seat & 1]
        sides = [2 * max([hand[kind] for hand in rivals]) - 1 for kind in range(PIECES)]
        reach = (_REACH if game.hold == OPEN else _REACH_WITH_HANDS)[self.level]
        if places.is_due(700):
            yield
        self._lay_anywhere(places)
        if self.level < HARD and places.count > 60 + 8 * reach:
            return
        yield from hottest(places, sides, self.chance, keys, _TRIED[self.level])
        yield from self._weigh(places, sides, keys, reach)
        if keys:
            yield
            yield from self._solve(endgame or Endgame(places, team), keys, reach)

    def _lay_anywhere(self, places: Places) -> None:
        hand = self.game.hands[self.game.seat]
        seen = 0
        for form, kind in enumerate(places.kinds):
            size = len(places.starts[form]) * hand[kind]
            seen += size
            at = self.chance.below(seen) if size else 0
            if at < size:
                place = form << 6 | places.starts[form][at]
        self.move = places.move(place)

    def _weigh(
        self, places: Places, sides: list[int], keys: list[int], reach: int
    ) -> Iterator[None]:
        """Leave in `keys` the moves to search, likeliest first. Choose among those out of reach."""
        game = self.game
        next_hand = game.hands[(game.seat + 1) % game.seats]
        solvable = []
        best = 1 << 29
        for key in keys[:_WEIGHED]:
            place = key & PLACE
            yield from places.count_after(place)
            replies = 0
            for kind in range(PIECES):
                replies += places.left[kind] * next_hand[kind]
            if not replies:
                self.move = places.move(place)
                keys[:] = []
                return
            left = sum(places.left)
            cost = left if game.hold == OPEN else mobility(places.left, sides)
            if left <= reach:
                solvable.append(cost << 12 | place)
            elif self.level == HARD:
                cost = abs(left - _BAFFLING) if game.hold == OPEN else cost
                cost += self.chance.below(_WHIM)
                if cost < best:
                    best = cost
                    self.move = places.move(place)
            self._has_unsolved |= left > reach
        solvable.sort()
        keys[:] = solvable + keys[_WEIGHED:] if solvable else []

    def _solve(self, endgame: Endgame, keys: list[int], reach: int) -> Iterator[None]:
        """Seek a sure win; then an unsolved move; then the one that fewest replies punish."""
        game = self.game
        places = endgame.places
        unsolved = self.move
        is_whole = places.count <= reach
        if is_whole:
            yield from endgame.load(-1)
        win = 1 << (game.seat + 1) % game.seats if game.table == EACH else ~endgame.team
        for key in keys:
            if not is_whole:
                yield from endgame.load(key & PLACE)
            if endgame.size > reach:
                unsolved = unsolved if self._has_unsolved else places.move(key & PLACE)
                self._has_unsolved = True
                continue
            self.move = places.move(key & PLACE)
            yield from endgame.judge(key & PLACE, win, 0)
            if not endgame.losses:
                return
        is_crowd = game.table == EACH and game.seats > 2  # where not to lose is worth something
        least = _CERTAIN + 1
        if self._has_unsolved:
            self.move = unsolved
            least = 1
        for key in keys if is_crowd or not self._has_unsolved else ():
            if not is_whole:
                yield from endgame.load(key & PLACE)
            if endgame.size <= reach:
                yield from endgame.judge(key & PLACE, ~endgame.team, least * CAPACITY // _CERTAIN)
                risk = endgame.losses * _CERTAIN // endgame.replies
                if risk < least:
                    least = risk
                    self.move = places.move(key & PLACE)
            if not least:
                return
