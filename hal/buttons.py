"""The buttons, as one mask a frame."""

from __future__ import annotations

import keypad

from core.buttons import SELECT
from hal.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCAN_SECONDS = 0.002
_DEBOUNCE_SCANS = 2
_UNDEBOUNCED_SCAN_SECONDS = 0.005  # longer than a contact bounces


def _scanner(entry: dict[str, Any], **timing: Any) -> Any:
    if "key_pins" in entry:
        pins = [pin(name) for name in entry["key_pins"]]
        return keypad.Keys(pins, value_when_pressed=False, pull=True, **timing)
    clock, data, latch = [pin(name) for name in entry["shift_pins"]]
    count = len(entry["keys"])
    return keypad.ShiftRegisterKeys(
        clock=clock, data=data, latch=latch, key_count=count, value_when_pressed=True, **timing
    )


class Buttons:
    def __init__(self, entry: dict[str, Any]) -> None:
        try:
            self._keys = _scanner(entry, interval=_SCAN_SECONDS, debounce_threshold=_DEBOUNCE_SCANS)
        except TypeError:  # CircuitPython 9.0 cannot debounce
            self._keys = _scanner(entry, interval=_UNDEBOUNCED_SCAN_SECONDS)
        self._events = self._keys.events
        self._bits = entry["keys"]
        self._event = keypad.Event()
        self._event_waits = False
        self._held = self._ignored = 0
        self._stick = None
        if "stick" in entry:
            from hal.stick import Stick

            self._stick = Stick(*entry["stick"])
        self.chord = None  # what makes Select of A and B, on a board with no such button
        if SELECT not in self._bits:
            from hal.chord import Chord

            self.chord = Chord()

    def ignore_held(self) -> None:
        """Forget the presses so far. A button that is down now counts from its next press."""
        held = self.poll()
        while self._event_waits:
            held = self.poll()
        self._ignored |= held

    def poll(self) -> int:
        """The buttons held for this frame.

        A button changes at most once a frame; its next change waits. So a tap that begins and
        ends between two polls is held for one frame, and two such taps count twice.
        """
        events = self._events
        if events.overflowed:  # a release may be lost: start afresh, or the key would stick
            events.clear()
            self._keys.reset()
            self._held = 0
            self._event_waits = False
        event = self._event
        changed = 0
        while self._event_waits or events.get_into(event):
            bit = self._bits[event.key_number]
            self._event_waits = changed & bit != 0
            if self._event_waits:
                break
            changed |= bit
            self._held = self._held | bit if event.pressed else self._held & ~bit
        held = self._held | self._stick.poll() if self._stick else self._held
        self._ignored &= held
        return held & ~self._ignored
