"""A and B together, as the Select that a three-button board lacks."""

from __future__ import annotations

from core.buttons import SELECT, A, B

_BOTH = A | B
_PATIENCE = 12  # frames that a lone A or B, while it is down, waits for the other


class Chord:
    def __init__(self) -> None:
        self._last = self._waiting = self._waited = 0
        self._is_select = False

    def apply(self, held: int, hurried: bool) -> int:
        """Unless `hurried`, a lone press is held back for a moment, since it cannot be undone."""
        pair = held & _BOTH
        others = held & ~_BOTH
        pressed = held & ~self._last
        self._last = held
        if pair == _BOTH:
            self._is_select = True
            self._waiting = 0
            return others | SELECT
        if self._is_select:  # the one released last is no press
            self._is_select = pair != 0
            return others
        waiting = self._waiting
        if waiting:
            self._waited += 1
            if pair == waiting and not pressed and self._waited < _PATIENCE:
                return others
            self._waiting = 0
            self._last ^= pressed  # these count a frame later, so that the order is kept
            return others & ~pressed | waiting
        if pressed & _BOTH and not hurried:
            self._waiting = pair
            self._waited = 0
            return others
        return held
