"""How the falling piece moves: entry, shifts, turns with their kicks, and gravity."""

from __future__ import annotations

from core import handling
from core.autoshift import ALL_THE_WAY
from core.buttons import A, B
from core.falling import events
from core.falling.tables import FRAME
from core.falling.well import HIDDEN, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules

NO_PIECE = -1
NO_KICK = -1
FULL_SPIN = 2

# (dx, dy) with y downwards: in place, up, to a side, up to a side, down.
_HALF_KICKS = ((0, 0), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, -1), (0, 1))


class Motion:
    """The piece is `kind` (a place in the piece set) in `form`, with its top left at (x, y)."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.handling = bytearray(handling.USUAL_HANDLING)
        self.well = Well(rules.width, rules.height)
        self.score = rules.scoring(rules.start_level)
        self.score.level_lines = rules.level_lines
        self.score.level_growth = rules.level_growth
        self.kind = NO_PIECE
        self.form = rules.pieces[0].forms[0]
        self.turn = self.x = self.y = self.landing = self.events = self.presses = 0
        self.row_time = self.fallen = self.lowest = self.rested = self.resets = 0
        self.kick = NO_KICK

    def enter(self, kind: int, turn: int) -> bool:
        """Bring a piece in: turned if it fits so, else plain. False if it fits neither way."""
        well = self.well
        piece = self.rules.pieces[kind]
        form = piece.forms[0]
        inside = self.rules.enters_inside
        x = (well.width - form.width + inside) // 2
        y = HIDDEN if inside else HIDDEN - min(form.height, 2)  # so that it shows whole
        if turn:
            turned = piece.forms[turn]
            turned_x = x - piece.corners[0] + piece.corners[2 * turn]
            turned_y = y - piece.corners[1] + piece.corners[2 * turn + 1]
            if well.collides(turned.masks, turned_x, turned_y):
                turn = 0
            else:
                form = turned
                x = turned_x
                y = turned_y
        if well.collides(form.masks, x, y):
            return False
        self.kind = kind
        self.turn = turn
        self.form = form
        self.x = x
        self.landing = well.landing(form, x, y)
        self.y = y if inside else min(y + 1, self.landing)
        self.lowest = self.y + form.height
        self.fallen = self.rested = self.resets = self.presses = 0
        self.kick = NO_KICK
        self.events |= events.ENTERED
        return True

    def shift(self, steps: int) -> bool:
        """Move sideways by up to this many columns. False if it could not move at all."""
        direction = 1 if steps > 0 else -1
        x = self.x
        while x != self.x + steps and not self.well.collides(
            self.form.masks, x + direction, self.y
        ):
            x += direction
        if x == self.x:
            return False
        self._move(x, self.y, NO_KICK)
        self.events |= events.SHIFTED
        return True

    def is_half_turn(self, turns: int) -> object:
        return (
            turns & A and turns & B and self.handling[handling.HALF_TURN] and self.rules.is_modern
        )

    def rotate(self, quarters: int) -> None:
        """1 is clockwise, -1 anticlockwise, and 2 a half turn."""
        piece = self.rules.pieces[self.kind]
        turn = self.turn + quarters & 3
        form = piece.forms[turn]
        corners = piece.corners
        x = self.x - corners[2 * self.turn] + corners[2 * turn]
        y = self.y - corners[2 * self.turn + 1] + corners[2 * turn + 1]
        right = down = 1
        kicks = piece.kicks[self.turn]
        if quarters < 0:
            right = -1
            down = self.rules.rotation.dy_back
            kicks = piece.kicks[turn]
        elif quarters == 2 and len(kicks) > 1:
            kicks = _HALF_KICKS
        kick = 0
        self.presses += abs(quarters)
        for dx, dy in kicks:
            if not self.well.collides(form.masks, x + dx * right, y + dy * down):
                self.turn = turn
                self.form = form
                self._move(x + dx * right, y + dy * down, kick)
                self.events |= events.TURNED
                return
            if quarters != 2:  # none of a half turn's kicks makes a mini spin a full one
                kick += 1

    def spin(self, all_spin: bool) -> int:
        """What the piece would score as. With `all_spin`, any that a turn has wedged in spins."""
        rules = self.rules
        well = self.well
        if self.kick == NO_KICK:
            return 0
        piece = rules.pieces[self.kind]
        if rules.has_spins and piece.letter == "T":
            return rules.rotation.spin(well, piece, self.turn, self.x, self.y, self.kick)
        is_wedged = all_spin and self.is_blocked(1, 0) and self.is_blocked(-1, 0)
        return FULL_SPIN if is_wedged and self.is_blocked(0, -1) else 0

    def is_blocked(self, dx: int, dy: int) -> object:
        return self.well.collides(self.form.masks, self.x + dx, self.y + dy)

    def set_speed(self) -> None:
        times = self.rules.row_times
        self.row_time = times[min(self.score.level - self.rules.lowest_level, len(times) - 1)]

    def hurry(self) -> int:
        """The frames by which the delays have shrunk."""
        return max(0, self.score.level - self.rules.haste)

    def sink(self, soft_drop: int, just_pressed: int, direction: int = 0) -> None:
        """Fall for a frame. With a direction it also slides that way, and falls at each column."""
        row_time = self.row_time
        fallen = self.fallen + self.rules.gravity
        if soft_drop:
            fallen = self.fallen + (
                FRAME * self.handling[handling.SOFT_DROP] or row_time * self.well.floor
            )
        if fallen < row_time and just_pressed:
            fallen = row_time  # a press of Down shows at once, however slow the level
        rows = fallen // row_time
        while rows:
            has_shifted = direction and self.shift(direction)
            drop = min(rows, self.landing - self.y)
            self.fall(drop, self.score.soft_drop_points if soft_drop else 0)
            rows -= drop
            if not (direction and (has_shifted or drop)):
                break
        if direction:
            self.shift(direction * ALL_THE_WAY)
        self.fallen = fallen % row_time if self.y < self.landing else 0

    def fall(self, rows: int, points_a_row: int) -> None:
        if rows:
            self.y += rows
            self.score.points += rows * points_a_row
            self.kick = NO_KICK
            self._note_depth()
            self.events |= events.FELL

    def _move(self, x: int, y: int, kick: int) -> None:
        self.x = x
        self.y = y
        self.kick = kick
        self.landing = self.well.landing(self.form, x, y)
        if self.rested and self.resets < self.rules.lock_resets:
            self.resets += 1
            self.rested = 0
        self._note_depth()

    def _note_depth(self) -> None:
        bottom = self.y + self.form.height
        if bottom > self.lowest:
            self.lowest = bottom
            self.rested = self.resets = 0
