"""The rules of Golomb's game, the pi game and the number contest."""

from itertools import combinations, product
from random import Random

import pytest

from core.table import golomb, number_contest, pi_sum
from core.table.golomb import CARDS, DRAFT, EACH, TEAMS
from core.table.number_contest import DONE
from core.table.turns import ALL_PLAYED, CANNOT_MOVE
from core.tiling.moves import NOT_LAID, kind_of, pack
from tests.piece_games import EVERY_GAME, new_game, played_at_random


def state(game):
    fields = (game.seat, game.free, game.hands, game.movers, game.ending, game.scores())
    return repr((fields, getattr(game, "pool", None), getattr(game, "grids", None)))


def test_golomb_has_2308_first_moves_of_which_296_are_distinct():
    game = new_game("golomb")
    places = [frozenset(game.puzzle.cells(move)) for move in game.legal_moves()]

    def images(cells):
        for across, down, step in product((0, 7), (0, 7), (1, -1)):
            yield frozenset((x ^ across, y ^ down)[::step] for x, y in cells)

    assert len(places) == len(set(places)) == 2308
    assert len({frozenset(images(cells)) for cells in places}) == 296


def test_a_piece_of_the_open_set_is_played_once_and_never_over_another():
    game = played_at_random(new_game("golomb"), 1, 1)
    (first,) = game.moves
    for move in game.legal_moves():
        assert kind_of(move) != kind_of(first)
        assert not set(game.puzzle.cells(move)) & set(game.puzzle.cells(first))
    assert len({kind_of(move) for move in game.legal_moves()}) == 11


