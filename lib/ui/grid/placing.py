"""Laying pieces with the d-pad: take, turn, flip, move and put."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.tiling.hand import Hand
from core.tiling.moves import kind_of, pack, turn_of, x_of, y_of
from ui.grid.shades import BLOCKED, HELD
from ui.kit import colors, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.grid.board_view import BoardView
    from ui.grid.tray import Supply, Tray
    from ui.kit.app import App

_REPEAT = b"\x0d\x04"  # frames: the delay and the period
_PUT_BACK_FRAMES = 24


class Placing:
    """The cursor is `in_tray`, at `slot`; or else it is the hand, empty or not."""

    view: BoardView
    tray: Tray
    note = ""  # for the footer, until the next press

    def __init__(self, app: App, position: Supply, ask_hint: Callable[[], None]) -> None:
        """The tray's last slot calls `ask_hint`."""
        self.app = app
        self.ask_hint = ask_hint
        self.position = position
        self.puzzle = position.puzzle
        self.hand = Hand(self.puzzle)
        self.in_tray = True
        self.slot = self._b_frames = 0
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._vertical = AutoShift(UP, DOWN, _REPEAT)

    if TYPE_CHECKING:  # what differs between a puzzle and a table game

        def keys(self) -> str:
            """For the footer."""

        def choose(self) -> None:
            """A, with an empty hand."""

        def put(self) -> None:
            """A, with a piece in hand."""

        def rewind(self, forwards: bool) -> None:
            """B or Select, with an empty hand."""

        def cannot_flip(self) -> None:
            """Select, with a piece that does not flip."""

    def control(self, held: int, pressed: int) -> bool:
        """One frame of the buttons. False if it had nothing to do."""
        hand = self.hand
        right = self._sideways.step(held, pressed)
        down = self._vertical.step(held, pressed)
        self._b_frames = self._b_frames + 1 if held & B and self._b_frames else 0
        if pressed:
            self.note = ""
        if pressed & A:
            self.put() if hand.kind >= 0 else self.choose()
        elif pressed & (B | SELECT) and hand.kind < 0:
            self.rewind(not pressed & B)
        elif pressed & B:
            self.turn()
        elif pressed & SELECT and self.puzzle.flips:
            hand.take(hand.kind, hand.turn ^ 4)
            self.show(sounds.HOLD)
        elif pressed & SELECT:
            self.cannot_flip()
        elif self._b_frames == _PUT_BACK_FRAMES and hand.kind >= 0:
            self.to_tray(hand.kind)
            self.show(sounds.BACK)
        elif right or down:
            self._steer(right, down, pressed)
        else:
            return False
        return True

    def turn(self) -> None:
        self._b_frames = 1
        self.hand.rotate()
        self.show(sounds.TURN)

    def show(self, sound: tuple[int, bytes] | None = None) -> None:
        """Draw the cursor, or the piece in hand."""
        hand = self.hand
        if self.in_tray:
            self.view.unhover()
        elif hand.kind < 0:
            self.view.point(hand.x, hand.y)
        else:
            move = hand.move()
            pen = self.view.shade_of(move if move >= 0 else pack(hand.kind))
            pen += HELD if self.position.can_lay(move) else BLOCKED
            self.view.hover(hand.form, hand.x, hand.y, pen, self.position.free)
        ink = colors.EDGE if self.slot == hand.kind else colors.BLACK
        self.tray.frame(self.slot, colors.WHITE if self.in_tray else ink)
        if sound:
            self.app.speaker.play(sound)

    def to_tray(self, slot: int) -> None:
        self.tray.frame(self.slot, colors.BLACK)
        self.hand.take(-1, 0)
        self.in_tray = True
        self.slot = slot

    def hold(self, move: int) -> None:
        """Take its piece in hand, where it would lie."""
        self.in_tray = False
        self.hand.take(kind_of(move), turn_of(move))
        self.hand.go(x_of(move), y_of(move))

    def _steer(self, right: int, down: int, pressed: int) -> None:
        hand = self.hand
        tray = self.tray
        towards_tray = down if tray.is_below else right
        if not self.in_tray:
            if hand.go(hand.x + right, hand.y + down):
                self.show(sounds.SHIFT)
            elif hand.kind < 0 and towards_tray > 0 and pressed:
                self.in_tray = True
                self.show(sounds.CURSOR)
            return
        is_at_edge = self.slot < tray.columns if tray.is_below else self.slot % tray.columns == 0
        if towards_tray < 0 and is_at_edge:
            self.in_tray = False
        elif down:
            lines = (tray.slots - 1) // tray.columns + 1
            self.to_tray(
                min((self.slot + down * tray.columns) % (lines * tray.columns), tray.slots - 1)
            )
        else:
            self.to_tray((self.slot + right) % tray.slots)
        self.show(sounds.CURSOR)

    def take(self, kind: int, turn: int) -> None:
        self.in_tray = False
        self.hand.take(kind, turn)
        if self.hand.move() < 0:  # it hangs over the board
            self.hand.rotate()
        self.hand.find_room(self.position.free)

    def refuse(self, reason: str) -> None:
        self.note = reason
        self.app.speaker.play(sounds.RUMBLE)
