"""`keypad`: scanning at an interval, debouncing, and a queue that can overflow."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from .pins import Pin, Wiring


@dataclass
class Event:
    key_number: int = 0
    pressed: bool = True


class EventQueue:
    def __init__(self, capacity: int) -> None:
        self._events: deque[Event] = deque()
        self._capacity = capacity
        self.overflowed = False

    def record(self, event: Event) -> None:
        if len(self._events) < self._capacity:
            self._events.append(event)
        else:
            self.overflowed = True  # it is the new event that is lost

    def get_into(self, event: Event) -> bool:
        if not self._events:
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False


class Scanner:
    def __init__(
        self,
        keys: list[Callable[[], bool]],
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        self._keys = keys
        self._interval_ms = max(1, round(interval * 1000))
        self._threshold = debounce_threshold
        self._since_scan = 0
        self.events = EventQueue(max_events)
        self.reset()
        self.settle()  # a board takes longer than that to reach its first frame

    def reset(self) -> None:
        self._counters = [-self._threshold] * len(self._keys)
        self._scan()

    def advance(self, ms: int) -> None:
        scans, self._since_scan = divmod(self._since_scan + ms, self._interval_ms)
        for _ in range(min(scans, self._threshold)):  # further scans would find nothing new
            self._scan()

    def settle(self) -> None:
        self.advance(self._interval_ms * self._threshold)

    def _scan(self) -> None:
        for number, is_pressed in enumerate(self._keys):
            step = 1 if is_pressed() else -1
            if self._counters[number] != step * self._threshold:
                self._counters[number] += step
                if self._counters[number] == 0:
                    self._counters[number] = step * self._threshold
                    self.events.record(Event(number, step > 0))


class Keypad:
    """Stands as the `keypad` module. A wrong polarity reads as every key held, as it would."""

    Event = Event

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self.scanners: list[Scanner] = []

    def Keys(
        self, pins: Sequence[Pin], *, value_when_pressed: bool, pull: bool = True, **timing: Any
    ) -> Scanner:
        if not pull:
            raise ValueError("these buttons have no pull-up resistors of their own")
        buttons = [self._wiring.board.key_pins[pin.claim()] for pin in pins]
        return self._scanner(buttons, not value_when_pressed, timing)

    def ShiftRegisterKeys(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        **timing: Any,
    ) -> Scanner:
        board = self._wiring.board
        if (clock.claim(), data.claim(), latch.claim()) != board.shift_pins:
            raise ValueError("no shift register is wired that way")
        return self._scanner(board.shift_keys[:key_count], value_when_pressed, timing)

    def _scanner(self, buttons: Sequence[str], when_closed: bool, timing: Any) -> Scanner:
        def reads_pressed(button: str) -> bool:
            return self._wiring.is_closed(button) == when_closed

        self.scanners.append(Scanner([partial(reads_pressed, b) for b in buttons], **timing))
        return self.scanners[-1]
