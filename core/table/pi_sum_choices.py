"""The richest places of each tetromino in a position of the pi game, as bits of one integer."""

from __future__ import annotations

from core.table.grid import room_for
from core.table.pi_sum import DIGITS
from core.tiling.moves import KIND_SHIFT, TURN_SHIFT, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.pi_sum import Game

KINDS = 5
BITS = 30
ELSEWHERE = 29  # the bit that stands for all poorer places, and that nothing blocks


class Choices:
    """A choice is `kind * BITS + bit`; the lower the bit, the more it is worth."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.moves: list[list[int]] = []  # by kind and bit
        self.worths = bytearray(KINDS * BITS)
        self.open = [0] * KINDS  # the bits in use
        self.apart: list[list[int]] = []  # by kind and choice: the bits that it leaves

    def find(self) -> Iterator[None]:
        game = self._game
        digits = bytearray(128)  # by `y << 4 | x`
        for n, digit in enumerate(DIGITS):
            digits[n >> 3 << 4 | n & 7] = int(digit)
        for kind in range(KINDS):
            keys: list[int] = []
            is_held = game.hands[0][kind] or game.hands[1][kind]
            for turn in game.turns(kind) if is_held else b"":
                if not turn & 1:
                    yield
                self._add(keys, kind, turn, digits)
            self.open[kind] = 0x3FFFFFFF >> BITS - len(keys)
            for bit, key in enumerate(keys):
                self.worths[kind * BITS + bit] = max(0, -(key >> 16) - (bit == ELSEWHERE))
            self.moves.append([key & 0xFFFF for key in keys[:ELSEWHERE]])
        cells = bytearray(b"\x7f" * (4 * KINDS * BITS))  # unused choices lie off the board
        for kind, moves in enumerate(self.moves):
            if kind & 1 == 0:
                yield
            for bit, move in enumerate(moves):
                at = 4 * (kind * BITS + bit)
                for cell in game.puzzle.form(move):
                    cells[at] = cell + (move >> 1 & 0x70 | move & 7)
                    at += 1
        for kind, moves in enumerate(self.moves):
            yield
            over = [0] * 128
            for at in range(4 * len(moves)):
                over[cells[4 * kind * BITS + at]] |= 1 << (at >> 2)
            apart = [0] * (KINDS * BITS)
            for at in range(0, len(cells), 4):
                apart[at >> 2] = ~(
                    over[cells[at]]
                    | over[cells[at + 1]]
                    | over[cells[at + 2]]
                    | over[cells[at + 3]]
                )
            self.apart.append(apart)

    def _add(self, keys: list[int], kind: int, turn: int, digits: bytearray) -> None:
        """Keep the richest, as `-worth << 16 | move`."""
        form = self._game.puzzle.kinds[kind].forms[turn]
        a, b, c, d = form
        bar = keys[-1] if len(keys) == BITS else 1 << 16
        for y in range(8):
            room = room_for(form, self._game.free, y)
            at = y << 4
            row = kind << KIND_SHIFT | turn << TURN_SHIFT | y << Y_SHIFT
            while room:
                if room & 1:
                    worth = digits[at + a] + digits[at + b] + digits[at + c] + digits[at + d]
                    key = -worth << 16 | row | at & 7
                    if key < bar:
                        keys.append(key)
                room >>= 1
                at += 1
        keys.sort()
        keys[BITS:] = []
