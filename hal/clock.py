"""Sixty frames a second, from a millisecond counter that wraps."""

from __future__ import annotations

import time

from supervisor import ticks_ms

_PERIOD = 1 << 29
_FRAME_MS = (17, 17, 16)
_LONGEST_MS = 34  # a frame, plus the most that a late one may be made up by
_SECONDS = tuple([ms / 1000 for ms in range(18)])  # made once: floats allocate on some ports


def ticks_between(earlier: int, later: int) -> int:
    """Milliseconds from one tick count to another, negative if `later` came first."""
    return (later - earlier + (_PERIOD >> 1) & _PERIOD - 1) - (_PERIOD >> 1)


class FrameClock:
    """`work_ms` is how long the last frame kept the processor awake."""

    def __init__(self) -> None:
        self.work_ms = 0
        self._woke = self._due = ticks_ms()
        self._phase = 0

    def wait(self) -> None:
        """Sleep until the next frame. After a stall the game goes on; it does not catch up."""
        now = ticks_ms()
        self.work_ms = now - self._woke & _PERIOD - 1
        used = ticks_between(self._due, now)
        self._phase = phase = (self._phase + 1) % 3
        left = _FRAME_MS[phase] - (0 if used > _LONGEST_MS else used)
        self._due = now + left & _PERIOD - 1
        time.sleep(_SECONDS[0 if left < 0 else 17 if left > 17 else left])
        self._woke = ticks_ms()
