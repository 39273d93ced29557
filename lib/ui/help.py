"""How to play, a page at a time, from `data/<game>.txt`.

A page starts with `= Title`. Lines starting with `: ` are a picture of blocks, lines with
` | ` are a table of buttons, and the rest is text, already broken into lines that fit.
"""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, START, A, B
from ui import colors, sounds
from ui.canvas import DATA
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.catalogue import Entry


class Help(Screen):
    def __init__(self, previous: Screen, entry: Entry) -> None:
        super().__init__(previous.app)
        self._previous = previous
        self._path = DATA + entry.id + ".txt"
        self._page = self._pages = 0

    def _read_page(self) -> list[str]:
        """Also counts the pages. Line by line: with a game loaded, no gap may hold the file."""
        lines = []
        self._pages = 0
        with open(self._path) as file:
            for line in file:
                self._pages += line.startswith("= ")
                if self._pages == self._page + 1:
                    lines.append(self.app.handheld.name_buttons(line.rstrip()))
        return lines

    def draw(self) -> None:
        canvas = self.canvas
        lines = self._read_page()
        picture = [line[2:] for line in lines if line.startswith(": ")]
        table = [line.split(" | ") for line in lines if " | " in line]
        text = lines[1 + len(picture) + len(table) :]
        canvas.clear()
        top = canvas.heading(lines[0][2:])
        bottom = canvas.footer("< %d/%d >   B back" % (self._page + 1, self._pages))
        margin = canvas.gap * 2
        left = margin * 2
        height = (len(table) + len(text)) * canvas.line + margin + canvas.gap
        if picture:
            height += len(picture) * canvas.cell + margin
        y = (top + bottom - canvas.gap - height) // 2
        canvas.panel(margin, y, canvas.width - margin * 2, height)
        y += margin
        if picture:
            x = (canvas.width - len(picture[0]) * canvas.cell) // 2
            canvas.picture(picture, x, y, canvas.cell)
            y += len(picture) * canvas.cell + margin
        canvas.write("\n".join([row[0] for row in table]), left, y, colors.PIECES["I"])
        canvas.write("\n".join([row[1] for row in table]), canvas.width * 7 // 16, y, colors.TEXT)
        canvas.write("\n".join(text), left, y + len(table) * canvas.line, colors.TEXT)

    def update(self, held: int, pressed: int) -> None:
        last_page = self._page == self._pages - 1
        if pressed & (B | START) or (pressed & A and last_page):
            self.app.speaker.play(sounds.BACK)
            self.app.show(self._previous)
        elif pressed & (LEFT | RIGHT | A):
            self.app.speaker.play(sounds.CURSOR)
            self._page = (self._page + (-1 if pressed & LEFT else 1)) % self._pages
            self.app.show(self)
