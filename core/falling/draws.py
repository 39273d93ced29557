"""The randomisers that draw from no bag."""

from __future__ import annotations

from core.rng import Generator


class Uniform:
    def __init__(self, kinds: int, seed: int) -> None:
        self.generator = Generator(seed)
        self._kinds = kinds

    def draw(self) -> int:
        return self.generator.below(self._kinds)


class OneReroll:
    """Rolls among the kinds and a spare; a repeat or the spare is rolled again, once."""

    def __init__(self, kinds: int, seed: int) -> None:
        self.generator = Generator(seed)
        self.kind = self._kinds = kinds

    def draw(self) -> int:
        kind = self.generator.below(self._kinds + 1)
        if kind == self._kinds or kind == self.kind:
            kind = self.generator.below(self._kinds)
        self.kind = kind
        return kind
