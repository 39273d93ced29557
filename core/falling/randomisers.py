"""Which piece comes next."""

from __future__ import annotations

from core.rng import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Randomiser(Protocol):
        def draw(self) -> int: ...


_REMEMBERED = 32  # pieces: the previews, and all that undo can take back


class Bag:
    """Deals every kind once, in a random order, and starts again."""

    def __init__(self, kinds: int, seed: int) -> None:
        self.generator = Generator(seed)
        self.bag = bytearray(range(kinds))
        self.left = 0

    def draw(self) -> int:
        bag = self.bag
        left = self.left or len(bag)
        pick = self.generator.below(left)
        self.left = left = left - 1
        kind = bag[pick]  # swapped in steps: a tuple would allocate
        bag[pick] = bag[left]
        bag[left] = kind
        return kind


class Queue:
    """The pieces to come: those in `first`, then the randomiser's. `upcoming` is the preview."""

    def __init__(self, randomiser: Randomiser, previews: int, first: list[int]) -> None:
        self.randomiser = randomiser
        self._first = first
        self.ring = bytearray(_REMEMBERED)
        self.drawn = 0
        self.upcoming = bytearray(previews)
        self.seek(0)

    def seek(self, taken: int) -> None:
        """Stand as after this many pieces were taken. It can go some twenty back."""
        self.taken = taken - 1
        self.take()

    def take(self) -> int:
        self.taken = taken = self.taken + 1
        ring = self.ring
        upcoming = self.upcoming
        while self.drawn < taken + len(upcoming):
            drawn = self.drawn
            kind = self._first[drawn] if drawn < len(self._first) else self.randomiser.draw()
            ring[drawn % _REMEMBERED] = kind
            self.drawn = drawn + 1
        for slot in range(len(upcoming)):
            upcoming[slot] = ring[(taken + slot) % _REMEMBERED]
        return ring[(taken - 1) % _REMEMBERED]
