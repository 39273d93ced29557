"""After a round on a grid: the pieces that no longer fit, and the move that lost."""

from __future__ import annotations

from core.buttons import A, B
from core.table.turning_point import TurningPoint
from core.tiling.moves import pack, x_of, y_of
from ui.grid.shades import BLOCKED, HELD
from ui.kit import colors, sounds
from ui.kit.app import Screen
from ui.kit.captions import Captions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ui.kit.menu import Action

    GridPlay = Any  # `ui.table.play`, which loads this

_LOOK_FRAMES = 45
_GREEN = 0  # shades
_RED = 9


def try_in_vain(play: GridPlay, shade: int) -> Iterator[None]:
    """The loser's pieces, one after another, where they nearly fit."""
    game = play.game
    side = game.puzzle.width
    for count in range(1, 99):
        for piece in game.turned_pieces():
            form = game.puzzle.form(piece)
            most = (0, 0, 0)
            for y in range(side - (form[-1] >> 4)):
                yield
                for x in range(side - max([cell & 15 for cell in form])):
                    free = 0
                    for cell in form:
                        free += game.free[y + (cell >> 4)] >> x + (cell & 15) & 1
                    most = max(most, (free, (x * 7 + y * 5 + 1) * count % 23, pack(0, 0, x, y)))
            play.view.hover(form, x_of(most[2]), y_of(most[2]), shade + BLOCKED, game.free)
            for _ in range(_LOOK_FRAMES):
                yield


def seek(play: GridPlay, offer: Callable[[Action], None]) -> Iterator[None]:
    point = TurningPoint(play.game)
    yield from point.find()
    if point.number >= 0:
        offer(lambda: play.app.show(Hindsight(play, point)))


class Hindsight(Screen):
    """The board before that move, with the move and the better one in turn."""

    def __init__(self, play: GridPlay, point: TurningPoint) -> None:
        super().__init__(play.app)
        self._play = play
        self._point = point

    def draw(self) -> None:
        game = self._play.game
        moves = game.moves
        self.canvas.clear(False)
        game.replay(moves[: self._point.number])
        self._play.draw_board()
        game.replay(moves)
        self._captions = Captions(self.canvas, 1)
        self._captions.footer("", "{A} go on")
        self._frame = 0

    def update(self, held: int, pressed: int) -> None:
        play = self._play
        if pressed & (A | B):
            self.app.cue = sounds.BACK
            play.after_review()
        elif self._frame % (_LOOK_FRAMES * 2) == 0:
            is_better = self._frame // (_LOOK_FRAMES * 2) & 1
            move = self._point.better if is_better else play.game.moves[self._point.number]
            pen = _GREEN + HELD if is_better else _RED + BLOCKED
            play.view.hover(play.game.puzzle.form(move), x_of(move), y_of(move), pen)
            if is_better:
                self._captions.headline("This would have won", colors.GREEN)
            else:
                self._captions.headline("You played this", colors.RED)
        self._frame += 1
