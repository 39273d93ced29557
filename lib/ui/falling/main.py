"""Starts the game on the ticket: a new one, the suspended one, a replay, or the title's demo."""

from __future__ import annotations

from core.tape import Tape
from hal import system
from hal.ticket import spare_memory
from ui.falling.play import Play
from ui.falling.recipes import rules_for
from ui.kit.catalogue import find_entry, read_recipe
from ui.kit.session import leave
from ui.kit.settings import BEST_REPLAYS, FALLING, LAST_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen
    from ui.kit.catalogue import Entry

_TAPE_BYTES = 4096
_OWN_SHAPES = "2"  # a value of the option `set`


def _tape(app: App) -> Tape | None:
    """One that the ticket holds, or the best run that it names."""
    ticket = app.ticket
    if "best" in ticket:
        recipe, data = app.saves.suspended(BEST_REPLAYS + int(ticket["best"]))
        tape = Tape(bytearray(data[3:]), recipe, b"")
        tape.frames = int.from_bytes(data[:3], "big")
    elif "inputs" in ticket:
        inputs = bytearray(bytes.fromhex(ticket["inputs"]))
        tape = Tape(inputs, read_recipe(ticket["recipe"]), bytes.fromhex(ticket["start"]))
        tape.frames = int(ticket["frames"])
        tape.full = ticket["full"] == "1"
    else:
        return None
    tape.length = len(tape.data)
    return tape


def _new_recipe(app: App, entry: Entry) -> dict[str, str]:
    if "code" not in app.ticket:
        return entry.recipe(app.settings, app.ticket)
    from ui.kit.challenge import words_of

    recipe = {"game": entry.id}
    recipe.update(words_of(entry, app.ticket["code"]))
    return recipe


def _add_shapes(app: App, entry: Entry, recipe: dict[str, str]) -> Screen | None:
    from ui.falling.own_pieces import add_shapes

    return add_shapes(app, recipe, lambda: leave(app, entry.place()))


def _best_splits(app: App, entry: Entry, recipe: dict[str, str]) -> list[int]:
    if "GAP" not in entry.get("live"):
        return []
    from ui.kit.top_five import TopFive

    return TopFive(app.saves.store, entry, recipe).splits


def start(app: App) -> Screen:
    ticket = app.ticket
    recipe, state = app.saves.suspended(FALLING) if "continue" in ticket else ({}, b"")
    is_continued = bool(recipe)
    tape = _tape(app)
    recipe = tape.recipe if tape else recipe
    entry = find_entry(recipe.get("game") or ticket.get("game", ""), "falling")
    modules = system.loaded_modules()
    recipe = recipe or _new_recipe(app, entry)
    if recipe.get("set") == _OWN_SHAPES and "shapes" not in recipe:
        if "shapes" in ticket:
            recipe["shapes"] = ticket["shapes"]
        elif trouble := _add_shapes(app, entry, recipe):
            return trouble
    best = _best_splits(app, entry, recipe)
    system.unload_all_but(modules)
    if "demo" in ticket:
        from ui.falling.demo import Demo

        return Demo(app, entry, recipe, rules_for(entry, recipe))
    reel = bytearray(int(ticket["tape"])) if "tape" in ticket else spare_memory(_TAPE_BYTES)
    if "link" in ticket:
        from ui.falling.linked import Linked

        play: Play = Linked(app, entry, recipe, reel)
    else:
        play = Play(app, entry, recipe, rules_for(entry, recipe), reel)
    play.best = best
    play.given = {word: ticket[word] for word in ("seed", "queue", "well") if word in ticket}
    if "code" in recipe:
        round_number = int(recipe.get("won", 0)) + int(recipe.get("lost", 0))
        play.given = {"seed": str(int(recipe["seed"]) - round_number)}
    play.prompts = ticket.get("prompts") != "0"
    play.filters_diagonals = ticket.get("filter") != "0"
    if tape:
        place = entry.place() if "best" in ticket else {}
        app.session = play.watch(tape, lambda: app.hand_over(place))
        return app.session
    if not entry.is_own:
        app.settings[LAST_GAME] = entry.number
    play.is_suspended = is_continued
    play.begin(state) if is_continued else play.restart()
    return play
