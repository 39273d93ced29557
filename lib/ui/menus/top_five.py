"""Shows a top five, and takes the initials for a new record in it."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from ui import colors, sounds
from ui.menus.records import PLACES, Records
from ui.screen import Screen
from ui.settings import INITIALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus.catalogue import Entry

_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
_REPEAT = b"\x12\x04"
_DEAF_FRAMES = 30  # so that a game's last presses do not sign its record


def browse(previous: Screen, entry: Entry) -> TopFive:
    app = previous.app
    return TopFive(previous, Records(app.saves.store, entry, entry.recipe(app.settings)), -1)


class TopFive(Screen):
    """`new` is the place to sign, or -1. It is saved already, under the last initials."""

    def __init__(self, then: Screen, records: Records, new: int) -> None:
        super().__init__(then.app)
        self._then = then
        self._records = records
        self._new = new
        self._cursor = 0
        self._deaf_frames = _DEAF_FRAMES if new >= 0 else 0
        self._wheel = AutoShift(DOWN, UP, _REPEAT)

    def draw(self) -> None:
        canvas = self.canvas
        font = canvas.font
        records = self._records
        entry = records.entry
        canvas.clear()
        top = canvas.heading("Top five" if self._new else "New record!")
        bottom = canvas.footer("Up, Down: letter   {A} next" if self._new >= 0 else "{B} back")
        name = entry.title
        for word, choice in entry.options:
            if word == entry.table:
                name += "   %s: %s" % (choice.word(0), choice.text(records.table))
        self._pitch = canvas.line + canvas.gap
        width = canvas.letter * 25
        height = self._pitch * (PLACES + 1) + canvas.gap * 4
        self._left = left = (canvas.width - width) // 2
        top = (top + bottom - height) // 2
        canvas.panel(left, top, width, height)
        canvas.write(name, canvas.centred(name), top + canvas.gap * 2, colors.CAPTION)
        self._top = top + canvas.gap * 3 + self._pitch
        for place in range(PLACES):
            y = self._top + place * self._pitch
            ink = colors.GOLD if place == self._new else colors.TEXT
            canvas.write(str(place + 1), left + canvas.letter * 3, y, colors.CAPTION)
            text = "-"
            if place < len(records.rows):
                text = records.text(records.rows[place][0])
                self._draw_initials(place)
            canvas.write(text, left + width - canvas.letter * 3 - font.measure(text), y, ink)

    def update(self, held: int, pressed: int) -> None:
        steps = self._wheel.step(held, pressed)
        if self._deaf_frames:
            self._deaf_frames -= 1
        elif pressed & (B | START) or (pressed & A and (self._new < 0 or self._cursor == 2)):
            self.app.cue = sounds.CONFIRM
            self.app.saves.soon()
            self.app.show(self._then)
        elif self._new >= 0 and (steps or pressed & (LEFT | RIGHT | A)):
            chosen = self.app.settings
            if steps:
                index = _LETTERS.find(bytes([chosen[INITIALS + self._cursor]]))
                chosen[INITIALS + self._cursor] = _LETTERS[(index + steps) % len(_LETTERS)]
                self._records.sign(self._new, bytes(chosen[INITIALS : INITIALS + 3]))
            else:
                self._cursor = (self._cursor + (-1 if pressed & LEFT else 1)) % 3
            self.app.speaker.play(sounds.CURSOR)
            self._draw_initials(self._new)

    def _draw_initials(self, place: int) -> None:
        canvas = self.canvas
        font = canvas.font
        y = self._top + place * self._pitch
        for n, code in enumerate(self._records.rows[place][1]):
            x = self._left + canvas.letter * 6 + n * (canvas.letter + 3)
            is_cursor = place == self._new and n == self._cursor
            paper = colors.GOLD if is_cursor else colors.BLACK
            ink = colors.BLACK if is_cursor else colors.GOLD if place == self._new else colors.CYAN
            if place == self._new:
                canvas.display.fill(x - 2, y - 2, canvas.letter + 3, font.height + 2, paper)
            canvas.write(
                chr(code), canvas.centred(chr(code), x + canvas.letter // 2), y, ink, paper
            )
