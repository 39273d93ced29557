"""Laying pieces with the d-pad: take, turn, flip, move, put, pick up again, undo and redo."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.tiling.hand import Hand
from ui import colors, sounds
from ui.screen import Screen
from ui.tiling.tiles import BLOCKED, HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.position import Position
    from ui.tiling.board_view import BoardView
    from ui.tiling.tray import Tray

_REPEAT = b"\x0d\x04"  # frames: the delay and the period
_PUT_BACK_FRAMES = 24


class Placing(Screen):
    """The cursor is `in_tray`, at `slot`; or else it is the hand, empty or not."""

    view: BoardView
    tray: Tray
    note = ""  # for the footer, until the next press

    def begin(self, position: Position) -> None:
        self.position = position
        self.puzzle = position.puzzle
        self.hand = Hand(self.puzzle)
        self.in_tray = True
        self.slot = self._b_frames = 0
        self._lifted = False  # whether the piece in hand came from the board, in the last step
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._vertical = AutoShift(UP, DOWN, _REPEAT)

    def changed(self) -> None:
        """Called when pieces have been laid or lifted."""

    def ask_hint(self) -> None:
        """Called when the tray's last slot is chosen."""

    def undo_restart(self) -> bool:
        """Called when there is no step to undo. Whether there was something before them."""
        return False

    def keys(self) -> str:
        if self.hand.kind >= 0:
            return "{A} put  {B} turn  " + ("{Select} flip" if self.puzzle.flips else "")
        is_hint = self.in_tray and self.slot == len(self.puzzle.kinds)
        return "{A} %s  {B} undo  {Select} redo" % ("hint" if is_hint else "take")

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

    def cannot_flip(self) -> None:
        self.refuse("These pieces do not flip")

    def show(self, sound: tuple[int, bytes] | None = None) -> None:
        """Draw the cursor, or the piece in hand."""
        hand = self.hand
        if self.in_tray:
            self.view.unhover()
        elif hand.kind < 0:
            self.view.point(hand.x, hand.y)
        else:
            move = hand.move()
            pen = self.view.shade_of(move if move >= 0 else hand.kind << 13)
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
        self._lifted = False

    def change(self, moves: list[int], joins: bool = False) -> None:
        self.position.change(moves, joins)
        self._draw_change(moves)

    def _draw_change(self, moves: list[int]) -> None:
        self.view.unhover()
        for move in moves:
            self.view.mark(move, -1)
        for move in moves:
            if move in self.position.placed:
                self.view.mark(move, 0)
            self.tray.draw_slot(move >> 13)
        self.changed()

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

    def choose(self) -> None:
        position = self.position
        slot = self.slot
        move = -1 if self.in_tray else position.at(self.hand.x, self.hand.y)
        if move >= 0:
            self._lift(move)
        elif not self.in_tray and len(position.left) > 1:
            self.in_tray = True
            self.note = "Choose a piece for that spot"
            self.show(sounds.CURSOR)
        elif self.in_tray and slot == len(position.left):
            self.ask_hint()
        else:
            slot %= len(position.left)
            if position.left[slot]:
                self.take(slot, self.tray.turns[slot])
                self.show(sounds.CONFIRM)
            else:
                self._lift([move for move in position.placed if move >> 13 == slot][-1])

    def take(self, kind: int, turn: int) -> None:
        self.in_tray = False
        self.hand.take(kind, turn)
        if self.hand.move() < 0:  # it hangs over the board
            self.hand.rotate()
        self.hand.find_room(self.position.free)

    def _lift(self, move: int) -> None:
        self.change([move])
        self.in_tray = False
        self._lifted = True
        self.hand.take(move >> 13, move >> 10 & 7)
        self.hand.go(move & 31, move >> 5 & 31)
        self.show(sounds.CONFIRM)

    def put(self) -> None:
        hand = self.hand
        kind, turn, move = hand.kind, hand.turn, hand.move()
        left = self.position.left
        if move in self.puzzle.banned:
            self.refuse("Too easy: not along the edge!")
        elif not self.position.can_lay(move):
            reason = "One dot each." if self.puzzle.dots else "No room."
            self.refuse(reason + " Hold {B}: put back")
        else:
            self.change([move], self._lifted)
            later = [n % len(left) for n in range(kind, kind + len(left)) if left[n % len(left)]]
            self.to_tray(later[0] if later else kind)
            if later and len(left) == 1 and not self.position.is_solved():
                self.take(kind, turn)  # there is nothing to choose
            self.show(sounds.LOCK)

    def rewind(self, forwards: bool) -> None:
        moves = self.position.rewind(forwards)
        if moves:
            self._draw_change(moves)
            self.show(sounds.CONFIRM if forwards else sounds.BACK)
        elif forwards or not self.undo_restart():
            self.refuse("Nothing to redo" if forwards else "Nothing to undo")

    def refuse(self, reason: str) -> None:
        self.note = reason
        self.app.speaker.play(sounds.RUMBLE)
