"""The frame meter: mean and longest frame in milliseconds, and free memory."""

from __future__ import annotations

from hal import system
from ui.kit import colors
from ui.kit.readout import LENGTH, Readout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.canvas import Canvas

_FRAMES = 60  # the clock counts whole milliseconds; a second's mean recovers the tenths
_JUST_DRAWN = -2


class Meter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._total = self._longest = 0
        self.draw()

    def draw(self) -> None:
        """Paint it anew in the bottom right corner, and start a fresh count."""
        canvas = self._canvas
        line = canvas.font.capital + 1
        x = canvas.width - canvas.font.pitch * LENGTH
        y = canvas.height - line * 2
        canvas.footer_width = x - 1
        canvas.fill(x - 1, y - 1, canvas.width - x + 1, line * 2 + 1, colors.BLACK)
        self._times = Readout(canvas, (x, y), colors.PIECES["S"], " -.-/ -")
        self._memory = Readout(canvas, (x, y + line), colors.PIECES["S"], "  -- KB")
        self._frames = _JUST_DRAWN

    def update(self, work_ms: int) -> None:
        if self._frames == _JUST_DRAWN:
            system.collect_garbage()  # the screen's leftovers are not memory in use
            self._restart()
            return
        self._frames += 1
        if self._frames:
            self._total += work_ms
            self._longest = max(self._longest, work_ms)
        if self._frames == _FRAMES:
            tenths = self._total * 10 // _FRAMES
            self._times.number(tenths // 10, 0, 2)
            self._times.number(tenths % 10, 3, 4)
            self._times.number(self._longest, 5, 7)
            self._restart()
        elif not self._times.update(1):  # a character a frame, to disturb little
            self._memory.update(1)

    def _restart(self) -> None:
        free = system.free_memory()
        if free:  # the simulator has no heap to report
            self._memory.number(free >> 10, 0, 4)
        self._frames = -1  # this frame walked the whole heap, and is left out
        self._total = self._longest = 0
