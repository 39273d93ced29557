"""How to play, a page at a time, from `data/<name>.txt` or from a game of the player's own.

A page starts with `= Title`. Lines starting with `: ` are a picture of blocks, lines with
` | ` are a table of buttons, and the rest is text, already broken into lines that fit.
`+ name` adds the pages of another file, and `{0}` to `{7}` name the button for an action;
`{A}`, `{B}`, `{Start}` and `{Select}` name those buttons themselves.
"""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, START, A, B
from ui.kit import colors, settings, sounds
from ui.kit.app import Screen
from ui.kit.data import read_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.menu import Action

_OWN_PAGE_LINES = 7


class Help(Screen):
    def __init__(self, app: App, name: str, back: Action) -> None:
        super().__init__(app)
        self._back = back
        self._own: list[str] = []
        self._page = self._pages = 0
        if name.lower().endswith(".py"):
            from ui.kit.own_games import help_of

            text, name = help_of(name)
            lines = self.canvas.wrap(text, self.canvas.page_width()) if text else []
            self._own = [line.replace(" | ", " ") for line in lines]
        self._name = name

    def _read_page(self) -> list[str]:
        """Also counts the pages. Line by line: with a game loaded, no gap may hold the file."""
        self._pages = (len(self._own) + _OWN_PAGE_LINES - 1) // _OWN_PAGE_LINES
        lines = self._own[self._page * _OWN_PAGE_LINES :][:_OWN_PAGE_LINES]
        lines = ["= How to play"] * bool(lines) + [
            " " * (line[:2] == ": ") + line for line in lines
        ]
        names = [self._name]
        for name in names:
            for line in read_lines(name + ".txt"):
                self._pages += line.startswith("=")  # `line[0]` would be kept as a name
                if line.startswith("+"):
                    names.append(line[2:].rstrip())
                elif self._pages == self._page + 1:
                    lines.append(self._with_buttons(line.rstrip()))
        return lines

    def _with_buttons(self, line: str) -> str:
        for action in range(8 if "{" in line else 0):
            line = line.replace("{%d}" % action, settings.button_name(self.app.settings, action))
        return self.canvas.name_buttons(line)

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
        for row in table:
            canvas.write(row[0], left, y, colors.CYAN)
            canvas.write(row[1], canvas.width * 7 // 16, y, colors.TEXT)
            y += canvas.line
        for line in text:
            canvas.write(line, left, y, colors.TEXT)
            y += canvas.line

    def update(self, held: int, pressed: int) -> None:
        last_page = self._page == self._pages - 1
        if pressed & (B | START) or (pressed & A and last_page):
            self.app.cue = sounds.BACK
            self._back()
        elif pressed & (LEFT | RIGHT | A):
            self.app.speaker.play(sounds.CURSOR)
            self._page = (self._page + (-1 if pressed & LEFT else 1)) % self._pages
            self.app.show(self)