@pytest.mark.parametrize(("seats", "first"), [(2, 0), (2, 1), (3, 2), (4, 1)])
def test_the_draft_goes_round_and_who_picked_last_moves_first(seats, first):
    game = new_game("golomb", hold=DRAFT, table=EACH, seats=seats, first=first)
    assert not game.is_legal(0)
    played_at_random(game, 1, 12)
    assert list(game.movers) == [(first + n) % seats for n in range(12)]
    assert game.seat == game.movers[-1]
    picks = {kind_of(move) for move in game.moves[seats - 1 :: seats]}
    assert {kind_of(move) for move in game.legal_moves()} == picks
    assert not game.is_legal(game.moves[0])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_cards_are_dealt_evenly_by_the_seed(seats):
    options = {"hold": CARDS, "table": EACH, "seats": seats}
    game = new_game("golomb", **options)
    assert [sum(hand) for hand in game.hands] == [12 // seats] * seats
    assert [sum(holders) for holders in zip(*game.hands, strict=True)] == [1] * 12
    assert all(game.hands[0][kind_of(move)] for move in game.legal_moves())
    assert game.hands == new_game("golomb", **options).hands
    assert game.hands != new_game("golomb", seed=2, **options).hands


@pytest.mark.parametrize("seed", range(8))
def test_whoever_cannot_move_loses_with_their_partner(seed):
    pair = played_at_random(new_game("golomb"), seed)
    assert (pair.ending, pair.winners()) == (CANNOT_MOVE, [pair.movers[-1]])
    teams = played_at_random(new_game("golomb", table=TEAMS, seats=4, hold=seed % 3), seed)
    assert teams.winners() == ([0, 2] if teams.seat % 2 else [1, 3])
    assert teams.points() == ([1, 0, 1, 0] if teams.seat % 2 else [0, 1, 0, 1])


@pytest.mark.parametrize(("seats", "seed"), list(product((2, 3, 4), range(4))))
def test_each_for_themselves_scores_10_5_and_0(seats, seed):
    game = played_at_random(new_game("golomb", table=EACH, seats=seats), seed)
    points = game.points()
    assert (points[game.movers[-1]], points[game.seat]) == (10, 0)
    assert points.count(5) == seats - 2


def test_the_board_holds_the_first_64_digits_of_pi():
    def arctan_of_inverse(x):
        return sum((-1) ** n * (10**70 // x ** (2 * n + 1)) // (2 * n + 1) for n in range(60))

    assert str(16 * arctan_of_inverse(5) - 4 * arctan_of_inverse(239))[:64] == pi_sum.DIGITS
    assert sum(map(int, pi_sum.DIGITS)) == 315


def test_a_piece_scores_the_digits_under_it():
    game = new_game("pi_sum")
    assert len(list(game.legal_moves())) == 80 + 49 + 168 + 336 + 168
    game.play(game.puzzle.move(0, 0, 0, 0))
    game.play(game.puzzle.move(0, 1, 7, 0))
    assert game.scores() == [3 + 1 + 4 + 1, 6 + 3 + 4 + 5]


def test_the_pi_game_ends_when_all_are_placed_or_the_mover_cannot_place():
    games = [played_at_random(new_game("pi_sum", first=seed % 2), seed) for seed in range(60)]
    assert {game.ending for game in games} == {ALL_PLAYED, CANNOT_MOVE}
    for game in games:
        assert (game.ending == ALL_PLAYED) == (len(game.moves) == 10)
        a, b = game.scores()
        assert game.winners() == ([] if a == b else [int(b > a)])


def test_the_contest_deals_two_shuffles_and_two_one_sided_sets():
    game = new_game("number_contest", seats=3)
    assert sorted(game.row_numbers) == sorted(game.column_numbers) == list(range(1, 11))
    assert game.row_numbers != game.column_numbers
    assert game.hands == [[2] * 7] * 3
    assert [len(kind.turns) for kind in game.puzzle.kinds] == [2, 1, 4, 4, 4, 2, 2]
    assert not game.is_legal(pack(3, 4))


def test_each_contestant_fills_a_grid_of_their_own():
    game = new_game("number_contest", seats=3, first=1)
    for turn, corners in ((0, [(0, 0), (4, 0), (8, 0)]), (1, [(0, 0), (0, 4), (0, 8)])):
        for kind, corner in zip((0, 0, 1), corners, strict=True):
            game.play(game.puzzle.move(kind, turn, *corner))
        assert not game.is_legal(game.puzzle.move(0, 0, 5, 5))  # both I are used
        game.play(DONE)
    assert (game.seat, game.ending) == (0, 0)
    game.play(DONE)
    assert game.ending == ALL_PLAYED
    assert game.scores() == [0, game.row_numbers[0], game.column_numbers[0]]


def test_fourteen_pieces_have_the_area_for_six_lines_and_54_points():
    area = 4 * sum(new_game("number_contest").hands[0])
    side = number_contest.SIDE
    fits = [(r, c) for r, c in product(range(side + 1), repeat=2) if side * (r + c) - r * c <= area]
    richest = [max(map(sum, combinations(range(1, side + 1), n))) for n in range(side + 1)]
    assert max(r + c for r, c in fits) == 6
    assert max(richest[r] + richest[c] for r, c in fits) == 54


@pytest.mark.parametrize(("name", "options"), EVERY_GAME)
def test_replay_undoes_and_only_listed_moves_are_legal(name, options):
    game = new_game(name, **options)
    rng = Random(3)
    states = []
    while not game.ending:
        states.append(state(game))
        legal = set(game.legal_moves())
        move = rng.choice(sorted(legal))
        for other in (-1, NOT_LAID, *(move ^ 1 << bit for bit in range(24))):
            assert game.is_legal(other) == (other in legal)
        game.play(move)
    with pytest.raises(ValueError, match="illegal"):
        game.play(move)
    while states:
        game.replay(game.moves[:-1])
        assert state(game) == states.pop()


def test_an_illegal_move_changes_nothing():
    game = golomb.Game({})
    before = state(game)
    with pytest.raises(ValueError, match="illegal"):
        game.play(7)
    assert (state(game), game.moves) == (before, [])
