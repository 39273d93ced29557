"""The engine. A seed and each frame's buttons decide the whole game; a step allocates nothing."""

from __future__ import annotations

from core import handling
from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.falling import events
from core.falling.motion import NO_PIECE, Motion
from core.falling.randomisers import Queue
from core.falling.stats import SPLIT_LINES, Stats
from core.falling.well import FIRST_PIECE, HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from core.falling.rules import Rules

    class Shifter(Protocol):
        wait: int

        def step(self, held: int, pressed: int) -> int: ...


HEADROOM = 4  # hidden rows that garbage must leave free
_DIG_SPLITS = 5


class Referee:
    """What a game adds to the engine. It is made before the first piece enters.

    A hook may end the game, or lengthen its `delay`.
    """

    left = sent = waiting = 0  # for the screen: rows still to clear, rows sent, rows about to rise
    rival: Game | None = None  # a second well to show

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game

    def begin_frame(self, buttons: int) -> int:
        """Returns the buttons that the engine is to see."""
        return buttons

    def fall(self, buttons: int, pressed: int) -> bool:
        """Stands in for gravity where the rules have no lock delay. True if the piece locks."""
        return False

    def placed(self) -> None:
        """The piece is in the well, and so are the rows that it filled."""

    def locked(self) -> None:
        """Those rows are gone and scored."""

    def think(self, busy: bool) -> bool:
        """Use a frame's spare time, without changing the outcome. True if work is left."""
        return False

    def add_row(self, hole: int) -> None:
        """Push in a row of garbage from below. A stack that leaves the well loses the game."""
        game = self.game
        if game.kind != NO_PIECE:
            raise ValueError("call add_row from locked")
        if not game.over:
            game.well.push_garbage(hole % game.well.width)
            game.events |= events.RESTACKED
            game.delay = max(game.delay, events.REDRAW_FRAMES + 1)
            if game.well.top <= HEADROOM:
                game.end(False)


