"""Repeating a held direction, counted in frames."""

from __future__ import annotations


class AutoShift:
    """One axis of the d-pad: a step on the press, one after `delay`, then one every `period`."""

    def __init__(self, back: int, forward: int, delay: int, period: int) -> None:
        self._back = back
        self._forward = forward
        self._delay = delay
        self._period = period
        self._active = 0
        self._wait = 0

    def step(self, held: int, pressed: int) -> int:
        """Advance one frame and return -1, 0 or 1. Of two held directions, the later one wins."""
        if pressed & self._forward:
            self._active = self._forward
            self._wait = self._delay
        elif pressed & self._back:
            self._active = self._back
            self._wait = self._delay
        elif held & self._active:
            self._wait -= 1
            if self._wait > 0:
                return 0
            self._wait = self._period
        else:
            if self._active:
                # The other direction takes over after a full delay, so a tap back can be used.
                self._active = held & (self._back | self._forward)
                self._wait = self._delay
            return 0
        return 1 if self._active == self._forward else -1
