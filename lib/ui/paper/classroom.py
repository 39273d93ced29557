"""The screen that lessons are given on: a well, a few lines of text, and a shelf of pictures."""

from __future__ import annotations

from core.buttons import START, A
from core.paper.game import Game
from ui.kit import colors, sounds
from ui.kit.app import Screen
from ui.kit.captions import Captions
from ui.kit.colors import PAPER, PENCIL
from ui.paper.inks import color_of
from ui.paper.page import draw_page
from ui.paper.queue_view import draw_piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ui.kit.session import Task
    from ui.paper.hand import Hand


class Classroom(Screen):
    """`teach` is a generator that is sent each frame's presses."""

    note = keys = title = ""  # the note stands in for the keys until the next press

    def teach(self) -> Task:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def draw(self) -> None:
        self.canvas.clear(False)
        self.game = Game({"seats": "1", "lesson": "1"})
        views, self._side = draw_page(self.app, self.game.well, 1)
        self.view = views[0]
        self.view.draw_walls(PENCIL)
        self.view.take(self.game.sheets[0])
        self._shelf = self.canvas.gap * 11  # its height
        self._captions = Captions(self.canvas, 9)
        skip = self.canvas.name_buttons("{Start} skip")
        self._captions.figures([(skip, colors.CAPTION)])
        self._task = self.teach()
        next(self._task)

    def update(self, held: int, pressed: int) -> None:
        self._held = held
        if pressed:
            self.note = ""
        captions = self._captions
        if pressed & START:
            self.leave()
        elif pressed or not (
            captions.headline(self.title, colors.GOLD) or captions.footer(self.note, self.keys)
        ):
            self._task.send(pressed)

    def say(self, text: str) -> Task:
        """Wipe the side and write this on it, a line a frame."""
        canvas = self.canvas
        x, y, width, height = self._side
        yield
        canvas.fill(x, y, width, height, PAPER)
        for line in canvas.wrap(canvas.name_buttons(text), width - canvas.gap):
            yield
            canvas.write(line, x + canvas.gap, y, PENCIL, PAPER)
            y += canvas.line

    def shelve(
        self, slot: int, slots: int, kind: int, turn: int, ink: int = PAPER, looks_like: int = -1
    ) -> None:
        """A piece's picture, in a frame of that ink; perhaps in another kind's colour."""
        canvas = self.canvas
        x, y, width, height = self._side
        width //= slots
        box = (x + slot * width, y + height - self._shelf, width, self._shelf)
        size = min((width - 2) // (4 if slots > 4 else 3), (self._shelf - 2) // 3)
        color = color_of(kind if looks_like < 0 else looks_like)
        draw_piece(canvas, self.game.well.forms[kind][turn], box, size, color)
        canvas.frame(box[0], box[1], box[2], box[3], ink)

    def steer(self, hand: Hand, until: int) -> Generator[None, int, int]:
        """The player has the piece until one of those buttons is pressed. Returns the presses."""
        self.view.hover(hand)
        while True:
            pressed = yield
            sound = hand.steer(self._held, pressed)
            if sound:
                self.view.hover(hand)
                self.app.speaker.play(sound)
            if pressed & until:
                return pressed

    def drop(self, hand: Hand) -> Task:
        self.game.play(hand.move())
        yield from self.view.drop(hand, self.game, self.game.sheets[0])

    def refuse(self, reason: str) -> None:
        self.note = reason
        self.app.speaker.play(sounds.RUMBLE)

    def wait(self) -> Task:
        self.keys = "{A} go on"
        while not (yield) & A:
            pass
        self.app.speaker.play(sounds.CONFIRM)
