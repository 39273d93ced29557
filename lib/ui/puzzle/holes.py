"""Lets the player choose a board's holes, and says why if they leave no solution."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, UP, A, B
from core.tiling.deal import Unsolvable, holes_name, make_puzzle
from ui.box.shelf import read
from ui.grid.board_view import BoardView
from ui.grid.shades import BARE, EMPTY, PALE
from ui.kit import colors, sounds
from ui.kit.app import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.cards import Card
    from ui.kit.app import App
    from ui.kit.menu import Action

_REPEAT = b"\x0d\x04"
_COLOURING = "A domino covers one of each:\n%d light cells, %d dark."


class Holes(Screen):
    def __init__(self, app: App, card: Card, play: Callable[[str], None], back: Action) -> None:
        super().__init__(app)
        self._play = play
        self._back = back
        self._card = card
        self._puzzle = make_puzzle(self._card, "", read)
        self._holes: list[tuple[int, int]] = []
        self._reason = ""
        self._x = self._y = 0
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._vertical = AutoShift(UP, DOWN, _REPEAT)

    def draw(self) -> None:
        canvas = self.canvas
        side = self._puzzle.width
        is_chequered = self._reason != "" and self._puzzle.kinds[0].size == 2
        canvas.clear(False)
        top = canvas.line + canvas.gap
        title = self._reason or "Choose %d hole%s" % (
            self._card.holes,
            "s" * (self._card.holes > 1),
        )
        canvas.write(title, canvas.centred(title), canvas.gap, colors.GOLD, colors.SKY)
        height = canvas.height - top * 2
        box = (canvas.gap, top, canvas.width - canvas.gap * 2, height)
        canvas.panel(*box)
        if is_chequered:
            height -= canvas.line * 2 + canvas.gap
            dark = 32 - len([x for x, y in self._holes if x + y & 1])
            text = _COLOURING % (62 - dark, dark)
            canvas.write(text, canvas.gap * 3, top + height + canvas.gap, colors.TEXT)
        size = min(height // side, canvas.height // 9)
        self._view = view = BoardView(canvas, self._puzzle, box[:3] + (height,), size)
        for at in range(side * side):
            x, y = at % side, at // side
            is_pale = is_chequered and not x + y & 1
            view.pens[at * 2] = BARE if (x, y) in self._holes else PALE if is_pale else EMPTY
        view.draw()
        view.point(self._x, self._y)
        canvas.footer(
            "No solution.  {B} choose again" if self._reason else "{A} cut a hole   {B} back"
        )

    def update(self, held: int, pressed: int) -> None:
        right = self._sideways.step(held, pressed)
        down = self._vertical.step(held, pressed)
        app = self.app
        cell = (self._x, self._y)
        if pressed & (A | B) and self._reason:
            self._reason = ""
            self._holes.pop()
            app.show(self)
        elif pressed & B and not self._holes:
            app.cue = sounds.BACK
            self._back()
        elif pressed & (A | B):
            self._toggle(cell if pressed & A else self._holes[-1])
        elif right or down:
            self._x = (self._x + right) % self._puzzle.width
            self._y = (self._y + down) % self._puzzle.height
            app.speaker.play(sounds.SHIFT)
            self._view.point(self._x, self._y)

    def _toggle(self, cell: tuple[int, int]) -> None:
        app = self.app
        holes = self._holes
        holes.remove(cell) if cell in holes else holes.append(cell)
        self._view.pens[(cell[1] * self._puzzle.width + cell[0]) * 2] = (
            BARE if cell in holes else EMPTY
        )
        self._view.put(*cell)
        self._view.point(self._x, self._y)
        app.cue = sounds.LOCK
        if len(holes) == self._card.holes:
            app.silence()  # the check imports
            try:
                make_puzzle(self._card, holes_name(holes), read)
                self._play(holes_name(holes))
            except Unsolvable as error:
                self._reason = error.args[0]
                app.cue = sounds.RUMBLE
                app.show(self)
            app.resume_sound()
