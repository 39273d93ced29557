"""The piece above the well, and the buttons that steer it."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import LEFT, RIGHT, UP, B
from core.paper.well import turn_of, x_of
from core.tiling.kinds import form_height, form_width
from ui.kit import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.paper.well import Well
    from hal.speaker import Effect

HEADROOM = 4  # rows above a well
LYING = b"\0\0\0\3\0\1\0"  # each kind's turn as it waits and appears

_REPEAT = b"\x0d\x05"  # frames: the delay and the period


class Hand:
    def __init__(self, well: Well, kind: int) -> None:
        self.well = well
        self.kind = kind
        self.turn = LYING[kind]
        self._middle = well.width  # in half cells, so that turning never makes it wander
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)

    def form(self) -> bytes:
        return self.well.forms[self.kind][self.turn]

    def move(self) -> int:
        width = form_width(self.form())
        x = max(0, min((self._middle - width) // 2, self.well.width - width))
        return self.well.move(self.kind, self.turn, x)

    def cells(self) -> list[tuple[int, int]]:
        x = x_of(self.move())
        top = self.well.height + (form_height(self.form()) + 3) // 2
        return [(x + (cell & 15), top - (cell >> 4)) for cell in self.form()]

    def aim(self, turn: int, x: int) -> None:
        self.turn = turn
        self._middle = x * 2 + form_width(self.form())

    def rotate(self) -> None:
        """Clockwise, which the mirrored turns count backwards."""
        self.turn = self.turn & 4 | self.turn + (3 if self.turn & 4 else 1) & 3

    def steer(self, held: int, pressed: int) -> Effect | None:
        """One frame of the buttons. Returns the sound of what changed, if anything did."""
        step = self._sideways.step(held, pressed)
        if pressed & B:
            self.rotate()
            return sounds.TURN
        if pressed & UP and self.well.flips:
            self.turn ^= 4
            return sounds.HOLD
        if step:
            x = x_of(self.move()) + step
            if 0 <= x <= self.well.width - form_width(self.form()):
                self.aim(self.turn, x)
                return sounds.SHIFT
        return None

    def approach(self, move: int) -> bool:
        """One step of the way to that move. False once it is there."""
        now = self.move()
        if turn_of(now) == turn_of(move):
            self.aim(self.turn, x_of(now) + (now < move) - (now > move))
        elif (self.turn ^ turn_of(move)) & 4:
            self.turn ^= 4
        else:
            self.rotate()
        return now != move
