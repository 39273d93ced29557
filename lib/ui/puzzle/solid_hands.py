"""A solid puzzle's controls. The player picks a gap, and is offered only what fits in it."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from core.tiling.moves import kind_of
from core.tiling.solid_ways import ways_over
from ui.grid.shades import HELD
from ui.kit import colors, sounds
from ui.puzzle.solid_tray import SolidTray
from ui.puzzle.solid_view import SolidView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from core.tiling.position import Position
    from hal.speaker import Effect
    from ui.box.job import Job
    from ui.kit.app import App
    from ui.kit.session import Task

_REPEAT = b"\x10\x08"  # frames: the delay and the period


class SolidHands:
    """`cell` is the cursor's. While pieces are tried there, `slot` is one of the tray's, and
    `ways[way]` the move on show; otherwise `slot` is -1. See `ui.puzzle.player` for the rest.
    """

    note = ""
    has_changed = False
    view: SolidView
    slot = -1
    way = 0

    def __init__(
        self,
        app: App,
        position: Position,
        ask_hint: Callable[[], None],
        undo_restart: Callable[[], bool],
    ) -> None:
        self.app = app
        self.position = position
        self.puzzle = position.puzzle
        self.cell = (-1, 0)
        self.ways: list[int] = []
        self._ask_hint = ask_hint
        self._undo_restart = undo_restart
        self._styles: dict[int, int] = {}
        self._turns = 0
        self._is_building = False
        self._lifted = False  # whether the last step took the piece that is being tried
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._vertical = AutoShift(UP, DOWN, _REPEAT)

    def draw(self, job: Job, has_hints: bool) -> None:
        self.tray = SolidTray(self.app.canvas, self.position, has_hints)
        self.view = SolidView(self.app.canvas, self.puzzle, self.tray.board, self._turns)
        self._styles = {}
        self.tray.draw()
        if self.cell[0] < 0:
            self._go_to_gap()
        self._point(self.slot)
        self._show()

    def catch_up(self) -> bool:
        return self.view.catch_up()

    def keys(self) -> str:
        if self.ways:
            return "<> piece  ^` way  {A} put  {B} " + ("off" if self._lifted else "no")
        if self.slot >= 0:
            return "<> piece  {A} hint  {B} no"
        return "{A} %s  {B} undo  {Select} turn" % ("fill" if self._is_vacant() else "lift")

    def control(self, held: int, pressed: int) -> bool:
        right = self._sideways.step(held, pressed)
        down = self._vertical.step(held, pressed)
        if pressed:
            self.note = ""
            self._is_building |= pressed != SELECT
        if pressed & SELECT:
            self._turn()
            self._show(sounds.HOLD)
        elif pressed & A:
            self._choose()
        elif pressed & B and self.slot >= 0:
            self.let_go(False)
            self.app.speaker.play(sounds.BACK)
        elif pressed & B:
            self.rewind(False)
        elif self.slot < 0 and (right or down):
            self.cell = self.view.cell(self._beyond(right, down))
            self._show(sounds.SHIFT)
        elif right:
            self._try(self.slot + right, right)
            self._show(sounds.CURSOR)
        elif down and self.ways:
            self.way = (self.way + down) % len(self.ways)
            self._show(sounds.TURN)
        else:
            return False
        return True

    def change(self, moves: list[int], joins: bool = False) -> None:
        self.position.change(moves, joins)
        self._changed(moves)
        self._show()

    def rewind(self, forwards: bool) -> None:
        self._point(-1)
        moves = self.position.rewind(forwards)
        if moves:
            self._changed(moves)
            self._is_building = False  # with every piece taken back, the goal shows again
            self._show(sounds.CONFIRM if forwards else sounds.BACK)
        elif not self._undo_restart():
            self._refuse("Nothing to undo")

    def mark(self, moves: Sequence[int], style: int) -> None:
        for move in moves:
            self._styles[move] = style
        self._show()

    def let_go(self, is_solved: bool) -> None:
        self._point(-1)
        self._show()

    def present(self, solution: Sequence[int]) -> Task:
        """A piece at a time, from the bottom up, as one would build it."""
        self._point(-1)
        view = self.view
        steps = sorted([(min([y for _, y in self.puzzle.cells(move)]), move) for move in solution])
        step = pressed = 0
        view.shows_goal = False
        self.note = "<> step   {B} back to yours"
        while steps and not pressed & B:
            step += bool(pressed & (A | RIGHT | UP)) - bool(pressed & (LEFT | DOWN))
            step %= len(steps)
            if pressed & SELECT:
                self._turn()
            pieces = [(steps[n][1], HELD * (n == step)) for n in range(step + 1)]
            view.show(pieces, view.cube(0, steps[step][0]), False, "Step %d" % (step + 1))
            pressed = 0
            while not pressed:
                pressed = yield
            self.app.speaker.play(sounds.CURSOR)
        self.note = ""
        self._show()

    def _is_vacant(self) -> bool:
        return bool(self.position.free[self.cell[1]] >> self.cell[0] & 1)

    def _go_to_gap(self) -> None:
        """The lowest, and the farthest back, so that what is built hides nothing still to build."""
        for cube in self.view.order:
            self.cell = self.view.cell(cube)
            if self._is_vacant():
                return

    def _changed(self, moves: list[int]) -> None:
        for move in moves:
            self.tray.draw_slot(kind_of(move))
        self.has_changed = True
        self._go_to_gap()

    def _turn(self) -> None:
        self._turns += 1
        self.view.turn_to(self._turns)

    def _beyond(self, right: int, down: int) -> int:
        """The nearest cube that way, or else the cursor's. Past the far edge is the next layer."""
        view = self.view
        stride, plane = view.stride, view.plane
        here = view.cube(*self.cell)
        ranks = []
        for cube in view.order:
            across = cube % stride - here % stride
            lines = cube % plane // stride - here % plane // stride
            layers = cube // plane - here // plane
            if right and not layers and across * right > 0:
                ranks.append((abs(lines), abs(across), cube))
            elif down and (lines - layers * stride) * down > 0:
                ranks.append((abs(lines - layers * stride), abs(across), cube))
        return min(ranks)[2] if ranks else here

    def _choose(self) -> None:
        position = self.position
        cell = self.cell
        if self.ways:
            move = self.ways[self.way]
            joins = self._lifted
            self._point(-1)
            self.change([move], joins)
            self.app.speaker.play(sounds.LOCK)
        elif self.slot >= 0:
            self._ask_hint()
        elif self._is_vacant():
            self._try(0, 1)
            if not self.ways:
                self._point(-1)  # or a second A would take a hint
                self.note = "Nothing fits here.  {B} undo"
            self._show(sounds.CONFIRM if self.ways else sounds.RUMBLE)
        elif (move := position.at(*cell)) < 0:
            self._refuse("That piece stays where it is")
        else:
            position.change([move])
            self._changed([move])
            self.cell = cell
            self._try(kind_of(move), 1)
            self.way = self.ways.index(move)
            self._lifted = True
            self._show(sounds.CONFIRM)

    def _try(self, slot: int, step: int) -> None:
        """From that slot on, the first piece that fits in the gap; or the bulb."""
        left = self.position.left
        x, y = self.cell
        for _ in range(self.tray.slots):
            slot %= self.tray.slots
            if slot == len(left):
                self._point(slot)
                return
            if left[slot] and (ways := ways_over(self.puzzle, slot, x, y, self.position.free)):
                self._point(slot)
                self.ways = ways
                return
            slot += step

    def _point(self, slot: int) -> None:
        if self.slot >= 0:
            self.tray.frame(self.slot, colors.BLACK)
        if slot >= 0:
            self.tray.frame(slot, colors.WHITE)
        if slot != self.slot:
            self.slot = slot
            self.ways = []
            self.way = 0
            self._lifted = self._lifted and slot >= 0

    def _show(self, sound: Effect | None = None) -> None:
        position = self.position
        pieces = [(move, self._styles.get(move, 0)) for move in position.placed]
        caption = ""
        if self.ways:
            pieces.append((self.ways[self.way], HELD))
            caption = "%d of %d" % (self.way + 1, len(self.ways))
        has_marker = not (self.ways or position.is_solved())
        view = self.view
        cursor = view.cube(*self.cell)
        if has_marker and self.slot < 0:  # which of Up and Down leads to another layer
            start = cursor - cursor % view.plane
            row = cursor - cursor % view.stride
            if cursor // view.plane < view.layers and not view.has_any(start, row):
                caption = "^ up"
            elif start > view.plane and not view.has_any(row + view.stride, start + view.plane):
                caption = "` down"
        view.shows_goal = not (pieces or self._is_building)
        view.show(pieces, cursor, has_marker, caption)
        if sound:
            self.app.speaker.play(sound)

    def _refuse(self, reason: str) -> None:
        self.note = reason
        self.app.speaker.play(sounds.RUMBLE)
