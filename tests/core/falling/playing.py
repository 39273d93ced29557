"""Plays the engine with a script's words."""

from core.buttons import NAMES
from core.falling.game import Game
from core.falling.rules import Rules
from core.falling.well import HIDDEN
from sim.script import parse_steps


def start(queue="", stack="", seed=1, **rules):
    return Game(Rules(**rules), seed, queue, stack.split())


def play(game, script):
    held = game.buttons
    for verb, what, _ in parse_steps(script):
        if verb == "wait":
            for _ in range(int(what)):
                game.step(held)
        else:
            bit = 1 << NAMES.index(what)
            held = held | bit if verb == "down" else held & ~bit
    return game


def letter(game):
    return game.rules.letters[game.kind]


def cells(game):
    """The falling piece's (column, visible row) pairs."""
    return {(game.x + (c & 15), game.y + (c >> 4) - HIDDEN) for c in game.form.cells}
