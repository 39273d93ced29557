"""A table game of one's own, and the computer that plays any."""

from copy import deepcopy
from functools import cache

import pytest

from core.table.any_opponent import Opponent
from core.table.grid import Grid
from core.table.thinker import EASY, HARD, MEDIUM
from core.table.turns import Turns
from core.tiling.moves import pack
from sim.commands.match import GAMES, match_recipe, new_game
from tests.core.own_games import example
from tests.piece_games import played_at_random

Corners = example("corners").Game
MOST_STEPS = 180  # three seconds of frames


def answer(game, level, seed=1):
    opponent = Opponent(game, level, seed, None)
    assert any(opponent.step() for _ in range(MOST_STEPS))
    return opponent.move


def fitting_moves(game):
    return [move for piece in game.turned_pieces() for move in game.places(piece)]


def obeys_corners(game, move):
    own = [
        cell
        for laid, seat in zip(game.moves, game.movers, strict=True)
        for cell in game.cells(laid)
        if seat == game.seat
    ]
    if not own:
        return any({x, y} <= {0, 6} for x, y in game.cells(move))
    return min((x - a) ** 2 + (y - b) ** 2 for x, y in game.cells(move) for a, b in own) == 2


@pytest.mark.parametrize("seed", range(4))
def test_corners_allows_what_its_help_says(seed):
    game = Corners({})
    while not game.ending:
        fitting = fitting_moves(game)
        legal = [move for move in fitting if obeys_corners(game, move)]
        assert list(game.legal_moves()) == list(filter(game.is_legal, fitting)) == legal
        played_at_random(game, seed, 1)
    assert not any(obeys_corners(game, move) for move in fitting_moves(game))
    assert game.winners() == [game.movers[-1]]


def test_a_move_against_the_rule_is_refused_and_undo_forgets():
    game = Corners({})
    opening = list(game.legal_moves())
    with pytest.raises(ValueError, match="illegal"):
        game.play(pack(0, 0, 3, 3))
    played_at_random(game, 1, 4).replay([])
    assert list(game.legal_moves()) == opening


def test_a_piece_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match="no such piece: 5Q"):
        Grid({}, 6, "4T 5Q", True)


@pytest.mark.parametrize("levels", [(MEDIUM, EASY), (HARD, MEDIUM)])
def test_each_level_beats_the_one_below_at_corners(levels):
    wins = 0
    for seed in range(60):
        game = Corners({"first": str(seed % 2)})
        while not game.ending:
            game.play(answer(game, levels[game.seat], seed))
        wins += game.winners() == [0]
    assert wins >= 39  # 65%, as the other games' levels must


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD])
def test_it_plays_every_game_of_ours_to_its_end(name, level):
    game = new_game(match_recipe({"game": name}, 0, 1)[0])
    while not game.ending:
        game.play(answer(game, level))
    assert game.moves


def test_the_game_is_untouched_at_every_step():
    game = played_at_random(Corners({}), 1, 3)

    def state():
        return {
            name: value for name, value in vars(game).items() if name not in ("puzzle", "cells")
        }

    before = deepcopy(state())
    opponent = Opponent(game, HARD, 1, None)
    while not opponent.step():
        assert state() == before
    assert game.is_legal(opponent.move)


def test_a_rule_that_refuses_nearly_all_is_asked_a_little_at_a_time():
    asked = []

    class Strict(Grid):
        def __init__(self, recipe):
            super().__init__(recipe, 8, "4T 4L", True)

        def allows(self, move):
            asked.append(move)
            return (7, 7) in self.cells(move) or (0, 0) in self.cells(move)

    opponent = Opponent(Strict({}), HARD, 1, None)
    counts = []
    for _ in range(MOST_STEPS):
        asked.clear()
        opponent.step()
        counts.append(len(asked))
    assert max(counts) <= 26 < sum(counts) // 20


class Takeaway(Turns):
    """Take 1 to 3 of a heap; who takes 3 moves again, and who cannot move loses."""

    def reset(self):
        self.heap = self.option("heap", 0)

    def legal_moves(self):
        return iter(range(1, min(3, self.heap) + 1))

    def apply(self, move):
        self.heap -= move
        return self.seat if move == 3 else 1 - self.seat

    def winners(self):
        return [1 - self.seat]


@cache
def winning_takes(heap):
    takes = range(1, min(3, heap) + 1)
    return [take for take in takes if bool(winning_takes(heap - take)) == (take == 3)]


@pytest.mark.parametrize("heap", [heap for heap in range(9) if winning_takes(heap)])
def test_hard_is_exact_near_the_end_of_a_game_with_no_grid(heap):
    for seed in range(5):
        assert answer(Takeaway({"heap": str(heap)}), HARD, seed) in winning_takes(heap)
