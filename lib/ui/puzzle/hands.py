"""A flat puzzle's controls: pieces can be picked up again, and steps undone and redone."""

from __future__ import annotations

from core.tiling.moves import kind_of, turn_of
from ui.grid.board_view import BoardView
from ui.grid.placing import Placing
from ui.grid.shades import FIXED, GUIDE
from ui.grid.tray import Tray
from ui.kit import colors, sounds
from ui.puzzle.advice import await_press

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from core.tiling.position import Position
    from ui.box.job import Job
    from ui.kit.app import App
    from ui.kit.session import Task


class Hands(Placing):
    """`undo_restart` is called when there is no step to undo, and says whether it did anything."""

    position: Position
    has_changed = False  # whether pieces were laid or lifted
    _write_labels: Callable[[], bool] | None = None

    def __init__(
        self,
        app: App,
        position: Position,
        ask_hint: Callable[[], None],
        undo_restart: Callable[[], bool],
    ) -> None:
        super().__init__(app, position, ask_hint)
        self._undo_restart = undo_restart
        self._lifted = False  # whether the piece in hand came from the board, in the last step

    def draw(self, job: Job, has_hints: bool) -> None:
        canvas = self.app.canvas
        self.tray = tray = Tray(canvas, self.position, has_hints, job.tomorrow != "")
        self.view = view = BoardView(canvas, self.puzzle, tray.board, tray.cell)
        for move in self.puzzle.laid:
            view.mark(move, FIXED, False)
        for move in job.known if job.mode == "copy" else ():
            view.mark(move, GUIDE, False)
            tray.turns[kind_of(move)] |= turn_of(move) & 4  # a child need only turn it
        if job.tomorrow:
            from ui.puzzle.dates import add_labels

            self._write_labels = add_labels(view, self.puzzle)
        view.ground = view.pens[:]
        for move in self.position.placed:
            view.mark(move, 0, False)
        view.draw()
        tray.draw()
        self.show()
        self.catch_up()

    def catch_up(self) -> bool:
        return bool(self._write_labels and self._write_labels())

    def mark(self, moves: Sequence[int], style: int) -> None:
        for move in moves:
            self.view.mark(move, style)

    def let_go(self, is_solved: bool) -> None:
        if is_solved:
            self.tray.frame(self.slot, colors.BLACK)
        else:
            self.to_tray(len(self.puzzle.kinds))
            self.show()

    def present(self, solution: Sequence[int]) -> Task:
        view = self.view
        pens = view.pens
        view.pens = view.ground[:]
        for move in solution:
            view.mark(move, 0, False)
        view.draw()
        self.note = "One solution.  {B} back to yours"
        yield from await_press(self)
        view.pens = pens
        view.draw()
        self.show()

    def keys(self) -> str:
        if self.hand.kind >= 0:
            return "{A} put  {B} turn  " + ("{Select} flip" if self.puzzle.flips else "")
        is_hint = self.in_tray and self.slot == len(self.puzzle.kinds)
        return "{A} %s  {B} undo  {Select} redo" % ("hint" if is_hint else "take")

    def to_tray(self, slot: int) -> None:
        Placing.to_tray(self, slot)
        self._lifted = False

    def cannot_flip(self) -> None:
        self.refuse("These pieces do not flip")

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
            self.tray.draw_slot(kind_of(move))
        self.has_changed = True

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
            elif not self.puzzle.kinds[slot].supply:
                self.refuse("That piece stays where it is")
            else:
                self._lift([move for move in position.placed if kind_of(move) == slot][-1])

    def _lift(self, move: int) -> None:
        self.change([move])
        self._lifted = True
        self.hold(move)
        self.show(sounds.CONFIRM)

    def put(self) -> None:
        hand = self.hand
        kind, turn, move = hand.kind, hand.turn, hand.move()
        left = self.position.left
        if move in self.puzzle.banned:
            self.refuse("Too easy: not along the edge!")
        elif not self.position.can_lay(move):
            reason = ("One dot each." if self.puzzle.dots else "No room.") + " Hold {B}: put back"
            for outline in self.position.outlines:
                if kind_of(outline) == kind:  # turned for a child who cannot read which button does
                    hand.take(kind, turn_of(outline))
                    self.show()
                    reason = "Find its outline."
            self.refuse(reason)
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
        elif forwards or not self._undo_restart():
            self.refuse("Nothing to redo" if forwards else "Nothing to undo")
