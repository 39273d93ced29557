"""Choosing a turn-based game, its options and its seats."""

from __future__ import annotations

from ui.menus.menu import Menu
from ui.table.menus.catalogue import GAMES, RIVAL, SEATS, STARTS
from ui.table.suspended import get_suspended

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.menus.item_panel import Item
    from ui.table.menus.catalogue import Entry


class Games(Menu):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._suspended = [e for e in GAMES if e.id == get_suspended(app)[0].get("game")]
        self.selected = ([n for n, entry in enumerate(GAMES) if entry.id == game] or [0])[0]

    def draw(self) -> None:
        items = [self._item(entry) for entry in GAMES]
        if self._suspended:
            items.append(("Continue", lambda: self.app.start_game("table", "resume")))
        self.canvas.clear()
        self.draw_items(items, self.canvas.heading("Table games"))

    def _item(self, entry: Entry) -> Item:
        return entry.title, lambda: self.app.show(Setup(self, entry, bool(self._suspended)))

    def hint(self) -> str:
        if self.selected < len(GAMES):
            return GAMES[self.selected].blurb
        return self._suspended[0].title + ", where you left it"

    def back(self) -> None:
        self.app.home()


class Setup(Menu):
    def __init__(self, previous: Games, entry: Entry, replaces: bool) -> None:
        super().__init__(previous.app)
        self._previous = previous
        self._entry = entry
        self._replaces = replaces

    def draw(self) -> None:
        app = self.app
        entry = self._entry
        items: list[Item] = [("Play", self._play), ("Rival", RIVAL)]
        items += [(choice.word(0), choice) for _, choice in entry.options[: entry.inline]]
        items += [
            ("More options" if entry.options[entry.inline :] else "Seats", self._open_seats),
            ("Records", lambda: app.open("table.menus.records.browse", self, entry)),
            ("How to play", lambda: app.open("menus.help.Help", self, entry.id)),
        ]
        items += entry.extras(app)
        self.canvas.clear()
        self.draw_items(items, self.canvas.heading(entry.title))

    def _play(self) -> None:
        self.app.start_game("table", "play", self._entry.recipe(self.app, self.app.settings))

    def _open_seats(self) -> None:
        entry = self._entry
        seats = int(entry.rules(self.app.settings)["seats"])
        STARTS.values = range(seats + 1)
        choices = (SEATS[:seats] + [STARTS]) * (seats > 1)
        choices += [choice for _, choice in entry.options[entry.inline :]]
        self.app.open("menus.page.Page", self, entry.title, choices)

    def hint(self) -> str:
        if self._replaces and not self.selected:
            return "Replaces the half-played game"
        return super().hint()

    def back(self) -> None:
        self.app.saves.soon()
        self.app.show(self._previous)
