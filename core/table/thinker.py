"""What every computer player has in common."""

from __future__ import annotations

from core.rng import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from core.table.turns import Turns

    Reader = Callable[[str, int, int], bytes]  # a book's name, an offset and a length

EASY = 1
MEDIUM = 2
HARD = 3
GENTLE = 4  # below easy; saves hold these numbers


class Sliced:
    """Work that is done a frame's share at a time. `work` counts what the present slice holds."""

    def __init__(self, slice_work: int) -> None:
        self.slice_work = slice_work
        self.work = 0

    def is_due(self, work: int) -> bool:
        """Whether to yield before doing this work."""
        self.work += work
        if self.work < self.slice_work:
            return False
        self.work = work
        return True


class Thinker:
    """Chooses one move for the seat whose turn it is, and leaves the game as it was.

    Call `step` until it returns True, then read `move`. A step is a bounded amount of work, so
    the game, the level and the seed decide the move, on any machine.
    """

    def __init__(self, game: Turns, level: int, seed: int, read: Reader) -> None:
        self.game = game
        self.level = level
        self.read = read
        self.chance = Generator(seed + len(game.moves) * 1009)
        self.move = -1
        self._thinking = self.think()

    def step(self) -> bool:
        for _ in self._thinking:
            return False
        self._thinking = iter(())  # on a board, a finished generator keeps all its tables
        return True

    def think(self) -> Iterator[None]:
        """Yields between slices, and sets `move`."""
        raise NotImplementedError
