"""The home menu, and what comes before it at power-on."""

from __future__ import annotations

from hal.storage import READY
from hal.system import is_loaded
from ui.lobby.title import Title, below_logo, draw_backdrop
from ui.menus.catalogue import GAMES, find_entry
from ui.menus.menu import Menu
from ui.saves import PUZZLE, SUSPENDED, TABLE, read_recipe
from ui.settings import LAST_GAME, LAST_SUSPENDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menus.item_panel import Item
    from ui.screen import Screen

_IDLE_FRAMES = 1800  # until the title, and with it the demo
# Each one's section for a suspended game, and its part that is loaded while the title shows.
_FAMILIES = (
    (SUSPENDED, "falling", "core.falling.motion core.falling.randomisers"),
    (PUZZLE, "tiling", "ui.tiling.placing"),
    (TABLE, "table", "ui.table.play"),
)


def first_screen(app: App) -> Screen:
    if "game" not in app.launch:
        last = _FAMILIES[app.settings[LAST_SUSPENDED] % len(_FAMILIES)]
        _, family, modules = last if app.saves.store.get(last[0]) else _FAMILIES[0]
        app.head_start(family, modules)
    app.apply_settings()
    if "game" in app.launch:
        app.load("ui.lobby.launch").launch_game(app)
    elif app.saves.store.status != READY:
        app.open("lobby.launch.storage_notice", app)
    elif app.handheld.starts_with_test:
        app.open("menus.checkup.Checkup", Home(app))
    home = Home(app)
    home.has_backdrop = True
    return home


class Home(Menu):
    """In direct text: importing the labels would add 0.4 s to every start."""

    keys = ""
    is_tight = True
    has_backdrop = False  # at power-on, from the title

    def draw(self) -> None:
        app = self.app
        canvas = self.canvas
        if not self.has_backdrop:
            draw_backdrop(canvas)
        self.has_backdrop = False
        last = ([entry for entry in GAMES if entry.number == app.settings[LAST_GAME]] or GAMES)[0]
        continues = self._continues()
        items = continues or [(last.title, lambda: self._open("Setup", last))]
        if len(items) > 1:
            items = [
                ("Continue...", lambda: app.open("lobby.continues.Continues", self, continues))
            ]
        items += [
            ("Falling blocks", lambda: self._open("Games")),
            ("Puzzle box", lambda: app.start_game("tiling", "browse")),
            ("Table games", lambda: app.start_game("table", "choose")),
            ("Options", lambda: app.open("menus.options.Options", self)),
        ]
        self.draw_items(items, below_logo(canvas), canvas.height)

    def _open(self, menu: str, *arguments: object) -> None:
        if not is_loaded("ui.lobby.setup"):
            self.canvas.banner("Loading")
        self.app.open("lobby.setup." + menu, self, *arguments)

    def _continues(self) -> list[Item]:
        """The one saved last comes first."""
        app = self.app
        store = app.saves.store
        text, _, state = store.get(SUSPENDED).partition(b"\n")
        recipe = read_recipe(text.decode())
        entry = find_entry(recipe.get("game", ""))
        kinds = (
            (entry and entry.title, lambda: app.start_game("falling", "play", recipe, state)),
            (store.get(PUZZLE) and "puzzle", lambda: app.start_game("tiling", "resume")),
            (store.get(TABLE) and "table game", lambda: app.start_game("table", "resume")),
        )
        last = app.settings[LAST_SUSPENDED] % len(kinds)
        return [("Continue %s" % name, go) for name, go in kinds[last:] + kinds[:last] if name]

    def update(self, held: int, pressed: int) -> None:
        if self.app.idle == _IDLE_FRAMES:
            self.back()
        else:
            super().update(held, pressed)

    def back(self) -> None:
        self.app.show(Title(self.app))
