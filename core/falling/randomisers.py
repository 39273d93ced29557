"""Which piece comes next."""

from __future__ import annotations

from core.rng import Generator


class Bag:
    """Deals every kind once, in a random order, and starts again."""

    def __init__(self, kinds: int, seed: int) -> None:
        self._generator = Generator(seed)
        self._bag = bytearray(range(kinds))
        self._left = 0

    def draw(self) -> int:
        bag = self._bag
        left = self._left or len(bag)
        pick = self._generator.below(left)
        self._left = left = left - 1
        kind = bag[pick]  # swapped in steps: a tuple would allocate
        bag[pick] = bag[left]
        bag[left] = kind
        return kind


class Queue:
    """The pieces to come: those in `first`, then the randomiser's. `upcoming` is the preview."""

    def __init__(self, randomiser: Bag, previews: int, first: list[int]) -> None:
        self._randomiser = randomiser
        self._first = first
        self._first_used = 0
        self.upcoming = bytearray([self._draw() for _ in range(previews)])

    def _draw(self) -> int:
        if self._first_used == len(self._first):
            return self._randomiser.draw()
        self._first_used += 1
        return self._first[self._first_used - 1]

    def take(self) -> int:
        upcoming = self.upcoming
        if not upcoming:
            return self._draw()
        kind = upcoming[0]
        for slot in range(len(upcoming) - 1):
            upcoming[slot] = upcoming[slot + 1]
        upcoming[-1] = self._draw()
        return kind
