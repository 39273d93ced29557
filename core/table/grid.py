"""A game of laying pieces on a square board. Its moves are those of `core.tiling.moves`."""

from __future__ import annotations

from core.table.turns import Turns
from core.tiling.kinds import kinds_of
from core.tiling.moves import KIND_SHIFT, TURN_SHIFT, Y_SHIFT, turn_of
from core.tiling.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence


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
        self.cells = self.puzzle.cells  # each (x, y) that a move covers
        super().__init__(recipe)

    def reset(self) -> None:
        self.free = list(self.puzzle.rows)
        self.hands = [[kind.supply for kind in self.puzzle.kinds] for _ in range(self.seats)]

    def turns(self, kind: int) -> bytes:
        """Those in which the mover may lay it."""
        return self.puzzle.kinds[kind].turns

    def allows(self, move: int) -> bool:
        """A game's own rule of placement. It is asked only about pieces that fit."""
        return True

    def is_legal(self, move: int) -> bool:
        hand = self.hands[self.seat]
        kind = move >> KIND_SHIFT  # unmasked, so that NOT_LAID is out of range
        return (
            0 <= kind < len(hand)
            and hand[kind] > 0
            and turn_of(move) in self.turns(kind)
            and self.puzzle.fits(move, self.free)
            and self.allows(move)
        )

    def legal_moves(self) -> Iterator[int]:
        for piece in self.turned_pieces():
            for move in self.places(piece):
                if self.allows(move):
                    yield move

    def turned_pieces(self) -> Iterator[int]:
        """The mover's pieces in each of their turns, as moves at (0, 0)."""
        for kind, count in enumerate(self.hands[self.seat]):
            for turn in self.turns(kind) if count else b"":
                yield kind << KIND_SHIFT | turn << TURN_SHIFT

    def places(self, piece: int) -> Iterator[int]:
        """The moves that lay one of those on empty cells, allowed or not."""
        form = self.puzzle.form(piece)
        for y in range(len(self.free)):
            room = room_for(form, self.free, y) if self.free[y] else 0
            move = piece | y << Y_SHIFT
            while room:
                if room & 1:
                    yield move
                room >>= 1
                move += 1

    def apply(self, move: int) -> int:
        self.puzzle.toggle(move, self.free)
        self.hands[self.seat][move >> KIND_SHIFT] -= 1
        return (self.seat + 1) % self.seats

    def winners(self) -> list[int]:
        return super().winners() if self.scores() else [1 - self.seat]
