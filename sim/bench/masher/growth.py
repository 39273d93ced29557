"""Whether the live heap grows while one program runs."""

from collections import defaultdict

_READINGS = 3
ROUNDS = _READINGS * 2 + 1  # of the same presses; the first may load modules


class Growth:
    """Only readings on the same screen, with the same modules loaded, are compared.

    The growth is the least of the last three readings, less the least of the first three: a stale
    pointer can add to any one.
    """

    def __init__(self) -> None:
        self._readings: dict[frozenset[str], list[int]] = defaultdict(list)

    def after(self, loaded: set[str], live_bytes: int) -> int | None:
        """In bytes, or None while there are too few readings to tell."""
        readings = self._readings[frozenset(loaded)]
        readings.append(live_bytes)
        if len(readings) < _READINGS * 2:
            return None
        return min(readings[-_READINGS:]) - min(readings[:_READINGS])
