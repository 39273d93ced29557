"""An analog stick that acts as a d-pad."""

from __future__ import annotations

import analogio
import board

from core.buttons import DOWN, LEFT, RIGHT, UP

_CENTRE = 32768
_ENGAGE = 15000  # the dead zone
_RELEASE = 10000  # nearer the centre, so that a trembling thumb does not chatter


class Stick:
    def __init__(self, x_pin: str, y_pin: str) -> None:
        self._x = analogio.AnalogIn(getattr(board, x_pin))
        self._y = analogio.AnalogIn(getattr(board, y_pin))
        self._held = 0

    def poll(self) -> int:
        x = self._x.value - _CENTRE
        y = self._y.value - _CENTRE
        across = self._axis(x, LEFT if x < 0 else RIGHT)
        along = self._axis(y, UP if y < 0 else DOWN)
        if along == UP and not self._held & UP and -y < 2 * abs(x):
            along = 0  # Up cannot be taken back, so it has to be meant
        self._held = across | along
        return self._held

    def _axis(self, offset: int, button: int) -> int:
        return button if abs(offset) > (_RELEASE if self._held & button else _ENGAGE) else 0