class Game(Motion):
    """One piece after another: buttons, hold, locking and the end.

    `queue` and `stack` set up a position: the letters of the first pieces, and the bottom rows.
    `words` are the recipe's; without `rules` among them it plays as release 0.1.0 did.
    `wasted` counts the presses that straight drops took beyond the fewest possible.
    """

    def __init__(
        self,
        rules: Rules,
        seed: int,
        queue: str = "",
        stack: Sequence[str] = (),
        referee: type[Referee] | None = None,
        words: dict[str, str] | None = None,
    ) -> None:
        super().__init__(rules)
        self.words = words = {"rules": "2"} if words is None else words
        self._is_old = "rules" not in words
        self.clear_delay = int(words.get("clear-delay", rules.clear_delay))
        self.entry_delay = int(words.get("entry-delay", rules.entry_delay))
        self.all_spin = words.get("all-spin") == "1"
        first = [rules.letters.index(letter) for letter in queue if letter in rules.letters]
        self.queue = Queue(rules.randomiser(len(rules.pieces), seed), rules.previews, first)
        self.held_kind = NO_PIECE
        self.last_lock = events.Lock(self.form)
        self.can_hold = rules.has_hold
        self.over = self.won = False
        self.frames = self.pieces = self.buttons = self.wasted = 0
        self.stats = Stats()
        self.auto_shift: Shifter = AutoShift(LEFT, RIGHT, self.handling)
        self.delay = self.early = self.drop_frame = 0
        self.set_speed()
        self.well.set_up(stack, rules.letters)
        referee = referee or rules.referee
        self.referee: Referee | None = referee(self, seed) if referee else None
        self._deal(0)

    def step(self, buttons: int) -> int:
        """Advance one frame with these buttons held, and return its `events`."""
        if self.over:
            return 0
        self.events = 0
        self.frames += 1
        if self.referee:
            buttons = self.referee.begin_frame(buttons)
        if self.frames == self.rules.time_limit:
            self.end(True)
        before = self.buttons
        pressed = keys = buttons & ~before
        self.buttons = buttons
        while keys:
            self.stats.keys += 1
            keys &= keys - 1
        if pressed & (A | B | SELECT):
            self._cut_shift()
        steps = self.auto_shift.step(buttons, pressed)
        if self.kind == NO_PIECE:
            self.early = (self.early | pressed) & buttons
            self.delay -= 1
            if self.delay <= 0 and not self.over:
                self._deal(self.early)
            return self.events
        if pressed:
            self._press(pressed, before & ~buttons)
            if self.over:
                return self.events
        slides = steps * steps > 1 and self.rules.lock_delay and not self._is_old
        if slides:
            self.sink(buttons & DOWN, pressed & DOWN, 1 if steps > 0 else -1)
        elif steps:
            self.shift(steps)
        if pressed & UP and self._may_hard_drop():
            self.fall(self.landing - self.y, self.score.hard_drop_points)
            self.events |= events.HARD_DROPPED
            self._lock()
        elif self.rules.lock_delay:
            if self.y < self.landing and not slides:
                self.sink(buttons & DOWN, pressed & DOWN)
            if self.y == self.landing:
                self.rested += 1
                if self.rested > self.rules.lock_delay - self.hurry() * 3 // 4:
                    self._lock()
        elif self.referee and self.referee.fall(buttons, pressed):
            self._lock()
        return self.events

    def picture(self) -> list[str]:
        """The visible rows of locked cells, top first, in the letters that `stack` takes."""
        marks = ".#" + self.rules.letters
        return ["".join([marks[color] for color in row]) for row in self.well.colors[HIDDEN:]]

    def is_at_wall(self) -> bool:
        """Whether the direction that is held can move the piece no further."""
        way = bool(self.buttons & RIGHT) - bool(self.buttons & LEFT)
        return bool(way and not self._is_old and self.kind != NO_PIECE and self.is_blocked(way, 0))

    def _press(self, pressed: int, released: int) -> None:
        if pressed & SELECT and self.can_hold:
            if self.rules.finesse and not self._is_old:
                # Where A and B together hold, the first of them has turned the piece.
                self._waste(self.presses - bool(released & (A | B)))
            self._hold(self.kind, 0)
            if self.over:
                return
        if self.is_half_turn(pressed):
            self.rotate(2)
        else:
            if pressed & A:
                self.rotate(1)
            if pressed & B:
                self.rotate(-1)
        if pressed & (LEFT | RIGHT):
            self.presses += 1

    def _cut_shift(self) -> None:
        if cut := self.handling[handling.SHIFT_CUT] * self.rules.is_modern:
            self.auto_shift.wait = max(self.auto_shift.wait, cut + 1)

    def _waste(self, presses: int) -> None:
        if presses > 0:
            self.wasted += presses
            self.stats.faults += 1

    def _may_hard_drop(self) -> bool:
        is_roll = self.handling[handling.DIAGONAL_FILTER] and self.buttons & (LEFT | RIGHT)
        is_meant = not is_roll or self.is_at_wall()
        return self.rules.has_drop and is_meant and self.frames > self.drop_frame

    def _at_entry(self, setting: int, early: int) -> int:
        choice = self.handling[setting] if self.rules.is_modern else 0
        return self.buttons if choice == handling.HELD else early if choice == handling.FRESH else 0

    def _deal(self, early: int) -> None:
        """The next piece. `early` was pressed while waiting for it, and is still down."""
        self.early = self.delay = 0
        turns = self._at_entry(handling.ENTRY_TURN, early)
        turn = 2 if self.is_half_turn(turns) else 1 if turns & A else 3 if turns & B else 0
        self._cut_shift()
        if self._at_entry(handling.ENTRY_HOLD, early) & SELECT and self.rules.has_hold:
            self._hold(self.queue.take(), turn)
        elif not self.enter(self.queue.take(), turn):
            self.end(False)

    def _hold(self, kind: int, turn: int) -> None:
        swapped = self.queue.take() if self.held_kind == NO_PIECE else self.held_kind
        self.held_kind = kind
        self.can_hold = False
        self.events |= events.HELD
        if not self.enter(swapped, turn):
            self.end(False)

    def _lock(self) -> None:
        rules = self.rules
        well = self.well
        lock = self.last_lock
        lock.kind = self.kind
        lock.form = form = self.form
        lock.x = x = self.x
        lock.y = y = self.y
        lock.spin = self.spin(self.all_spin)
        if rules.finesse:
            extra = self.presses - rules.finesse[(self.kind * 4 + self.turn) * well.width + x]
            if extra > 0 and well.landing(form, x, 0) == y:
                self._waste(extra)
        well.place(form, x, y, FIRST_PIECE + self.kind)
        lock.cleared = well.full_rows(y, form.height)
        if self.referee:
            self.referee.placed()
        lock.lines = well.remove_rows(y, lock.cleared) if lock.cleared else 0
        lock.emptied = well.is_empty()
        level = self.score.level
        self.score.lock(lock.lines, lock.spin, lock.emptied)
        if self.score.level > level:
            self.set_speed()
            self.events |= events.LEVELLED_UP
        self.pieces += 1
        self.kind = NO_PIECE
        self.can_hold = rules.has_hold
        self.drop_frame = self.frames + self.handling[handling.DROP_LOCKOUT]
        hurry = self.hurry()
        self.delay = max(0, self.entry_delay - hurry)
        if lock.lines:
            self.delay += max(0, self.clear_delay - hurry)
        self.events |= events.LOCKED
        progress = self.score.lines
        if self.referee:
            self.referee.locked()
            if rules.digs:
                progress = (
                    (rules.goal - self.referee.left) * _DIG_SPLITS * SPLIT_LINES // rules.goal
                )
        self.stats.lock(lock.kind, lock.lines, lock.spin, progress, self.frames)
        if self.over:
            return
        if 0 < rules.goal_lines <= self.score.lines:
            self.end(True)
        elif y + form.height <= HIDDEN and rules.can_lose and (self._is_old or not lock.lines):
            self.end(False)
        elif not self.delay:
            self._deal(0)

    def end(self, won: bool) -> None:
        self.kind = NO_PIECE
        self.over = True
        self.won = won
        self.events |= events.ENDED


def new_game(rules: Rules, recipe: dict[str, str], old: Game | None = None) -> Game:
    """A recipe is all that decides a game besides the buttons: its id, seed and options.

    An `old` game is made new where it stands, so that its views need not be.
    """
    words = {} if rules.queue else recipe
    stack = words.get("well", rules.stack).replace("|", " ").split()
    arguments = (rules, int(recipe["seed"]), words.get("queue", rules.queue), stack, None, recipe)
    if old:
        Game.__init__(old, *arguments)
    return old or Game(*arguments)
