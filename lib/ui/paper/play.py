"""Paper blocks in the turn-taking screen."""

from __future__ import annotations

from core.buttons import SELECT, A
from core.paper.well import LETTERS, kind_of, turn_of, x_of
from core.table.turns import CANNOT_MOVE
from ui.kit import colors, sounds
from ui.paper.desk import Desk
from ui.turns.play import Play
from ui.turns.seats import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.paper.game import Game
    from ui.kit.menu import Action
    from ui.kit.session import Task


class PaperPlay(Play):
    computer_frames = 20  # its piece is then seen to turn, move and fall
    game: Game
    desk: Desk
    _falling = ""  # the title while a piece does

    def draw_board(self) -> None:
        self._falling = ""
        self.desk = None  # type: ignore[assignment]  # or there would be two sets of tiles
        self.desk = Desk(self.app, self.game)

    def begin_turn(self) -> Task:
        yield from self.desk.deal()
        yield
        self.game.fold()

    def control(self, held: int, pressed: int) -> bool:
        desk = self.desk
        if pressed & A and self.game.is_legal(desk.hand.move()):
            self.commit(desk.hand.move())
        elif pressed & A:
            self.note = "It would stick out there"
            self.app.speaker.play(sounds.RUMBLE)
        elif pressed & SELECT:
            self.undo()
        else:
            sound = desk.hand.steer(held, pressed)
            if not sound:
                return False
            desk.view.hover(desk.hand)
            self.app.speaker.play(sound)
        return True

    def keys(self) -> str:
        return "{A} drop  {B} turn  " + ("Up flip" if self.game.well.flips else "{Select} undo")

    def catch_up(self) -> bool:
        return self.desk.queue.catch_up()

    def suggest(self, move: int) -> None:
        self.desk.hand.aim(turn_of(move), x_of(move))
        self.desk.view.hover(self.desk.hand)
        self.app.speaker.play(sounds.CONFIRM)

    def show_move(self, move: int) -> Task:
        game = self.game
        if game.seats > 1:
            name = name_of(game, game.movers[-1])
            self._falling = (
                name + (" drop " if name == "You" else " drops ") + LETTERS[kind_of(move)]
            )
        else:
            self._falling = self._count(0)
        yield
        yield from self.desk.show(move)
        self._falling = ""

    def undo_length(self) -> int:
        length = super().undo_length()
        # A long game with no move left would not be saved.
        return -1 if length == 0 and "past" in self.game.recipe else length

    def headline(self) -> str:
        if self._falling or self.game.seats > 1:
            return self._falling
        return "Game over" if self.game.ending == CANNOT_MOVE else self._count(1)

    def _count(self, coming: int) -> str:
        queue = self.game.queue
        number = self.game.sheets[0].placed + coming
        if number > queue.length:
            return "All played"
        return "Piece %d" % number + ("" if queue.is_endless else " of %d" % queue.length)

    def figures(self) -> list[tuple[str, int]]:
        game = self.game
        return super().figures() if game.seats > 1 else [(str(game.scores()[0]), colors.GOLD)]

    def ending(self) -> str:
        game = self.game
        if game.ending != CANNOT_MOVE:
            return "The queue ran out"
        return "No room for the " + LETTERS[game.sheet(game.seat).upcoming[0]]

    def conclude(self) -> Action:
        if self.game.seats > 1:
            return super().conclude()
        self.app.load("ui.paper.review")
        from ui.paper.review import Review

        self.retire()
        self._review = Review(self, self.game)
        return self._review.show_result

    def finale(self) -> Task:
        if self.game.seats > 1 or not (yield from self._review.find_best()):
            yield from super().finale()
