"""The engine of every turn-based game: whose turn it is, what was played, and how it ended."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

CANNOT_MOVE = 1  # endings; `seat` is then the one that cannot
ALL_PLAYED = 2


class Turns:
    """A recipe and `moves` decide the whole state, so they are its undo and its save.

    A move is a whole number below 2 ** 24, and `movers` holds the seat that made each.
    """

    ending = 0

    def __init__(self, recipe: dict[str, str]) -> None:
        self.recipe = recipe
        self.seats = self.option("seats", 2)
        self.replay(())

    def option(self, word: str, default: int) -> int:
        return int(self.recipe.get(word, default))

    def play(self, move: int) -> None:
        if self.ending or not self.is_legal(move):
            raise ValueError("illegal move")
        self.record(move)
        self.ending = self.find_ending()

    def replay(self, moves: Iterable[int]) -> None:
        """Start again with these moves, which are trusted to be legal."""
        self.rewind()
        for move in moves:
            self.record(move)
        self.ending = self.find_ending()

    def rewind(self) -> None:
        """With `record`, the steps of `replay`, for a search. Neither updates `ending`."""
        self.seat = self.option("first", 0)
        self.moves: list[int] = []
        self.movers = bytearray()
        self.reset()

    def record(self, move: int) -> None:
        self.moves.append(move)
        self.movers.append(self.seat)
        self.seat = self.apply(move)

    def winners(self) -> list[int]:
        """Of a finished game; none in a draw. By default, those with the highest score."""
        scores = self.scores()
        best = [seat for seat in range(self.seats) if scores[seat] == max(scores)]
        return best if len(best) < self.seats else []

    def points(self) -> list[int]:
        """What a finished game adds to each seat's running total."""
        winners = self.winners()
        return [int(seat in winners) for seat in range(self.seats)]

    def reset(self) -> None:
        """Lay out the start."""
        raise NotImplementedError

    def is_legal(self, move: int) -> bool:
        raise NotImplementedError

    def legal_moves(self) -> Iterator[int]:
        raise NotImplementedError

    def apply(self, move: int) -> int:
        """Make it for `seat`. Returns the seat whose turn comes next."""
        raise NotImplementedError

    def find_ending(self) -> int:
        """0 while the game goes on."""
        for _ in self.legal_moves():
            return 0
        return CANNOT_MOVE

    def scores(self) -> list[int]:
        """Each seat's, in a game that is won on score; else empty."""
        return []
