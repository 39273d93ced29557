"""A game of laying pieces on a square board. Its moves are those of `core.tiling.puzzle`."""

from __future__ import annotations

from core.table.turns import Turns
from core.tiling.kinds import kinds_of
from core.tiling.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

NOT_LAID = 1 << 23  # a move with this bit does something else than lay a piece


def room_for(form: bytes, free: Sequence[int], y: int) -> int:
    """Bit x is set if the form fits with its corner at (x, y)."""
    if y + (form[-1] >> 4) >= len(free):
        return 0
    room = -1
    for cell in form:
        room &= free[y + (cell >> 4)] >> (cell & 15)
    return room


class Grid(Turns):
    """`hands[seat][kind]` counts a seat's pieces, and `free` holds the mover's empty cells.

    Unless a game says otherwise, seats take turns, and the first that cannot move loses.
    """

    def __init__(self, recipe: dict[str, str], side: int, pieces: str, flips: bool) -> None:
        self.puzzle = Puzzle([(1 << side) - 1] * side, side, kinds_of(pieces, flips), flips)
        super().__init__(recipe)

    def reset(self) -> None:
        self.free = list(self.puzzle.rows)
        self.hands = [[kind.supply for kind in self.puzzle.kinds] for _ in range(self.seats)]

    def turns(self, kind: int) -> bytes:
        """Those in which the mover may lay it."""
        return self.puzzle.kinds[kind].turns

    def is_legal(self, move: int) -> bool:
        hand = self.hands[self.seat]
        kind = move >> 13
        return (
            0 <= kind < len(hand)
            and hand[kind] > 0
            and move >> 10 & 7 in self.turns(kind)
            and self.puzzle.fits(move, self.free)
        )

    def legal_moves(self) -> Iterator[int]:
        for kind, count in enumerate(self.hands[self.seat]):
            for turn in self.turns(kind) if count else b"":
                form = self.puzzle.kinds[kind].forms[turn]
                for y in range(len(self.free)):
                    room = room_for(form, self.free, y) if self.free[y] else 0
                    move = kind << 13 | turn << 10 | y << 5
                    while room:
                        if room & 1:
                            yield move
                        room >>= 1
                        move += 1

    def apply(self, move: int) -> int:
        self.puzzle.toggle(move, self.free)
        self.hands[self.seat][move >> 13] -= 1
        return (self.seat + 1) % self.seats

    def winners(self) -> list[int]:
        return super().winners() if self.scores() else [1 - self.seat]
