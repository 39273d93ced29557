"""Searches for pieces that fill chosen lines of a grid that has been begun.

The cells within three steps of one cell are 25 bits, so one AND tells whether a piece fits there.
"""

from __future__ import annotations

from core.table.number_contest import SIDE
from core.table.thinker import Sliced
from core.tiling.moves import KIND_SHIFT, PLACE_MASK, TURN_SHIFT, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.number_contest import Game

_CENTRES = (0, 2, 6, 12, 18, 22, 24)  # the middle bit of each row of that diamond
_PIECES = 14
_WIDTH = 3  # moves tried for one gap
_SLICE = 1700  # work between yields, in units of about 6 microseconds on a board
_FULL = (1 << SIDE) - 1
_URGENCY = (0, 5, 2, 1, 1, 5, 5)  # O, S and Z lie worst along a line, so they go where they can


def ones(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def _diamond(rows: list[int], x: int, y: int) -> int:
    """`rows` has a margin of three cells all round."""
    return (
        rows[y] >> x + 3 & 1
        | (rows[y + 1] >> x + 2 & 7) << 1
        | (rows[y + 2] >> x + 1 & 31) << 4
        | (rows[y + 3] >> x & 127) << 9
        | (rows[y + 4] >> x + 1 & 31) << 16
        | (rows[y + 5] >> x + 2 & 7) << 21
        | (rows[y + 6] >> x + 3 & 1) << 24
    )


class Cover(Sliced):
    def __init__(self, game: Game) -> None:
        super().__init__(_SLICE)
        self._game = game
        self._masks: list[list[int]] = []  # by kind, then 4 * turn + which cell is the centre
        self.work = _SLICE  # this set-up fills one
        self._free = [0] * (SIDE + 6)
        self._wanted = [0] * (SIDE + 6)
        self._hand = [0] * len(game.puzzle.kinds)
        self._laid = [0] * _PIECES
        self._untried = [0] * (_WIDTH * _PIECES)  # at each depth; then zeros
        self.move = -1
        for kind in game.puzzle.kinds:
            masks = []
            for turn in kind.turns:
                form = kind.forms[turn]
                for pin in form:
                    mask = 0
                    for cell in form:
                        row = (cell >> 4) - (pin >> 4) + 3
                        mask |= 1 << _CENTRES[row] + (cell & 15) - (pin & 15)
                    masks.append(mask)
            self._masks.append(masks)

    def search(self, lines: int, patience: int) -> Iterator[None]:
        """Set `move` to the first piece of a way, or to -1 if so many tries find none."""
        free, wanted, hand, laid = self._free, self._wanted, self._hand, self._laid
        game = self._game
        spare = 0  # cells that may fall outside the lines
        for kind in range(len(hand)):
            hand[kind] = game.hands[game.seat][kind]
            spare += 4 * hand[kind]
        for y in range(SIDE):
            free[y + 3] = game.free[y] << 3
            wanted[y + 3] = (game.free[y] & (_FULL if lines >> y & 1 else lines >> SIDE)) << 3
            spare -= ones(wanted[y + 3])
        self.work += 100
        self.move = -1
        untried = self._untried
        depth = 0
        for _ in range(patience if spare >= 0 else 0):
            if self.work > _SLICE:
                self.work = 0
                yield
            y = 3
            while y < SIDE + 3 and not free[y] & wanted[y]:
                y += 1
            if y == SIDE + 3:
                self.move = laid[0] & 0xFFFF
                return
            self._offer(y - 3, spare, depth * _WIDTH)
            while not untried[depth * _WIDTH]:
                if not depth:
                    return
                depth -= 1
                spare += self._toggle(laid[depth], 1)
            laid[depth] = untried[depth * _WIDTH]
            for n in range(depth * _WIDTH, depth * _WIDTH + _WIDTH - 1):
                untried[n] = untried[n + 1]
            untried[depth * _WIDTH + _WIDTH - 1] = 0
            spare -= self._toggle(laid[depth], -1)
            depth += 1

    def _toggle(self, choice: int, change: int) -> int:
        """Returns the cells that it wastes."""
        self._hand[(choice & 0xFFFF) >> KIND_SHIFT] += change
        x = choice & PLACE_MASK
        y = choice >> Y_SHIFT & PLACE_MASK
        for cell in self._game.puzzle.form(choice & 0xFFFF):
            self._free[y + (cell >> 4) + 3] ^= 8 << x + (cell & 15)
        self.work += 24
        return choice >> 16 & 3

    def _offer(self, y: int, spare: int, first: int) -> None:
        """List the likeliest moves over the row's first gap, best first: rank, waste and move."""
        x = 0
        gaps = (self._free[y + 3] & self._wanted[y + 3]) >> 3
        while not gaps >> x & 1:
            x += 1
        blocked = ~_diamond(self._free, x, y)
        outside = ~_diamond(self._wanted, x, y)
        untried = self._untried
        last = first + _WIDTH - 1
        for at in range(first, last + 1):
            untried[at] = 0
        work = 55
        for kind in range(len(self._hand)):
            if not self._hand[kind]:
                continue
            n = -1
            for mask in self._masks[kind]:
                n += 1
                if mask & blocked:
                    continue
                mask &= outside
                waste = 0
                while mask:
                    mask &= mask - 1
                    waste += 1
                work += 5
                choice = _URGENCY[kind] + 13 - 4 * waste << 18 | waste << 16
                if waste <= spare and choice > untried[last]:
                    pin = self._game.puzzle.kinds[kind].forms[n >> 2][n & 3]
                    at = last
                    while at > first and untried[at - 1] < choice:
                        untried[at] = untried[at - 1]
                        at -= 1
                    corner = y - (pin >> 4) << Y_SHIFT | x - (pin & 15)
                    untried[at] = choice | kind << KIND_SHIFT | n >> 2 << TURN_SHIFT | corner
                    work += 9
            work += n + 3
        self.work += work
