"""Plays the engine with a script's words."""

import random
from importlib import import_module

from core import shapes
from core.buttons import NAMES, START
from core.falling.game import Game, new_game
from core.falling.rules import Rules
from core.falling.well import HIDDEN
from sim.files.script_file import parse_steps


def start(queue="", stack="", seed=1, **rules):
    return Game(Rules(**rules), seed, queue, stack.split())


OPTIONS = {
    "marathon": {"level": 1, "lines": 150},
    "sprint": {"lines": 40},
    "ultra": {"minutes": 2},
    "dig": {"rows": 10},
    "zen": {"lines": 0},
    "versus": {"rival": 1},
    "classic": {"level": 0},
    "plain": {},
    "pentix": {"level": 1, "set": 0},
}
GAME_IDS = list(OPTIONS)


def recipe_of(game, **words):
    words = {"game": game, "seed": 1, "coach": 0} | OPTIONS[game] | words
    return {word: str(value) for word, value in words.items()}


def rules_for(recipe):
    return import_module("core.falling." + recipe["game"]).rules(recipe)


def begin(game, **words):
    recipe = recipe_of(game, **words)
    return new_game(rules_for(recipe), recipe)


def mashing(seed, frames):
    """Each frame's buttons, with long holds and short ones."""
    chance = random.Random(seed)
    held = 0
    for _ in range(frames):
        if chance.random() < 0.2:
            held ^= 1 << chance.randrange(8)
        yield held & ~START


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


def pictures_of(rules):
    """Each piece as it enters, by its letter."""
    entering = {piece.letter: piece.forms[0].cells for piece in rules.pieces}
    return {
        letter: shapes.picture(tuple((cell & 15, cell >> 4) for cell in form))
        for letter, form in entering.items()
    }
