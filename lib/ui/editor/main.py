"""Starts the editor on a new puzzle, or on the one that the ticket names. Its menu saves."""

from __future__ import annotations

from core.tiling.made import FIRST_SLOT, KINDS, PENTOMINOES, Made, free_number, made_in, with_made
from core.tiling.verdict import UNSOLVABLE, WRONG_AREA
from hal.system import load_module
from ui.box.job import Job
from ui.box.progress import Progress
from ui.box.shelf import MADE_PATH
from ui.editor.sheet import Sheet
from ui.kit.menu import Menu
from ui.kit.settings import MADE, half_done

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen
    from ui.kit.menu import Item


def _keep(app: App, made: Made) -> None:
    """A changed puzzle loses the best time and the half-done game of the old one."""
    store = app.saves.store
    data = with_made(store.get(MADE), made)
    if data != store.get(MADE):
        store.put(MADE, data)
        Progress(store).forget(FIRST_SLOT + made.number)
        for key, saved in half_done(store):
            if Job(MADE_PATH, made.id()).is_saved_as(saved):
                store.put(key, b"")
        app.saves.soon()


def _menu(app: App, sheet: Sheet) -> Menu:
    made = sheet.made
    place = Job(MADE_PATH, made.id()).place()
    is_whole = any(made.rows) and any(made.counts)
    if is_whole:
        _keep(app, made)

    def go_on() -> None:
        app.show(sheet)

    def choose_pieces() -> None:
        is_wanted = not any(made.counts)
        for kind in range(KINDS):
            made.counts[kind] = is_wanted and kind >= PENTOMINOES
        go_on()

    def switch_flips() -> None:
        made.flips = not made.flips
        go_on()

    def throw_away() -> None:
        _keep(app, Made(made.number))
        app.hand_over(place)

    sure: list[Item] = [("Keep it", go_on), ("Throw it away", throw_away)]
    items: list[Item] = [
        ("Go on", go_on),
        ("No pieces" if any(made.counts) else "Pentominoes", choose_pieces),
        ("Forbid flips" if made.flips else "Allow flips", switch_flips),
        ("Throw it away", Menu(app, made.name(), sure, go_on).return_here),
        ("Keep and leave" if is_whole else "Leave", lambda: app.hand_over(place)),
    ]
    if is_whole and sheet.verdict not in (WRONG_AREA, UNSOLVABLE):
        items.insert(1, ("Play it", lambda: app.hand_over(dict(place, program="puzzle"))))
    menu = Menu(app, made.name(), items, go_on)
    menu.hints[len(items) - 1] = "It has no cell, or no piece" * (not is_whole)
    return menu


def start(app: App) -> Screen:
    for name in ("core.tiling.hint_dominoes", "core.tiling.hint_search"):
        load_module(name)  # now, and not while the sound runs
    data = app.saves.store.get(MADE)
    named = [made for made in made_in(data) if made.id() == app.ticket.get("at")]
    sheet = Sheet(app, named[0] if named else Made(free_number(data)))
    sheet.pause = lambda: app.show(_menu(app, sheet))
    return sheet
