"""The best play of a queue, and the computer players."""

import random
from itertools import count

import pytest

from core.paper.best import Best
from core.paper.game import Game
from core.paper.judge import Judge
from core.paper.opponent import Opponent
from core.paper.well import CLEARED, Well
from sim.commands.match import choose, play_match, play_out
from tests.core.paper import naive

WELL = Well(0, False)


def searched(queue, *widths):
    game = Game({"seats": "1", "queue": queue}, WELL)
    best = Best(WELL, game.coming(0, 99))
    steps = len(list(best.find(*widths)))
    for move in best.moves:
        game.play(move)
    assert game.scores() == [best.rows * 10]
    return best.rows * 10, best.is_exact, steps


def test_the_board_proves_the_starter_queue_in_two_seconds_of_steps():
    score, is_exact, steps = searched("IOTLSTO")
    assert (score, is_exact, steps <= 120) == (40, True, True)


@pytest.mark.parametrize("queue", ["S", "SS", "IO", "SSS", "TTL", "OOL", "ZSO", "IIL", "SOO"])
def test_best_play_agrees_with_trying_everything(queue):
    assert searched(queue)[:2] == (naive.best(frozenset(), queue)[0], True)


def test_a_search_that_gave_up_does_not_claim_the_best():
    score, is_exact, _ = searched("IOTLSTO", (1,))
    assert (score < 40, is_exact) == (True, False)


@pytest.mark.parametrize("size", [0, 2])
def test_the_quick_look_for_rows_agrees_with_trying_every_drop(size):
    well = Well(size, bool(size))
    judge, chance, offers = Judge(well), random.Random(1), set()
    for seed in range(12):
        game = Game({"game": "paper", "seats": "1", "length": "20", "seed": str(seed)}, well)
        while not game.ending:
            stack = game.sheets[0].stack
            for kind in range(7):
                most = max(well.outcomes(stack, kind, well.spread(stack)), default=0) >> CLEARED
                assert judge.rows_on_offer(well.spread(stack), kind) == most
                offers.add(most)
            game.play(choose(game, chance.choice(["random", "easy", "easy"]), seed))
    assert offers >= {0, 1, 2}


@pytest.mark.parametrize("seed", range(3))
def test_following_the_hints_gives_the_starter_queues_best(seed):
    assert play_out({"game": "paper", "seats": "1", "seed": str(seed)}, ["hard"]).scores() == [40]


@pytest.mark.parametrize("shared", "01")
@pytest.mark.parametrize("levels", ["hard medium", "medium easy", "easy random"])
def test_each_level_beats_the_one_below(levels, shared):
    games = 8 if "hard" in levels else 20
    wins, _ = play_match({"game": "paper", "shared": shared}, levels.split(), games, 1)
    assert wins[0] >= max(games // 2, wins[1] * 2)


@pytest.mark.parametrize("shared", "01")
@pytest.mark.parametrize("options", ["length=14", "length=255 size=2 flips=1 seven=1"])
def test_hard_keeps_to_its_steps_and_leaves_the_game_alone(shared, options):
    game = Game(dict(word.split("=") for word in options.split()) | {"shared": shared})
    while not game.ending and len(game.moves) < 8:
        before = [(sheet.stack, repr(sheet.inks)) for sheet in game.sheets]
        opponent = Opponent(game, 3, 1, None)
        assert next(n for n in count(1) if opponent.step()) <= 155
        assert [(sheet.stack, repr(sheet.inks)) for sheet in game.sheets] == before
        game.play(opponent.move)


@pytest.mark.parametrize("shared", "01")
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_play_varies_by_seed_and_only_by_seed(level, shared):
    recipe = {"game": "paper", "shared": shared, "queue": "OITL"}
    games = [play_out(recipe | {"seed": str(n % 6)}, [level] * 2).moves for n in range(7)]
    assert games[0] == games[6]
    assert len(set(map(tuple, games))) > 1


def test_hard_does_not_hand_over_a_row_in_one_well():
    for seed in range(4):
        game = Game({"game": "paper", "shared": "1", "queue": "IO"})
        game.play(choose(game, "hard", seed))
        game.play(choose(game, "hard", seed))
        assert game.scores() == [0, 0]
