"""What a frame did, one bit each: all that a screen needs to draw it and make its sounds."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.pieces import Form

SHIFTED = 1
TURNED = 2
FELL = 4
HARD_DROPPED = 8
LOCKED = 16
ENTERED = 32
HELD = 64
LEVELLED_UP = 128
ENDED = 256
RESTACKED = 512  # the stack changed by other means than a lock
UNDONE = 1024
PRAISED = 2048  # a trainer's task was done

REDRAW_FRAMES = 12  # that the player gets to see such a change before the next piece


class Lock:
    """The piece that locked last, and what it did. Bit n of `cleared` is the old row y + n."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self.kind = self.x = self.y = self.cleared = self.lines = self.spin = 0
        self.emptied = False
