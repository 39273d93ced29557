"""Plays the best moves of the queue just finished, for the player to learn from."""

from __future__ import annotations

from core.buttons import START, A, B
from core.paper.game import Game
from hal import system
from ui import colors, sounds
from ui.screen import Screen
from ui.table.paper.desk import Desk
from ui.tiling.captions import Captions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.table.board import Task
    from ui.table.paper.review import Review

_LOOKING_FRAMES = 30


class Watch(Screen):
    def __init__(self, review: Review) -> None:
        super().__init__(review.app)
        self._review = review
        self.game = Game(review.game.recipe, review.game.well)

    def draw(self) -> None:
        system.unload("ui.menus", "ui.table.paper.result")
        self.game.replay(())
        self.canvas.clear(False)
        self._desk = Desk(self.app, self.game)
        self._captions = Captions(self.app, 4)
        self._captions.headline(self._review.claim, colors.GOLD)
        self._is_held = self._is_over = False
        self._task = self._play()

    def update(self, held: int, pressed: int) -> None:
        keys = "{A} again" if self._is_over else "{A} go on" if self._is_held else "{A} hold"
        if pressed & (B | START):
            self.app.cue = sounds.BACK
            self.app.show(self._review)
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
        moves = list(self._review.moves)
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
