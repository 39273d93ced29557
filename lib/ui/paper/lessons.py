"""The three lessons."""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, UP, A, B
from core.paper.game import Game
from core.paper.well import LETTERS
from ui.kit import sounds
from ui.kit.colors import PAPER, PENCIL
from ui.kit.settings import PAPER_LEARNED
from ui.paper.classroom import Classroom
from ui.paper.hand import LYING, Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action
    from ui.kit.session import Task

_I = 0
_O = 1
_T = 2
_L = 3
_PIECES = 5
_J = 5  # the L's mirror image


class Lessons(Classroom):
    def __init__(self, app: App, first: int, then: Action) -> None:
        super().__init__(app)
        self._first = first
        self._then = then

    def teach(self) -> Task:
        lessons = (self._fill_a_row, self._pick_a_piece, self._turn_and_mirror)
        for number in range(self._first, len(lessons) + 1):
            self.title = "Lesson %d of 3" % number
            self.keys = "< > move  {B} turn  {A} drop"
            self._set_out(number, "")
            yield from lessons[number - 1]()
            yield from self.wait()
        self.leave()
        yield

    def leave(self) -> None:
        app = self.app
        app.settings[PAPER_LEARNED] = 1
        app.saves.soon()
        self._then()

    def _set_out(self, lesson: int, queue: str) -> None:
        recipe = {"seats": "1", "lesson": str(lesson), "queue": queue}
        self.game = Game(recipe, self.game.well)
        self.view.take(self.game.sheets[0])

    def _fill_a_row(self) -> Task:
        well = self.game.well
        for kind, x, text in (
            (_I, 0, "Fill rows to score. Move the I over the dots, and drop it."),
            (_O, 4, "Pieces fall straight down. Now put the O in the gap."),
        ):
            goal = well.move(kind, 0, x)
            hand = Hand(well, kind)
            self.view.targets = well.landing(self.game.sheets[0].stack, goal)
            yield from self.say(text)
            while (yield from self.steer(hand, A)) and hand.move() != goal:
                self.refuse("Cover all four dots")
            yield from self.drop(hand)
        yield from self.say("A full row goes, and scores 10! The two cells above it move down.")

    def _pick_a_piece(self) -> Task:
        text = "Which piece fills the row at once? Pick one, and then drop it."
        hand = Hand(self.game.well, _T)
        while not self.game.cleared:
            self._set_out(2, "")
            self.keys = "< > pick   {A} take"
            yield from self.say(text)
            for kind in range(_PIECES):
                self.shelve(kind, _PIECES, kind, LYING[kind])
            pressed = 0
            while not pressed & A:
                self.shelve(hand.kind, _PIECES, hand.kind, LYING[hand.kind], PENCIL)
                self.view.hover(hand)
                while not (pressed := (yield)) & (A | LEFT | RIGHT):
                    pass
                if not pressed & A:
                    self.shelve(hand.kind, _PIECES, hand.kind, LYING[hand.kind], PAPER)
                    hand = Hand(hand.well, (hand.kind + (1 if pressed & RIGHT else -1)) % _PIECES)
                    self.app.speaker.play(sounds.CURSOR)
            self.keys = "< > move  {B} turn  {A} drop"
            yield from self.steer(hand, A)
            self._set_out(2, LETTERS[hand.kind])
            yield from self.drop(hand)
            if not self.game.cleared:
                right = "The right piece! Lay it flat, in the gap."
                wrong = "Not full yet. The gap is four cells long and one high."
                yield from self.say(right if hand.kind == _I else wrong)
                yield from self.wait()
        yield from self.say("Yes: only the I is four cells long. The well is empty again.")

    def _turn_and_mirror(self) -> Task:
        hand = Hand(self.game.well, _T)
        self.keys = "{B} turn"
        yield from self.say("A piece can turn. Press {B} to find all four turns of the T.")
        for turn in range(4):
            self.view.hover(hand)
            self.shelve(turn, 4, _T, turn)
            yield from self.steer(hand, B) if turn < 3 else self.wait()
        for kind, turn in ((_L, 0), (_J, 0), (_J, 3), (_L, 2)):
            hand = Hand(self.game.well, _L)
            self.keys = "{B} turn  {A} match  Up mirror"
            yield from self.say("Turn the L to match this. If no turn does, it is a mirror image.")
            self.shelve(0, 1, kind, turn, looks_like=_L)
            while True:
                says_mirror = (yield from self.steer(hand, A | UP)) & UP
                if kind == _J if says_mirror else (kind, turn) == (_L, hand.turn):
                    break
                self.refuse(
                    "A turn does match: try {B}" if says_mirror else "Not the same: look again"
                )
            self.app.speaker.play(sounds.CLEARS[0])
        self.view.paint()
        yield from self.say(
            "Right! No turn makes a mirror image: that takes a flip. You are ready to play."
        )
