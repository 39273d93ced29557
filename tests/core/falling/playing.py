"""Plays the engine with a script's words."""

import random

from core import shapes
from core.buttons import NAMES, START
from core.falling.game import Game, new_game
from core.falling.rules import Rules
from core.falling.well import HIDDEN
from sim.files.games import rules_of as rules_for
from sim.files.script_file import parse_steps
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing
from ui.kit.settings import defaults


def start(queue="", stack="", seed=1, **rules):
    return Game(Rules(**rules), seed, queue, stack.split())


GAME_IDS = [game for game, *_ in listing("falling")]


def recipe_of(game, **words):
    """With the default options, as under a script. A word that is None is left out."""
    words = find_entry(game).recipe(defaults(), {"racing": "0"}) | {"seed": 1} | words
    return {word: str(value) for word, value in words.items() if value is not None}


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
