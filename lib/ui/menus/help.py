"""How to play, a page at a time, from `data/<game>.txt`.

A page starts with `= Title`. Lines starting with `: ` are a picture of blocks, lines with
` | ` are a table of buttons, and the rest is text, already broken into lines that fit.
`+ name` adds the pages of another file, and `{0}` to `{7}` name the button for an action;
`{A}`, `{B}`, `{Start}` and `{Select}` name those buttons themselves.
"""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, START, A, B
from ui import colors, sounds
from ui.canvas import DATA
from ui.menus.button_names import button_name
from ui.screen import Screen


class Help(Screen):
    def __init__(self, previous: Screen, game: str) -> None:
        super().__init__(previous.app)
        self._previous = previous
        self._game = game
        self._page = self._pages = 0

    def _read_page(self) -> list[str]:
        """Also counts the pages. Line by line: with a game loaded, no gap may hold the file."""
        lines = []
        self._pages = 0
        names = [self._game]
        for name in names:
            with open(DATA + name + ".txt") as file:
                for line in file:
                    self._pages += line[0] == "="
                    if line[0] == "+":
                        names.append(line[2:].rstrip())
                    elif self._pages == self._page + 1:
                        lines.append(self._with_buttons(line.rstrip()))
        return lines

    def _with_buttons(self, line: str) -> str:
        line = self.app.handheld.name_buttons(line)
        while "{" in line:
            at = line.index("{")
            line = line[:at] + button_name(self.app, int(line[at + 1])) + line[at + 3 :]
        return line

    def draw(self) -> None:
        canvas = self.canvas
        lines = self._read_page()
        picture = [line[2:] for line in lines if line.startswith(": ")]
        table = [line.split(" | ") for line in lines if " | " in line]
        text = lines[1 + len(picture) + len(table) :]
        canvas.clear()
        top = canvas.heading(lines[0][2:])
        bottom = canvas.footer("< %d/%d >   {B} back" % (self._page + 1, self._pages))
        margin = canvas.gap * 2
        height = (len(table) + len(text)) * canvas.line + margin + canvas.gap
        if picture:
            height += len(picture) * canvas.cell + margin
        y = (top + bottom - canvas.gap - height) // 2
        left = canvas.page(y, height)
        y += margin
        if picture:
            x = (canvas.width - len(picture[0]) * canvas.cell) // 2
            canvas.picture(picture, x, y, canvas.cell)
            y += len(picture) * canvas.cell + margin
        canvas.write("\n".join([row[0] for row in table]), left, y, colors.CYAN)
        middle = canvas.width * 7 // 16
        canvas.write("\n".join([row[1] for row in table]), middle, y, colors.TEXT)
        canvas.write("\n".join(text), left, y + len(table) * canvas.line, colors.TEXT)

    def update(self, held: int, pressed: int) -> None:
        last_page = self._page == self._pages - 1
        if pressed & (B | START) or (pressed & A and last_page):
            self.app.cue = sounds.BACK
            self.app.show(self._previous)
        elif pressed & (LEFT | RIGHT | A):
            self.app.speaker.play(sounds.CURSOR)
            self._page = (self._page + (-1 if pressed & LEFT else 1)) % self._pages
            self.app.show(self)
