"""Records a game's buttons in a fixed buffer. The format is in docs/saves.md."""

from __future__ import annotations

from core.handling import HANDLING_SIZE

ESCAPE = 6  # the place of Start, which no game sees
WHOLE_HANDLING = 128  # added to the wait before a handling of more than `FIRST_SIZE` bytes
_LONGEST_WAIT = 31 * 32
_MOST_A_FRAME = 3 + HANDLING_SIZE  # bytes


class Tape:
    """`data[:length]` holds `frames` frames of the game that `recipe` and `start` describe.

    `start` is the snapshot that a continued game began from. Once `full`, no more is recorded.
    """

    def __init__(self, data: bytearray, recipe: dict[str, str], start: bytes) -> None:
        self.data = data
        self.recipe = recipe
        self.start = start
        self.length = self.frames = self._held = self._waited = 0
        self.full = False

    def add(self, buttons: int) -> None:
        """One frame. Allocates nothing."""
        changed = buttons ^ self._held
        if (changed or self._waited == _LONGEST_WAIT) and self._catch_up():
            self._held = buttons
            for place in range(8):
                if changed >> place & 1:
                    self._put(self._waited << 3 | place)
                    self._waited = 0
        if not self.full:
            self._waited += 1
            self.frames += 1

    def note_handling(self, handling: bytearray) -> None:
        """The handling from the next frame on."""
        if self._catch_up():
            self._put(ESCAPE)
            self._put(self._waited | WHOLE_HANDLING)
            self._waited = 0
            for value in handling:
                self._put(value)

    def _catch_up(self) -> bool:
        if self.length + _MOST_A_FRAME > len(self.data):
            self.full = True
        elif self._waited >> 5:
            self._put(self._waited >> 5 << 3 | ESCAPE)
            self._waited &= 31
        return not self.full

    def _put(self, byte: int) -> None:
        self.data[self.length] = byte
        self.length += 1
