"""The calendar: its labels, and the screen on which the player picks a date."""

from __future__ import annotations

from core.autoshift import AutoShift
from core.buttons import DOWN, LEFT, RIGHT, UP, A, B
from core.tiling.deal import make_puzzle
from core.tiling.deal_dates import DAYS, MONTHS, day_cell, month_cell
from ui.box.shelf import read
from ui.grid.board_view import BoardView
from ui.grid.shades import EMPTY, PALE, SHADES
from ui.kit import colors, sounds
from ui.kit.app import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.tiling.cards import Card
    from core.tiling.puzzle import Puzzle
    from ui.kit.app import App
    from ui.kit.menu import Action

_REPEAT = b"\x0d\x04"
_SHORT_MONTHS = "JaFeMrApMyJnJlAuSeOcNoDe"


def add_labels(view: BoardView, puzzle: Puzzle) -> Callable[[], bool]:
    """Empty cells show their month or day. The date's own two are pale.

    Returns what writes the labels that are due, and says if any were: a cell is drawn too deep in
    a board's stack to write there.
    """
    due: dict[int, int] = {}  # each cell's pen
    canvas = view.canvas
    for x, y in [month_cell(n) for n in range(1, 13)] + [day_cell(n) for n in range(1, 32)]:
        view.pens[(y * puzzle.width + x) * 2] = EMPTY if puzzle.rows[y] >> x & 1 else PALE

    def note(x: int, y: int, pen: int, joins: int) -> None:
        due[y << 4 | x] = pen

    def write() -> bool:
        cells = [cell for cell in due if due[cell] in (EMPTY, PALE)]
        for cell in cells:
            y, x, pen = cell >> 4, cell & 15, due[cell]
            month = y * 3 + x
            text = MONTHS[month * 3 : month * 3 + 3] if x < 3 else str(y * 7 + x - 2)
            if x < 3 and canvas.font.measure("May") >= view.size - 1:
                text = _SHORT_MONTHS[month * 2 : month * 2 + 2]
            ink = colors.BLACK if pen == PALE else colors.CYAN if x < 3 else colors.CAPTION
            left = view.left + x * view.size + view.size // 2 - canvas.font.measure(text) // 2
            top = view.top + y * view.size + (view.size - canvas.font.capital) // 2
            canvas.write(text, left, top, ink, SHADES[pen])
        due.clear()
        return bool(cells)

    view.label = note
    return write


class Dates(Screen):
    """First the month, then the day."""

    def __init__(self, app: App, card: Card, play: Callable[[str], None], back: Action) -> None:
        super().__init__(app)
        self._play = play
        self._back = back
        self._puzzle = make_puzzle(card, "", read)
        self._month = self._day = 1
        self._has_month = False
        self._sideways = AutoShift(LEFT, RIGHT, _REPEAT)
        self._vertical = AutoShift(UP, DOWN, _REPEAT)

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        top = canvas.heading("Which day?" if self._has_month else "Which month?")
        width = canvas.width - canvas.gap * 2
        size = (width - 2) // self._puzzle.width
        height = size * self._puzzle.height + canvas.gap * 2
        box = (canvas.gap, (top + canvas.height - canvas.line - height) // 2, width, height)
        self._view = view = BoardView(canvas, self._puzzle, box, size)
        self._write_labels = add_labels(view, self._puzzle)
        if self._has_month:
            x, y = month_cell(self._month)
            view.pens[(y * self._puzzle.width + x) * 2] = PALE
        view.draw()
        self._point()
        canvas.footer("{A} choose   {B} back")

    def update(self, held: int, pressed: int) -> None:
        right = self._sideways.step(held, pressed)
        down = self._vertical.step(held, pressed)
        app = self.app
        if pressed & (A | B):
            app.cue = sounds.CONFIRM if pressed & A else sounds.BACK
            if self._has_month != bool(pressed & A):
                self._has_month = not self._has_month
                self._day = min(self._day, DAYS[self._month - 1])
                app.show(self)
            elif self._has_month:
                self._play("%02d%02d" % (self._month, self._day))
            else:
                self._back()
        elif right or down:
            if self._has_month:
                days = DAYS[self._month - 1]
                day = self._day + right + down * 7
                self._day = day if 0 < day <= days else 1 if day > days else days
            else:
                self._month = (self._month - 1 + right + down * 3) % 12 + 1
            app.speaker.play(sounds.SHIFT)
            self._point()

    def _point(self) -> None:
        x, y = day_cell(self._day) if self._has_month else month_cell(self._month)
        self._view.hover(b"\0", x, y, PALE)
        self._write_labels()
