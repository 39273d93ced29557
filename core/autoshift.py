"""Repeating a held direction, counted in frames."""

from __future__ import annotations

ALL_THE_WAY = 30  # steps: more than any well is wide


class AutoShift:
    """One axis of the d-pad: a step on the press, one after a delay, then one every period.

    `timing` starts with the delay and the period, which may change at any time. Either is
    instant at 0.
    """

    def __init__(self, back: int, forward: int, timing: bytes | bytearray) -> None:
        self._back = back
        self._forward = forward
        self._timing = timing
        self.active = 0
        self.wait = 0

    def step(self, held: int, pressed: int) -> int:
        """Advance one frame and return the steps to take. Of two directions, the later one wins."""
        steps = 1
        if pressed & (self._back | self._forward):
            self.active = pressed & self._forward or self._back
            self.wait = self._timing[0] or self._timing[1]
            if not self.wait:
                steps = ALL_THE_WAY
        elif held & self.active:
            self.wait -= 1
            if self.wait > 0:
                return 0
            self.wait = self._timing[1]
            if not self.wait:
                steps = ALL_THE_WAY
        else:
            if self.active:
                # The other direction takes over after a full delay, so a tap back can be used.
                self.active = held & (self._back | self._forward)
                self.wait = self._timing[0]
            return 0
        return steps if self.active == self._forward else -steps
