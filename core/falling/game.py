"""The engine. A seed and each frame's buttons decide the whole game; a step allocates nothing."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.falling import events
from core.falling.gravity import FRAME
from core.falling.randomisers import Queue
from core.falling.well import EMPTY, FIRST_PIECE, GARBAGE, HIDDEN, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.falling.pieces import Form
    from core.falling.rules import Rules

NO_PIECE = -1
_NO_KICK = -1


class Lock:
    """The piece that locked last, and what it did. Bit n of `cleared` is the old row y + n."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self.kind = self.x = self.y = self.cleared = self.lines = self.spin = 0
        self.emptied = False


class Game:
    """The falling piece is `kind` (a place in the piece set) in `form`, its top left at (x, y).

    `queue` and `stack` set up a position: the letters of the first pieces, and the bottom rows.
    """

    def __init__(self, rules: Rules, seed: int, queue: str = "", stack: Sequence[str] = ()) -> None:
        self.rules = rules
        self.well = Well(rules.width, rules.height)
        self.score = rules.scoring(rules.start_level)
        first = [rules.letters.index(letter) for letter in queue]
        self.queue = Queue(rules.randomiser(len(rules.pieces), seed), rules.previews, first)
        self.kind = self.held_kind = NO_PIECE
        self.form = rules.pieces[0].forms[0]
        self.turn = self.x = self.y = self.landing = 0
        self.last_lock = Lock(self.form)
        self.can_hold = True
        self.over = self.won = False
        self.frames = self.pieces = self.buttons = self.events = 0
        self._auto_shift = AutoShift(LEFT, RIGHT, rules.shift_delay, rules.shift_period)
        self._fallen = self._lowest = self._rested = self._resets = 0
        self._delay = self._early_presses = self._hard_drop_frame = 0
        self._kick = _NO_KICK
        self._set_speed()
        for y, row in enumerate(stack, self.well.floor - len(stack)):
            for x, mark in enumerate(row):
                if mark != ".":
                    kind = rules.letters.find(mark)
                    self.well.fill(x, y, GARBAGE if kind < 0 else FIRST_PIECE + kind)
        self._enter(self.queue.take(), 0)

    def step(self, buttons: int) -> int:
        """Advance one frame with these buttons held, and return its `events`."""
        if self.over:
            return 0
        pressed = buttons & ~self.buttons
        self.buttons = buttons
        self.events = 0
        self.frames += 1
        direction = self._auto_shift.step(buttons, pressed)
        if self.kind == NO_PIECE:
            self._wait_for_entry(buttons, pressed)
            return self.events
        if pressed:
            if pressed & SELECT and self.can_hold:
                self._hold(self.kind, 0)
                if self.over:
                    return self.events
            if pressed & A:
                self._turn(1)
            if pressed & B:
                self._turn(-1)
        if direction and not self.well.collides(self.form.masks, self.x + direction, self.y):
            self._move(self.x + direction, self.y, _NO_KICK)
            self.events |= events.SHIFTED
        if pressed & UP and self._may_hard_drop():
            self._fall(self.landing - self.y, self.score.hard_drop_points)
            self.events |= events.HARD_DROPPED
            self._lock()
            return self.events
        if self.y < self.landing:
            self._apply_gravity(buttons & DOWN, pressed & DOWN)
        if self.y == self.landing:
            self._rested += 1
            if self._rested > self.rules.lock_delay:
                self._lock()
        return self.events

    def picture(self) -> list[str]:
        """The visible rows of locked cells, top first, in the letters that `stack` takes."""
        marks = {EMPTY: ".", GARBAGE: "#"}
        for color, letter in enumerate(self.rules.letters, FIRST_PIECE):
            marks[color] = letter
        return ["".join([marks[color] for color in row]) for row in self.well.colors[HIDDEN:]]

    def _may_hard_drop(self) -> bool:
        is_roll = self.rules.diagonal_filter and self.buttons & (LEFT | RIGHT)
        return not is_roll and self.frames > self._hard_drop_frame

    def _wait_for_entry(self, buttons: int, pressed: int) -> None:
        # A turn or hold pressed during the delay counts if it is still down at entry.
        self._early_presses = (self._early_presses | pressed) & buttons
        self._delay -= 1
        if self._delay > 0:
            return
        early = self._early_presses
        self._early_presses = 0
        turn = 1 if early & A else 3 if early & B else 0
        if early & SELECT:
            self._hold(self.queue.take(), turn)
        else:
            self._enter(self.queue.take(), turn)

    def _hold(self, kind: int, turn: int) -> None:
        swapped = self.queue.take() if self.held_kind == NO_PIECE else self.held_kind
        self.held_kind = kind
        self.can_hold = False
        self.events |= events.HELD
        self._enter(swapped, turn)

    def _enter(self, kind: int, turn: int) -> None:
        well = self.well
        forms = self.rules.pieces[kind].forms
        form = forms[0]
        x = (well.width - form.width) // 2
        y = HIDDEN - form.height
        if turn:
            turned = forms[turn]
            turned_x = x - form.left + turned.left
            turned_y = y - form.top + turned.top
            if well.collides(turned.masks, turned_x, turned_y):
                turn = 0
            else:
                form = turned
                x = turned_x
                y = turned_y
        if well.collides(form.masks, x, y):
            self._end(False)
            return
        self.kind = kind
        self.turn = turn
        self.form = form
        self.x = x
        self.landing = well.landing(form, x, y)
        self.y = min(y + 1, self.landing)
        self._lowest = self.y + form.height
        self._fallen = self._rested = self._resets = 0
        self._kick = _NO_KICK
        self.events |= events.ENTERED

    def _turn(self, direction: int) -> None:
        piece = self.rules.pieces[self.kind]
        turn = self.turn + direction & 3
        form = piece.forms[turn]
        x = self.x - self.form.left + form.left
        y = self.y - self.form.top + form.top
        kick = 0
        for dx, dy in piece.kicks[self.turn if direction > 0 else turn]:
            if not self.well.collides(form.masks, x + dx * direction, y + dy * direction):
                self.turn = turn
                self.form = form
                self._move(x + dx * direction, y + dy * direction, kick)
                self.events |= events.TURNED
                return
            kick += 1  # noqa: SIM113 - enumerate() would allocate

    def _move(self, x: int, y: int, kick: int) -> None:
        self.x = x
        self.y = y
        self._kick = kick
        self.landing = self.well.landing(self.form, x, y)
        if self._rested and self._resets < self.rules.lock_resets:
            self._resets += 1
            self._rested = 0
        self._note_depth()

    def _note_depth(self) -> None:
        bottom = self.y + self.form.height
        if bottom > self._lowest:
            self._lowest = bottom
            self._rested = self._resets = 0

    def _apply_gravity(self, soft_drop: int, just_pressed: int) -> None:
        row_time = self._row_time
        fallen = self._fallen + (FRAME * self.rules.soft_drop_factor if soft_drop else FRAME)
        if fallen < row_time:
            if not just_pressed:
                self._fallen = fallen
                return
            fallen = row_time  # a press of Down shows at once, however slow the level
        rows = min(fallen // row_time, self.landing - self.y)
        self._fall(rows, self.score.soft_drop_points if soft_drop else 0)
        self._fallen = fallen % row_time if self.y < self.landing else 0

    def _fall(self, rows: int, points_a_row: int) -> None:
        if rows:
            self.y += rows
            self.score.points += rows * points_a_row
            self._kick = _NO_KICK
            self._note_depth()
            self.events |= events.FELL

    def _lock(self) -> None:
        rules = self.rules
        well = self.well
        lock = self.last_lock
        lock.kind = self.kind
        lock.form = form = self.form
        lock.x = x = self.x
        lock.y = y = self.y
        lock.spin = 0
        if self._kick != _NO_KICK:
            piece = rules.pieces[self.kind]
            lock.spin = rules.rotation.spin(well, piece, self.turn, x, y, self._kick)
        well.place(form, x, y, FIRST_PIECE + self.kind)
        lock.cleared = well.full_rows(y, form.height)
        lock.lines = well.remove_rows(y, lock.cleared) if lock.cleared else 0
        lock.emptied = well.is_empty()
        level = self.score.level
        self.score.lock(lock.lines, lock.spin, lock.emptied)
        if self.score.level > level:
            self._set_speed()
            self.events |= events.LEVELLED_UP
        self.pieces += 1
        self.kind = NO_PIECE
        self.can_hold = True
        self._hard_drop_frame = self.frames + rules.hard_drop_lockout
        self.events |= events.LOCKED
        if 0 < rules.goal_lines <= self.score.lines:
            self._end(True)
        elif y + form.height <= HIDDEN:
            self._end(False)
        elif lock.lines:
            self._delay = rules.clear_delay
        else:
            self._enter(self.queue.take(), 0)

    def _set_speed(self) -> None:
        times = self.rules.row_times
        self._row_time = times[min(self.score.level, len(times)) - 1]

    def _end(self, won: bool) -> None:
        self.kind = NO_PIECE
        self.over = True
        self.won = won
        self.events |= events.ENDED
