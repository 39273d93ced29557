"""Plays the engine with a script's words."""

import random

from core.buttons import NAMES, START
from core.falling.game import Game
from core.falling.games import new_game, rules_for
from core.falling.rules import Rules
from core.falling.well import HIDDEN
from sim.board.importer import board_module
from sim.frontends.script import parse_steps


def start(queue="", stack="", seed=1, **rules):
    return Game(Rules(**rules), seed, queue, stack.split())


CATALOGUE = board_module("ui.menus.catalogue")
GAME_IDS = [entry.id for entry in CATALOGUE.GAMES]


def recipe_of(game, **words):
    recipe = CATALOGUE.find_entry(game).recipe(board_module("ui.settings").defaults())
    return recipe | {word: str(value) for word, value in ({"seed": 1} | words).items()}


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
