"""The list of falling-block games, or of table games."""

from __future__ import annotations

from ui.kit.catalogue import find_entry
from ui.kit.listing import listing
from ui.kit.settings import TABLE
from ui.shell.gallery import ONWARD, UNKNOWN, Gallery
from ui.shell.resume import resume

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen
    from ui.kit.menu import Action, Item


_TOTALS = "......G|..B...G|..B.A.G|E.B.A.G|E.B.A.G"


class Games(Gallery):
    def __init__(self, app: App, kind: str, title: str, at: str, back: Action) -> None:
        games = listing(kind, True)
        super().__init__(app, title, [self._item(game[0], game[1]) for game in games], back)
        self.pictures = [game[4] or UNKNOWN for game in games]
        self.label_lines = 1 + any(" " in game[1] for game in games)
        begun = app.saves.suspended(TABLE)[0].get("game") if kind == "table" else ""
        for number, (game, name, about, _, _) in enumerate(games):
            self.hints[number] = about
            if game == at:
                self.selected = number
            if game == begun:
                self.hints[len(games)] = name + ", where you left it"
                self.items.append(("Continue", lambda: resume(app, TABLE, {})))
                self.pictures.append(ONWARD)
        if kind == "falling":
            self.hints[len(games)] = "All that you have played"
            self.items.append(("Totals", lambda: app.open(self._totals)))
            self.pictures.append(_TOTALS)

    def _totals(self) -> Screen:
        from ui.shell.records import totals

        return totals(self.app, self.return_here)

    def _item(self, game: str, title: str) -> Item:
        return title, lambda: self.app.open(lambda: self._setup(game))

    def _setup(self, game: str) -> Screen:
        from ui.shell.game_setup import game_setup

        return game_setup(self.app, find_entry(game), self.return_here, {})
