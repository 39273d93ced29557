"""A setting with a few values to choose from, and how the data files write one."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Choice:
    """The byte at `place` in the settings; one that is not among `values` counts as the first.

    `words` is the name, the words for the first values, and a hint, with `|` between them. The
    other values show as their numbers.
    """

    def __init__(self, place: int, values: Sequence[int], words: str) -> None:
        self.place = place
        self.values = values
        self._words = words

    def word(self, index: int) -> str:
        """0 is the name, and -1 the hint."""
        return self._words.split("|")[index]

    def value(self, chosen: bytearray) -> int:
        return chosen[self.place] if chosen[self.place] in self.values else self.values[0]

    def step(self, chosen: bytearray, direction: int) -> None:
        index = self.index(self.value(chosen)) + direction
        chosen[self.place] = self.values[index % len(self.values)]

    def index(self, value: int) -> int:
        return bytes(self.values).index(bytes([value]))

    def text(self, value: int) -> str:
        words = self._words.split("|")[1:-1]
        index = self.index(value)
        return (words[index] if index < len(words) else "") or str(value)


def name_of(block: str) -> str:
    return block[1 : block.index("]")]


def choices_of(block: str, key: str, at: int = 0) -> list[tuple[str, Choice]]:
    """Each with its word, from `at` to the next heading. No gap may hold a copy of the block."""
    choices = []
    stop = block.find("\n[", at + 1)
    while at := block.find("\n" + key + ": ", at, stop if stop > 0 else len(block)) + 1:
        end = block.find("\n", at)
        word, place, numbers, words = block[at : end if end > 0 else None].split(" ", 4)[1:]
        values = bytearray()
        for run in numbers.split(","):
            ends = run.split("-")
            values += bytes(range(int(ends[0]), int(ends[-1]) + 1))
        choices.append((word, Choice(int(place), bytes(values), words)))
    return choices
