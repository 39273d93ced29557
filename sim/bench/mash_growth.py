"""Whether the live heap at the home menu grows while the power stays on."""

from collections import defaultdict

_READINGS = 3


class Growth:
    """Which modules are loaded depends on the last game, so only like is compared with like.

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
