"""The rules of paper blocks."""

import random

import pytest

from core.paper.game import Game
from core.paper.well import LETTERS, SIZES
from core.table.turns import ALL_PLAYED, CANNOT_MOVE
from sim.commands.match import choose
from tests.core.paper import naive


def new(**words):
    return Game({"game": "paper", "seats": "1"} | {w: str(value) for w, value in words.items()})


def letters(game, count=99):
    return "".join(LETTERS[kind] for kind in game.queue.ahead(0, count))


def blocks(sheet):
    inked = {(x, y) for y, row in enumerate(sheet.inks) for x, ink in enumerate(row) if ink}
    assert inked == {(x, y) for y, row in enumerate(sheet.stack) for x in range(8) if row >> x & 1}
    return inked


def position(game):
    return game.seat, game.ending, game.scores(), [(s.placed, s.inks) for s in game.sheets]


def drop(game, *places):
    for turn, x in places:
        game.play(game.well.move(game.coming(game.seat, 1)[0], turn, x))
    return game


@pytest.mark.parametrize("size", range(len(SIZES)))
@pytest.mark.parametrize("flips", [0, 1])
def test_it_plays_as_a_naive_model_does(size, flips):
    chance = random.Random(size)
    width, height = SIZES[size]
    points = 0
    for seed in range(3):
        game = new(seed=seed, size=size, flips=flips, seven=1, length=30)
        stack, score = frozenset(), 0
        for letter in letters(game):
            moves = list(game.legal_moves())
            falls = {frozenset(game.well.landing(game.sheets[0].stack, m)): m for m in moves}
            assert len(falls) == len(moves)
            assert set(falls) == naive.landings(stack, letter, width, height, flips)
            if not moves:
                break
            move = chance.choice(moves) if chance.random() < 0.3 else choose(game, "easy", seed)
            game.play(move)
            stack, more = naive.clear(stack | set(game.landed), width)
            score += more
            assert falls[frozenset(game.landed)] == move
            assert (blocks(game.sheets[0]), game.scores()) == (stack, [score])
        assert game.ending == (ALL_PLAYED if len(game.moves) == 30 else CANNOT_MOVE)
        points += score
    assert points >= 50


def test_a_piece_must_fit_before_its_rows_clear():
    game = new(queue="I")
    game.sheets[0].stack = b"\x3e" * 4 + b"\x3d" + b"\x3e" * 3
    assert list(game.legal_moves()) == []  # upright at the left, it would fill three rows


def test_a_move_of_another_piece_or_through_a_wall_is_refused():
    game = new()
    for move in (game.well.move(1, 0, 0), game.well.move(0, 0, 3), -1):
        with pytest.raises(ValueError, match="illegal"):
            game.play(move)


def test_queues():
    assert letters(new()) == "IOTLSTO"
    assert letters(new(queue="zjo", length=14)) == "ZJO"
    assert sorted(letters(new(seed=1, length=15))) == sorted("IOTLS" * 3)
    assert sorted(letters(new(seed=1, length=14, seven=1))) == sorted(LETTERS * 2)
    assert len({letters(new(seed=seed, length=14)) for seed in range(20)}) == 20
    endless = new(seed=1, length=255)
    assert endless.queue.ahead(0, 400)[333:340] == new(seed=1, length=255).queue.ahead(333, 7)


def test_lesson_two_starts_where_lesson_one_ends():
    first = drop(new(lesson=1), (0, 0), (0, 4))
    assert (first.scores(), blocks(first.sheets[0])) == ([10], {(4, 0), (5, 0)})
    assert new(lesson=2).sheets[0].inks == first.sheets[0].inks
    assert drop(new(lesson=2), (0, 0)).scores() == [10]


def test_in_one_well_the_row_scores_for_whoever_completes_it():
    game = drop(new(seats=2, shared=1, first=1, queue="IO"), (0, 0), (0, 4))
    assert (game.scores(), game.winners(), game.ending) == ([10, 0], [0], ALL_PLAYED)


def test_in_two_wells_both_get_every_piece_and_a_tie_is_a_draw():
    game = drop(new(seats=2, queue="IO"), (0, 0), (0, 2), (0, 4), (0, 0))
    assert (game.scores(), game.winners(), game.ending) == ([10, 10], [], ALL_PLAYED)


def fill_first_well(game):
    """Seat 0 builds as high as it can, and seat 1 plays well."""
    while not game.ending:
        stack = game.sheets[0].stack
        highest = max(game.legal_moves(), key=lambda move: game.well.landing(stack, move)[0][1])
        game.play(choose(game, "medium", 1) if game.seat else highest)
    return game


def test_one_plays_on_when_the_others_well_is_full():
    game = fill_first_well(new(seats=2, seed=1, length=21))
    assert game.sheets[0].placed < 14 < game.sheets[1].placed == 21
    assert (game.ending, game.seat, game.winners()) == (CANNOT_MOVE, 0, [1])


def test_but_in_an_endless_game_only_until_ahead():
    game = fill_first_well(new(seats=2, seed=1, length=255))
    assert (game.ending, game.seat, game.winners()) == (CANNOT_MOVE, 0, [1])
    assert game.can_move(1)


@pytest.mark.parametrize(("seats", "shared", "size"), [(1, 0, 0), (2, 0, 1), (2, 0, 2), (2, 1, 2)])
def test_an_endless_game_stays_small_enough_to_save_and_can_be_undone(seats, shared, size):
    words = {"seats": seats, "shared": shared, "size": size, "seed": 2**26 - 1, "length": 255}
    game = new(**words, first=seats - 1, players="00", seven=1, flips=1)
    history = []
    for _ in range(130):
        history.append(repr(position(game)))
        game.play(choose(game, "easy" if shared else "medium", 1))
        game.fold()
        resumed = Game(dict(game.recipe), game.well)
        resumed.replay(game.moves)
        assert position(resumed) == position(game)
        assert len(" ".join(map("=".join, game.recipe.items()))) + 3 * len(game.moves) <= 300
    game.replay(game.moves[:-12])
    assert repr(position(game)) == history[-12]
