"""Paper blocks in the turn-taking screen."""

from __future__ import annotations

from core.buttons import SELECT, A
from core.paper.well import LETTERS
from core.table.turns import CANNOT_MOVE
from hal import system
from ui import colors, sounds
from ui.table.board import Board
from ui.table.seats import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.table.board import Task

# Modules that take turns in memory.
_BESIDE_A_GAME = "review result watch lessons classroom"
_PAGE = "desk page well_view queue_view hand inks"
_SEARCHES = "opponent duel best beam judge"


def _unload(package: str, names: str) -> None:
    system.unload(*[package + name for name in names.split()])


class PaperBoard(Board):
    computer_frames = 20  # its piece is then seen to turn, move and fall
    _desk: Any = None
    _review: Any = None
    _falling = ""  # the title while a piece does

    def draw(self) -> None:
        self._falling = ""
        self._desk = self._review = None  # or there would be two sets of tiles for a moment
        # The pause menu goes too: it would take this screen past 100 KB on a board.
        system.unload("ui.menus")
        _unload("ui.table.paper.", _BESIDE_A_GAME)
        self._desk = self.app.load("ui.table.paper.desk").Desk(self.app, self.game)

    def begin_turn(self) -> Task:
        yield from self._desk.deal()
        yield
        self.game.fold()

    def control(self, held: int, pressed: int) -> bool:
        desk = self._desk
        if pressed & A and self.game.is_legal(desk.hand.move()):
            self.play.commit(desk.hand.move())
        elif pressed & A:
            self.play.note = "It would stick out there"
            self.app.speaker.play(sounds.RUMBLE)
        elif pressed & SELECT:
            self.play.undo()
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
        return bool(self._desk and self._desk.queue.catch_up())

    def suggest(self, move: int) -> None:
        self._desk.hand.aim(move >> 3 & 7, move & 7)
        self._desk.view.hover(self._desk.hand)
        self.app.speaker.play(sounds.CONFIRM)

    def show_move(self, move: int) -> Task:
        game = self.game
        if game.seats > 1:
            name = name_of(game, game.movers[-1])
            self._falling = name + (" drop " if name == "You" else " drops ") + LETTERS[move >> 6]
        else:
            self._falling = self._count(0)
        yield
        yield from self._desk.show(move)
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

    def conclude(self) -> Any:
        while self.catch_up():
            pass
        self._desk = None  # its picture stays
        _unload("ui.table.paper.", _PAGE)
        _unload("core.paper.", _SEARCHES)
        if self.game.seats > 1:
            return super().conclude()
        self.play.suspend(False)
        self._review = self.app.load("ui.table.paper.review").Review(self.play)
        return self._review

    def finale(self) -> Task:
        if self.game.seats > 1 or not (yield from self._review.find_best(self.play)):
            yield from super().finale()
        _unload("core.paper.", _SEARCHES)


BOARD = PaperBoard
