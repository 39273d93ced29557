"""Shows a game's records from its set-up menu, and the totals of all falling games."""

from __future__ import annotations

from ui.kit import colors
from ui.kit.canvas import STAR
from ui.kit.menu import Menu
from ui.kit.numbers import read_numbers
from ui.kit.result import Result, hundredths
from ui.kit.settings import BEST_REPLAYS, DRILLS_DONE, TOTALS
from ui.kit.tally import Tally
from ui.kit.top_five import TopFive, table_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action, Item
    from ui.kit.result import Figures


class Drills(Menu):
    """Those that are done have a star."""

    keys = "{A} play   {B} back"
    is_tight = True

    def __init__(self, app: App, entry: Entry, back: Action) -> None:
        self._choice = choice = entry.options()[0][1]
        self._entry = entry
        self._done = sum(read_numbers(app.saves.store.get(DRILLS_DONE)))
        super().__init__(app, "Drills", [(choice.text(n), self._play) for n in choice.values], back)
        self.selected = choice.value(app.settings)

    def draw_name(self, index: int, clear: int = 0) -> None:
        canvas = self.canvas
        super().draw_name(index, clear)
        if self._done >> index & 1:
            x = self.box[0] + self.box[2] - canvas.font.capital - canvas.gap * 2
            canvas.icon(STAR, x, self.place(index)[1], 1, colors.GOLD)

    def _play(self) -> None:
        self.app.settings[self._choice.place] = self.selected
        self.app.hand_over({"program": "falling", "game": self._entry.id})


def _page(app: App, heading: str, figures: Figures, items: list[Item], back: Action) -> Result:
    result = Result(app, heading, figures, items, ("Back", back))
    result.deaf_frames = 0
    return result


def totals(app: App, back: Action) -> Result:
    numbers = read_numbers(app.saves.store.get(TOTALS)) + [0] * 7
    games, frames, pieces, lines, fours, spins, keys = numbers[:7]
    figures = [
        ("Games", str(games)),
        ("Time", "%d h %02d min" % divmod(frames // 3600, 60)),
        ("Pieces", str(pieces)),
        ("Lines", str(lines)),
        ("Fours, spins", "%d, %d" % (fours, spins)),
        ("Pieces a second", hundredths(pieces * 60, frames)),
        ("Keys a piece", hundredths(keys, pieces)),
    ]
    return _page(app, "Totals", figures, [], back)


def browse(app: App, entry: Entry, back: Action) -> Menu:
    store = app.saves.store
    if entry.kind != "falling":
        return _page(app, entry.title, Tally(store, entry).figures(), [], back)
    if entry.ranks_by == "doing":
        return Drills(app, entry, back)
    recipe = entry.recipe(app.settings, {})
    kept = {} if entry.is_own else app.saves.suspended(BEST_REPLAYS + entry.number)[0]
    items: list[Item] = []
    if kept and table_of(entry, kept) == table_of(entry, recipe):
        ticket = {"program": "falling", "best": str(entry.number)}
        items.append(("Watch the best", lambda: app.hand_over(ticket)))
    result = _page(app, "Top five", TopFive(store, entry, recipe).figures(), items, back)
    result.lit = 1
    return result
