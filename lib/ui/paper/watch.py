"""Plays the best moves of the queue just finished, for the player to learn from."""

from __future__ import annotations

from core.buttons import START, A, B
from core.paper.game import Game
from ui.kit import colors, sounds
from ui.kit.app import Screen
from ui.kit.captions import Captions
from ui.paper.desk import Desk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.kit.app import App
    from ui.kit.menu import Action
    from ui.kit.session import Task

_LOOKING_FRAMES = 30


class Watch(Screen):
    def __init__(
        self, app: App, game: Game, claim: str, moves: Sequence[int], back: Action
    ) -> None:
        super().__init__(app)
        self.game = Game(game.recipe, game.well)
        self._claim = claim
        self._moves = moves
        self._back = back

    def draw(self) -> None:
        self.game.replay(())
        self.canvas.clear(False)
        self._desk = Desk(self.app, self.game)
        self._captions = Captions(self.canvas, 4)
        self._captions.headline(self._claim, colors.GOLD)
        self._is_held = self._is_over = False
        self._task = self._play()

    def update(self, held: int, pressed: int) -> None:
        keys = "{A} again" if self._is_over else "{A} go on" if self._is_held else "{A} hold"
        if pressed & (B | START):
            self.app.cue = sounds.BACK
            self._back()
        elif pressed & A and self._is_over:
            self.app.show(self)
        elif pressed & A:
            self._is_held = not self._is_held
        elif not (
            self._captions.footer("", keys + "   {B} back")
            or self._captions.figures([(str(self.game.scores()[0]), colors.GOLD)])
            or self._desk.queue.catch_up()
            or self._is_held
        ):
            next(self._task)

    def _play(self) -> Task:
        desk = self._desk
        game = self.game
        moves = list(self._moves)
        while not game.ending:
            # The pieces after the last clear score nothing, however they fall.
            move = moves.pop(0) if moves else next(game.legal_moves())
            yield from desk.deal()
            yield from desk.view.steer(desk.hand, move)
            for _ in range(_LOOKING_FRAMES):
                yield
            game.play(move)
            yield from desk.show(move)
        self._is_over = True
        while True:
            yield
