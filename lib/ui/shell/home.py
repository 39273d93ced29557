"""The home menu."""

from __future__ import annotations

from hal.unloading import loaded_modules, unload_all_but
from ui.kit import colors, settings
from ui.kit.catalogue import OWN, find_entry
from ui.kit.listing import listing, row_with
from ui.kit.menu import Menu
from ui.kit.settings import half_done
from ui.shell.gallery import ONWARD, UNKNOWN, Gallery
from ui.shell.resume import resume
from ui.shell.title import Title, draw_backdrop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.kit.app import App, Screen
    from ui.kit.menu import Item

_IDLE_FRAMES = 1800  # until the title, and with it the demo
_LISTS = (("falling", "Falling blocks"), ("box", "Puzzle box"), ("table", "Table games"))
_PICTURES = (
    "T.FFF.T|T..F..T|T.....T|TGG.AAT|TGGAA.T|TTTTTTT",
    "..GG....|.G.G....|CGGG...G|..GGGGGG|..GGGGGG|...GGGG.|BBBBBBBB",
    "BB-C--|---C--|-C--BB|-C----|---BB-",
    "..T.T..|.TTTTT.|TT...TT|.T...T.|TT...TT|.TTTTT.|..T.T..",
)


class Home(Gallery):
    columns = 5

    def __init__(self, app: App) -> None:
        super().__init__(app, "", [], lambda: app.show(Title(app, self.return_here)))
        self._kept = loaded_modules()
        self._has_left = self._has_browsed = False

    def draw(self) -> None:
        app = self.app
        self._has_left |= len(loaded_modules()) > len(self._kept) and not self._has_browsed
        unload_all_but(self._kept)
        number = app.settings[settings.LAST_GAME]
        last = row_with("\nnumber: %d\n" % (number % settings.UNSET)) or row_with("number: ")
        items = self._continues()
        self.pictures = [ONWARD if items else last[4] or UNKNOWN] + list(_PICTURES)
        items = items or [(last[1], lambda: app.open(lambda: self._setup(last[0])))]
        if len(items) > 1:
            items = [("Continue...", Menu(app, "Continue", items, self.return_here).return_here)]
        self.items = items + [self._list_item(kind, title) for kind, title in _LISTS]
        self.items.append(("Options", lambda: app.open(self._options)))
        canvas = self.canvas
        top = draw_backdrop(canvas) + canvas.gap * 2
        side = min(canvas.width - canvas.gap * 4, canvas.height * 5 // 4) // self.columns
        width = side * self.columns
        self.draw_panel(
            ((canvas.width - width) // 2, top, width, side + canvas.line + canvas.gap), 1, side
        )
        self.catch_up()

    def describe(self) -> Iterator[None]:
        canvas = self.canvas
        x, y, width, height = self.box
        name = canvas.font.clipped(self.items[self.selected][0], width)
        canvas.fill(x, y + height - canvas.line, width, canvas.line, colors.BLACK)
        canvas.write(name, canvas.centred(name), y + height - canvas.line, colors.GOLD)
        yield

    def update(self, held: int, pressed: int) -> None:
        if self.app.idle == _IDLE_FRAMES:
            self.back()
        else:
            super().update(held, pressed)

    def open_list(self, kind: str, place: dict[str, str]) -> Screen:
        """With its cursor at that place. Home itself, if there is no such list."""
        for number, (listed, title) in enumerate(_LISTS):
            if listed == kind:
                self.selected = number + 1
                if kind == "box":
                    self._has_browsed = True
                    from ui.shell.browser import open_box

                    return open_box(self.app, place, self.return_here)
                from ui.shell.games import Games

                return Games(self.app, kind, title, place.get("at", ""), self.return_here)
        return self

    def _list_item(self, kind: str, title: str) -> Item:
        def choose() -> None:
            # The box starts on a heap of its own. Beside other screens its names would outgrow
            # the firmware's table, whose next piece needs a gap that a browsed heap may lack.
            if self._has_left if kind == "box" else self._has_browsed:
                self.app.hand_over({"list": kind})
            else:
                self.app.open(lambda: self.open_list(kind, {}))

        return title, choose

    def _setup(self, game: str) -> Screen:
        from ui.shell.game_setup import game_setup

        return game_setup(self.app, find_entry(game), self.return_here, {"home": "1"})

    def _options(self) -> Screen:
        from ui.kit.options import Options

        options = Options(self.app, self.return_here)
        options.items.append(
            ("Hardware test", lambda: self.app.open(lambda: self._checkup(options)))
        )
        return options

    def _checkup(self, options: Menu) -> Screen:
        from ui.shell.checkup import Checkup

        return Checkup(self.app, options.return_here)

    def _continues(self) -> list[Item]:
        """The one saved last comes first."""
        app = self.app
        falling = app.saves.suspended(settings.FALLING)[0].get("game", "")
        games = [row_with("[%s]\n" % falling)] if falling else []
        if falling.startswith(OWN):
            games = listing("falling", True)
        title = ([game[1] for game in games if game[:1] == [falling]] or ["my game"])[0]
        names = (title, "puzzle", "table game")
        puzzle = (half_done(app.saves.store) or [(settings.PUZZLE, b"")])[0][0]
        sections = (settings.FALLING, puzzle, settings.TABLE)
        items: list[Item] = []
        for step in range(len(names)):
            kind = (app.settings[settings.LAST_SUSPENDED] + step) % len(names)
            if app.saves.store.get(sections[kind]):
                items.append(self._continue_item(names[kind], sections[kind]))
        return items

    def _continue_item(self, name: str, section: int) -> Item:
        return "Continue " + name, lambda: resume(self.app, section, {"home": "1"})
