"""What a game of the catalogue offers before it starts: options, seats, records and help."""

from __future__ import annotations

from ui.kit.settings import FALLING, TABLE
from ui.shell.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.app import App, Screen
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action, Item

_WARNINGS = {"falling": "Pausing will replace Continue", "table": "Replaces the half-played game"}


def _more_options(app: App, entry: Entry, back: Action) -> Screen:
    """With only as many seats as its other options give it."""
    from ui.kit.options import Page

    if entry.kind == "falling":
        return Page(app, entry.title, [choice for _, choice in entry.options("more")], back)
    seats = entry.seats(entry.recipe(app.settings, {}))
    sitting = [choice for word, choice in entry.options("more") if word[:-1] == "seat"][:seats]
    others = [choice for word, choice in entry.options("more") if word[:-1] != "seat"]
    starts = others.pop()
    starts.values = range(seats + 1)
    return Page(app, entry.title, (sitting + [starts]) * (seats > 1) + others, back)


def _records(app: App, entry: Entry, back: Action) -> Screen:
    from ui.shell.records import browse

    return browse(app, entry, back)


def _challenge(app: App, entry: Entry, play: Callable[[str, str], None], back: Action) -> Screen:
    from ui.shell.challenge import challenge

    return challenge(app, entry, lambda code: play("code", code), back)


def _seat_rival(setup: Setup, entry: Entry, rival: Item) -> None:
    """In a game that can be played alone, it comes and goes below the option that says so."""
    place = 1 + (" 1 " in entry.get("seats"))

    def seat() -> bool:
        is_wanted = entry.seats(entry.recipe(setup.app.settings, {})) > 1
        changes = is_wanted != (rival in setup.items)
        if changes:
            setup.items.insert(place, rival) if is_wanted else setup.items.remove(rival)
        return changes

    seat()
    if place > 1:
        setup.chose = lambda choice: seat() and setup.return_here()  # type: ignore[assignment, method-assign, func-returns-value]


def game_setup(app: App, entry: Entry, back: Action, words: dict[str, str]) -> Setup:
    """The `words` go on its ticket too."""
    is_table = entry.kind == "table"
    warning = _WARNINGS[entry.kind] if app.saves.store.get(TABLE if is_table else FALLING) else ""
    setup = Setup(app, entry.title, entry.get("help"), warning, back)

    def play(word: str = "", value: str = "1") -> None:
        words.update({"program": entry.get("program"), "game": entry.id})
        if word:
            words[word] = value
        app.hand_over(words)

    more = entry.options("more")
    items = setup.items
    items.append(("Play", play))
    items += [(choice.word(0), choice) for _, choice in entry.options()]
    if more:
        name = "Seats" if more[0][0] == "seat1" else "More options"
        items.append((name, lambda: app.open(lambda: _more_options(app, entry, setup.return_here))))
    if not is_table and entry.ranks_by != "doing":
        here = setup.return_here
        items.append(("Challenge", lambda: app.open(lambda: _challenge(app, entry, play, here))))
    if entry.ranks_by != "nothing":
        name = "Records" if is_table else "All drills" if entry.ranks_by == "doing" else "Top five"
        items.append((name, lambda: app.open(lambda: _records(app, entry, setup.return_here))))
    items.append(setup.help_item())
    if entry.get("lessons"):
        items.append(("Lessons", lambda: play("lessons")))
    elif entry.get("demo"):
        items.append(("Show me", lambda: play("lessons")))
    if is_table:
        _seat_rival(setup, entry, ("Rival", dict(more)["seat2"]))
    return setup
