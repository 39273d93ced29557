"""Starts the game on the ticket: a new one, the suspended one, a replay, or the title's demo."""

from __future__ import annotations

from core.falling.rules import Rules
from core.tape import Tape
from hal.ticket import spare_memory
from ui.falling.play import Play
from ui.kit.catalogue import find_entry
from ui.kit.session import leave
from ui.kit.settings import FALLING, LAST_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.kit.app import App, Screen
    from ui.kit.catalogue import Entry

_TAPE_BYTES = 4096
_OWN_SHAPES = "2"  # a value of the option `set`


def _rules(entry: Entry, recipe: dict[str, str]) -> Rules:
    make = entry.load().get("rules")
    rules = make(recipe) if callable(make) else None
    if not isinstance(rules, Rules):
        raise ValueError(
            entry.get("rules") + " needs a class Game, or a def rules that gives Rules"
        )
    return rules


def _given_tape(ticket: dict[str, str], recipe: dict[str, str]) -> Tape:
    for word in ("seed", "queue", "well", "shapes"):
        if word in ticket:
            recipe[word] = ticket[word]
    tape = Tape(bytearray(bytes.fromhex(ticket["inputs"])), recipe, bytes.fromhex(ticket["start"]))
    tape.length = len(tape.data)
    tape.frames = int(ticket["frames"])
    tape.full = ticket["full"] == "1"
    return tape


def start(app: App) -> Screen:
    ticket = app.ticket
    recipe, state = app.saves.suspended(FALLING) if "continue" in ticket else ({}, b"")
    entry = find_entry(recipe.get("game") or ticket.get("game", ""), "falling")
    recipe = recipe or entry.recipe(app.settings, ticket)
    if "demo" in ticket:
        from ui.falling.demo import Demo

        return Demo(app, entry, recipe, _rules(entry, recipe))
    if "inputs" in ticket:
        from ui.falling.replay import Replay

        tape = _given_tape(ticket, recipe)
        app.session = Replay(app, entry, _rules(entry, recipe), tape, lambda: app.hand_over({}))
        return app.session
    if recipe.get("set") == _OWN_SHAPES and not state:
        if "shapes" in ticket:
            recipe["shapes"] = ticket["shapes"]
        else:
            from ui.falling.own_pieces import add_shapes

            if trouble := add_shapes(app, recipe, lambda: leave(app, entry.place())):
                return trouble
    if not entry.is_own:
        app.settings[LAST_GAME] = entry.number
    reel = bytearray(int(ticket["tape"])) if "tape" in ticket else spare_memory(_TAPE_BYTES)
    play = Play(app, entry, recipe, _rules(entry, recipe), reel)
    play.given = {word: ticket[word] for word in ("seed", "queue", "well") if word in ticket}
    play.prompts = ticket.get("prompts") != "0"
    play.filters_diagonals = ticket.get("filter") != "0"
    play.is_suspended = state != b""
    play.begin(state) if state else play.restart()
    return play
