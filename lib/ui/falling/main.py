"""Starts the game on the ticket: a new one, the suspended one, a replay, or the title's demo."""

from __future__ import annotations

from core.falling.rules import tidy_with
from core.tape import Tape
from hal.system import collect_garbage
from hal.ticket import spare_memory
from hal.unloading import loaded_modules, unload_all_but
from ui.falling.flow import Flow
from ui.falling.recipes import rules_for
from ui.kit.catalogue import Entry, find_entry
from ui.kit.saves import read_recipe
from ui.kit.session import leave
from ui.kit.settings import BEST_REPLAYS, FALLING, LAST_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen

_TAPE_BYTES = 4096
_FACTS = ("counters", "live", "grades", "trains", "tune", "help", "quick", "edition", "ranks by")
_ONLY_TO_START = ("main", "recipes", "catalogue", "choice")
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


def _find_coach(flow: Flow) -> None:
    if flow.facts["trains"]:
        from ui.falling.trainer import Trainer

        flow.coach = Trainer
    elif flow.recipe.get("coach") == "1":
        from ui.falling.coach import Coach

        flow.coach = Coach


def _take_ticket(flow: Flow, ticket: dict[str, str]) -> None:
    recipe = flow.recipe
    flow.given = {word: ticket[word] for word in ("seed", "queue", "well") if word in ticket}
    if "code" in recipe:
        round_number = int(recipe.get("won", 0)) + int(recipe.get("lost", 0))
        flow.given = {"seed": str(int(recipe["seed"]) - round_number)}
    flow.prompts = ticket.get("prompts") != "0"
    flow.filters_diagonals = ticket.get("filter") != "0"
    flow.way_out = flow.place if "best" in ticket else {}


def start(app: App) -> Screen:
    modules = [name for name in loaded_modules() if name.split(".")[-1] not in _ONLY_TO_START]
    ticket = app.ticket
    reel = bytearray(int(ticket["tape"])) if "tape" in ticket else spare_memory(_TAPE_BYTES)
    recipe, state = app.saves.suspended(FALLING) if "continue" in ticket else ({}, b"")
    is_continued = bool(recipe)
    tape = _tape(app)
    recipe = tape.recipe if tape else recipe
    entry = find_entry(recipe.get("game") or ticket.get("game", ""), "falling")
    recipe = recipe or _new_recipe(app, entry)
    if recipe.get("set") == _OWN_SHAPES and "shapes" not in recipe:
        if "shapes" in ticket:
            recipe["shapes"] = ticket["shapes"]
        elif trouble := _add_shapes(app, entry, recipe):
            return trouble
    best = _best_splits(app, entry, recipe)
    facts = {key: entry.get(key) for key in _FACTS}
    entry = Entry(entry.short_block())
    unload_all_but(modules)
    collect_garbage()
    tidy_with(collect_garbage)
    if "link" in ticket:
        from ui.falling.linked import Linked, linked_rules

        flow = Flow(app, facts, recipe, linked_rules())
        flow.player = Linked(flow)
    else:
        flow = Flow(app, facts, recipe, rules_for(entry, recipe))
    flow.modules = modules
    flow.block = entry.block
    flow.reel = reel
    flow.best = best
    _take_ticket(flow, ticket)
    if "demo" in ticket:
        from ui.falling.demo import Demo

        return Demo(flow)
    _find_coach(flow)
    if tape:
        flow.tape = tape
        app.session = flow.replay()
        return app.session
    if not entry.is_own:
        app.settings[LAST_GAME] = entry.number
    play = flow.seated()
    play.is_suspended = is_continued
    return play.begin(state) if is_continued else play.new_round(0, 0)
