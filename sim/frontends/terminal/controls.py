"""Keys as the board's buttons, with or without word of their release.

Most terminals send only a stream of characters: one for a press and, after a pause, one for each
auto-repeat. Whether a key is held has to be read from their timing. Times are in milliseconds.
"""

from collections import deque
from enum import Enum, auto

_LEAST_REPEAT_DELAY, _MOST_REPEAT_DELAY = 150, 1100  # before a keyboard's first repeat
_SLOWEST_REPEAT = 100  # between the later ones
_FASTER_THAN_FINGERS = 55
_HOLD_AFTER_REPEAT = 110
_SILENCE = 300  # after which a key whose repeats are ignored counts as released
_MOST_WAITING = 32


class Repeat(Enum):
    """What a held key does."""

    TAPS = auto()  # each repeat is a press
    HOLDS = auto()  # the button stays down
    LITTLE = auto()  # no press waits, so the first repeat counts as one
    NOTHING = auto()  # a second press waits a moment, to see whether it was the first repeat
    NEVER = auto()  # the same, and strokes that a slow link delivers together count as one


_QUICK_PRESSES = {Repeat.LITTLE: 2, Repeat.NOTHING: 3, Repeat.NEVER: 0}  # more are repeats


class Controls:
    """Tell it of each key, then ask once a frame for the buttons `held`."""

    def __init__(self) -> None:
        self.release_all()

    def release_all(self) -> None:
        self._down: dict[str, str] = {}  # key: button, where releases are reported
        self._taps: deque[tuple[str, int]] = deque()  # a button and its frames
        self._tap, self._tap_frames = "", 0
        self._last, self._last_ms = "", 0
        self._quick = 0  # how many strokes in a row came faster than fingers
        self._is_repeating = self._is_in_doubt = self._holds = False

    def press(self, key: str, button: str) -> None:
        """Of a key whose release will be reported."""
        self._down[key] = button
        self.tap(button)  # it may be released within the frame

    def release(self, key: str) -> None:
        self._down.pop(key, None)

    def tap(self, button: str, frames: int = 1) -> None:
        if len(self._taps) < _MOST_WAITING:
            self._taps.append((button, frames))

    def stroke(self, button: str, repeat: Repeat, now: int) -> None:
        """A press or a repeat; the terminal does not say which."""
        gap = now - self._last_ms if button == self._last else _MOST_REPEAT_DELAY
        if button != self._last:
            self._settle_doubt()
        is_quick = gap < _FASTER_THAN_FINGERS
        self._quick = self._quick + 1 if is_quick else 0
        self._is_repeating &= gap < _SILENCE
        if repeat is Repeat.LITTLE and is_quick and gap:
            self._is_repeating = True
        was_holding = self._holds
        self._last, self._last_ms, self._holds = button, now, False
        if repeat is Repeat.TAPS:
            # Strokes that a slow link delivers together all count; repeats must not pile up.
            if not (is_quick and gap and len(self._taps) > 1):
                self.tap(button)
        elif repeat is Repeat.HOLDS:
            self._holds = self._is_repeating = gap <= _SLOWEST_REPEAT and (gap > 0 or was_holding)
            if not self._holds:
                self.tap(button)
        elif self._is_repeating or self._is_in_doubt or self._quick > _QUICK_PRESSES[repeat]:
            self._is_repeating, self._is_in_doubt = True, False
        elif repeat is not Repeat.LITTLE and _LEAST_REPEAT_DELAY <= gap < _MOST_REPEAT_DELAY:
            self._is_in_doubt = True
        else:
            self.tap(button)

    def held(self, now: int) -> set[str]:
        silence = now - self._last_ms
        if silence > _SLOWEST_REPEAT:
            self._settle_doubt()
        if self._tap_frames:
            self._tap_frames -= 1
        if not self._tap_frames:
            # A button must be up for a frame before it can go down again.
            is_due = self._taps and self._taps[0][0] != self._tap
            self._tap, self._tap_frames = self._taps.popleft() if is_due else ("", 0)
        waiting = {button for button, _ in self._taps}
        buttons = {self._tap, *(set(self._down.values()) - waiting)}
        if self._holds and silence < _HOLD_AFTER_REPEAT:
            buttons.add(self._last)
        return buttons - {""}

    def _settle_doubt(self) -> None:
        """No repeat followed, so it was a press."""
        if self._is_in_doubt:
            self._is_in_doubt = False
            self.tap(self._last)
