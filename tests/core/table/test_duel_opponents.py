"""The opponents of Domineering and the tromino duel, against a naive solver and known results."""

from functools import cache
from random import Random

import pytest

from core.table.duel_board import PROVED
from core.table.duel_book import look_up
from core.table.duel_regions import cancel_regions
from sim.bench.opponents import turns
from sim.bench.proofs import every_choice, walk, won_starts
from sim.commands.match import (
    BOOKS,
    choose,
    new_game,
    new_opponent,
    play_match,
    read_book,
    sizes_of,
)
from sim.generate.duel_books import SIZES, book_bytes, mover_wins, records

each_game = pytest.mark.parametrize("name", ["domineering", "tromino-duel"])


def start(name, size, first=0):
    return new_game({"game": name, "size": str(size), "first": str(first)})


def board_of(game):
    return new_opponent(game, 3, 0).board(game.free)


def as_number(rows):
    return sum(row << 10 * y for y, row in enumerate(rows))


@cache
def naive_solver(name, size):
    """Tries every move of the rules, and knows nothing else."""
    games = [start(name, size, side) for side in (0, 1)]
    places = [
        [sum(1 << 10 * y + x for x, y in game.puzzle.cells(move)) for move in game.legal_moves()]
        for game in games
    ]

    @cache
    def wins(free, side):
        return any(p & free == p and not wins(free ^ p, 1 - side) for p in places[side])

    return wins


def endgames(name, count):
    """Of random play on 7x7, with a move left."""
    rng = Random(name)
    for n in range(count):
        game = start(name, 7, n % 2)
        cells = rng.randint(12, 22)
        while not game.ending and as_number(game.free).bit_count() > cells:
            game.play(rng.choice(list(game.legal_moves())))
        if not game.ending:
            yield game


@each_game
def test_a_certain_verdict_is_true(name):
    verdicts = [(game, board_of(game).judge(game.seat)) for game in endgames(name, 300)]
    certain = [(game, score > 0) for game, score in verdicts if abs(score) > PROVED]
    assert {wins for _, wins in certain} == {False, True}
    for game, wins in certain:
        assert naive_solver(name, 7)(as_number(game.free), game.seat) == wins


@each_game
def test_cancelling_regions_keeps_the_winner(name):
    wins = naive_solver(name, 7)
    changed = 0
    for game in endgames(name, 300):
        board = board_of(game)
        list(cancel_regions(board))
        before, after = as_number(game.free), as_number(board.rows)
        changed += before != after
        assert after & ~before == 0
        assert [wins(after, side) for side in (0, 1)] == [wins(before, side) for side in (0, 1)]
    assert changed > 10


@each_game
def test_hard_plays_endgames_exactly(name):
    wins = naive_solver(name, 7)
    results = set()
    for game in endgames(name, 100):
        could_win = wins(as_number(game.free), game.seat)
        assert mover_wins(board_of(game), game.seat)[0] == could_win
        game.play(choose(game, "hard", 1))
        assert wins(as_number(game.free), game.seat) != could_win
        results.add(could_win)
    assert results == {False, True}


@pytest.mark.parametrize(
    ("name", "size", "starter_wins"),
    [
        *(("domineering", size, [size != 5] * 2) for size in range(2, 7)),
        *(("tromino-duel", size, [True, True]) for size in range(3, 6)),
    ],
)
def test_the_search_finds_the_known_winners(name, size, starter_wins):
    assert [mover_wins(board_of(start(name, size)), side)[0] for side in (0, 1)] == starter_wins


@pytest.mark.parametrize(("name", "size", "first", "seat"), [s for s in won_starts() if s[1] < 6])
def test_hard_keeps_a_won_start_against_any_play(name, size, first, seat):
    positions, losses = walk(name, size, first, seat)
    assert positions >= size
    assert losses == 0


def test_the_walk_notices_a_loss_and_covers_what_seeds_choose():
    assert walk("domineering", 2, 0, 1).losses > 0
    game = start("domineering", 6)
    assert set(every_choice(game)) == {choose(game, "hard", seed) for seed in range(100)}


@each_game
def test_a_book_holds_what_its_command_writes(name):
    """Up to 5x5: 6x6 takes seconds, and the benchmark walks all of it."""
    book = (BOOKS / f"{name}.book").read_bytes()
    stored = [book[at : at + 9] for at in range(2, len(book), 9)]
    assert book == book_bytes(stored)
    assert len(book) < 2048
    small = [record for size in SIZES[name][:-1] for record in records(name, size)]
    assert [record for record in stored if record[0] // 2 < 6] == small
    for record in stored:
        moves = []
        list(look_up(read_book, f"{name}.book", record[:7], moves))
        assert int.from_bytes(record[7:], "big") in moves


@each_game
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_size_is_played_to_the_end_in_few_steps(name, level):
    for size in sizes_of(name):
        played = list(turns({"game": name, "size": str(size)}, size % 2 * 2, level))
        assert 0 < max(turn.steps for turn in played) <= 150


@each_game
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_seed_decides_the_move_and_the_game_is_left_alone(name, level):
    game = start(name, 8)
    moves = [choose(game, level, seed) for seed in range(6)]
    assert len(set(moves)) > 1
    assert choose(game, level, 5) == moves[5]
    assert (game.free, game.moves, game.seat) == ([255] * 8, [], 0)


@each_game
@pytest.mark.parametrize(
    ("levels", "games"),
    [(("easy", "random"), 200), (("medium", "easy"), 20), (("hard", "medium"), 8)],
)
def test_each_level_beats_the_one_below(name, levels, games):
    assert play_match({"game": name}, levels, games, 1).wins[0] >= 0.65 * games
