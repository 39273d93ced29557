"""The menus that all games share: home, a game's set-up, options, pause and result."""

from __future__ import annotations

from core.buttons import START
from hal.labels import add_label
from ui import colors, sounds
from ui.catalogue import GAMES
from ui.help import Help
from ui.menu import Menu
from ui.title import Title, draw_logo, draw_skyline

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.catalogue import Entry
    from ui.menu import Item
    from ui.screen import GameScreen, Screen

_CHOOSE_OR_BACK = "A choose   B back"
_DEAF_FRAMES = 40  # so that the last presses of a lost game do not dismiss its result


class Home(Menu):
    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        top = draw_logo(canvas, canvas.gap * 2)
        draw_skyline(canvas)
        items = [self._game_item(entry) for entry in GAMES]
        items.append(("How to play", lambda: self.app.show(Help(self, GAMES[0]))))
        items.append(("Options", lambda: self.app.show(Options(self))))
        self.draw_items(items, top, canvas.height - canvas.cell * 3)

    def _game_item(self, entry: Entry) -> Item:
        return entry.title, lambda: self.app.show(Setup(self.app, entry))

    def back(self) -> None:
        self.app.show(Title(self.app))


class Setup(Menu):
    def __init__(self, app: App, entry: Entry) -> None:
        super().__init__(app)
        self._entry = entry

    def draw(self) -> None:
        canvas = self.canvas
        entry = self._entry
        canvas.clear()
        items: list[Item] = [("Play", lambda: self.app.start_game(entry))]
        items += [(name, choice) for name, _, choice in entry.options]
        items.append(("How to play", lambda: self.app.show(Help(self, entry))))
        self.draw_items(items, canvas.heading(entry.title), canvas.footer(_CHOOSE_OR_BACK))

    def back(self) -> None:
        self.app.home()


class Options(Menu):
    def __init__(self, previous: Screen) -> None:
        super().__init__(previous.app)
        self._previous = previous

    def draw(self) -> None:
        canvas = self.canvas
        canvas.clear()
        items: list[Item] = [("Sound", self.app.sound), ("Frame meter", self.app.show_meter)]
        self.draw_items(items, canvas.heading("Options"), canvas.footer("A change   B back"))

    def chose(self) -> None:
        self.app.apply_options()

    def back(self) -> None:
        self.app.show(self._previous)


class Pause(Menu):
    def __init__(self, game: GameScreen) -> None:
        super().__init__(game.app)
        self._game = game

    def draw(self) -> None:
        app = self.app
        canvas = self.canvas
        canvas.clear()
        items: list[Item] = [
            ("Resume", self.back),
            ("Restart", self._game.restart),
            ("How to play", lambda: app.show(Help(self, self._game.entry))),
            ("Options", lambda: app.show(Options(self))),
            ("Quit", app.home),
        ]
        hint = app.handheld.name_buttons("A choose   {Start} resume")
        self.draw_items(items, canvas.heading("Paused"), canvas.footer(hint))

    def update(self, held: int, pressed: int) -> None:
        if pressed & START:  # wherever the cursor is, so that Start can never cost the game
            self.app.speaker.play(sounds.CONFIRM)
            self.back()
        else:
            super().update(held, pressed)

    def back(self) -> None:
        self.app.show(self._game)


class Result(Menu):
    def __init__(
        self, game: GameScreen, verdict: str, score: int, figures: list[tuple[str, str]]
    ) -> None:
        super().__init__(game.app)
        self._game = game
        entry = game.entry
        self._verdict = verdict
        best = "New best!" if 0 < entry.best < score else "Best"
        entry.best = max(entry.best, score)
        self._figures = [("Score", str(score)), (best, str(entry.best))] + figures
        self._deaf_frames = _DEAF_FRAMES

    def update(self, held: int, pressed: int) -> None:
        if self._deaf_frames:
            self._deaf_frames -= 1
        else:
            super().update(held, pressed)

    def draw(self) -> None:
        canvas = self.canvas
        font = canvas.font
        canvas.clear()
        y = canvas.heading(self._verdict)
        width = font.pitch * 20
        left = (canvas.width - width) // 2
        canvas.panel(left, y, width, len(self._figures) * canvas.line + canvas.gap * 3)
        y += canvas.gap * 2
        for row, (name, value) in enumerate(self._figures):
            add_label(canvas.display, font, name, left + font.pitch, y, colors.CAPTION)
            x = left + width - font.pitch - font.measure(value)
            canvas.write(value, x, y, colors.WHITE if row else colors.GOLD)
            y += canvas.line
        items: list[Item] = [("Play again", self._game.restart), ("Home", self.app.home)]
        self.draw_items(items, y + canvas.gap, canvas.height)

    def back(self) -> None:
        self.app.home()
