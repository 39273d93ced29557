"""A setting with a few values to choose from."""

from __future__ import annotations


class Choice:
    """`names` gives the word for each value that is not shown as its number."""

    def __init__(self, values: tuple[int, ...], names: dict[int, str] | None = None) -> None:
        self._values = values
        self._names = names or {}
        self.value = values[0]

    def step(self, direction: int) -> None:
        values = self._values
        self.value = values[(values.index(self.value) + direction) % len(values)]

    def text(self) -> str:
        return self._names.get(self.value, str(self.value))
