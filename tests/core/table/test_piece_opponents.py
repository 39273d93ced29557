"""The computer players of Golomb's game, the pi game and the number contest."""

from copy import deepcopy
from functools import cache
from itertools import count

import pytest

from core.table import number_contest_book as book
from core.table.golomb import CARDS, DRAFT, EACH, OPEN
from core.table.golomb_endgame import Endgame
from core.table.golomb_places import Places
from core.table.number_contest import DONE
from core.table.thinker import EASY, HARD, MEDIUM
from core.tiling.moves import kind_of
from sim.generate import contest_layouts
from tests.piece_games import EVERY_GAME, answer, new_game, played_at_random, read

MOST_STEPS = 150
LEVELS = (EASY, MEDIUM, HARD)
GOLOMB = [options for name, options in EVERY_GAME if name == "golomb"]
DUELS = [
    *(("golomb", {"hold": hold}) for hold in (OPEN, DRAFT, CARDS)),
    *((name, {}) for name in ("pi_sum", "number_contest")),
]


def children(game):
    for move in list(game.legal_moves()):
        yield move, after(game, move)


def after(game, move):
    child = deepcopy(game, {id(game.puzzle): game.puzzle})
    child.play(move)
    return child


def follow(game, level):
    """Let it play until the turn passes."""
    seat = game.seat
    while game.seat == seat:
        game.play(answer(game, level)[0])
    return game.scores()[seat]


@pytest.mark.parametrize(("name", "options"), EVERY_GAME)
def test_every_level_moves_legally_in_any_position_and_leaves_the_game_alone(name, options):
    game = new_game(name, first=1, **options)
    while not game.ending:
        before = deepcopy(vars(game), {id(game.puzzle): game.puzzle})
        for level in LEVELS:
            move, steps = answer(game, level)
            assert game.is_legal(move)
            assert steps <= MOST_STEPS
        assert vars(game) == before
        played_at_random(game, len(game.moves), 4 if name == "number_contest" else 1)


@pytest.mark.parametrize(("name", "options"), DUELS)
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_beats_the_one_below(name, options, level):
    games = 4 if name == "number_contest" else 16 if level == HARD else 40
    wins = 0
    for seed in range(games):
        game = new_game(name, seed, first=seed % 2, **options)
        while not game.ending:
            if level == EASY and game.seat:
                played_at_random(game, seed * 99 + len(game.moves), 1)
            else:
                game.play(answer(game, level - game.seat, seed)[0])
        wins += game.winners() == [0]
    assert wins > games * 0.55


@pytest.mark.parametrize(("name", "options"), DUELS)
@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_decides_the_opening(name, options, level):
    game = played_at_random(new_game(name, **options), 1, 12 * (options.get("hold") == DRAFT))
    moves = [answer(game, level, seed)[0] for seed in (0, 0, 1, 2, 3, 4, 5)]
    assert moves[0] == moves[1]
    assert len(set(moves)) > 1


@pytest.mark.parametrize("moves", [0, 3])
def test_golombs_places_are_the_legal_moves_and_count_their_replies(moves):
    game = played_at_random(new_game("golomb"), 4, moves)
    places = Places(game)
    list(places.find())
    found = {
        places.move(form << 6 | start): form << 6 | start
        for form in range(len(places.kinds))
        for start in places.starts[form]
    }
    assert sorted(found) == sorted(game.legal_moves())
    for move in list(found)[::11]:
        list(places.count_after(found[move]))
        assert sum(places.left) == len(list(after(game, move).legal_moves()))


def succeeds(game, team, goal):
    """By plain search of the rules: whether the team can make a seat of `goal` the stuck one."""
    if game.ending:
        return game.seat in goal
    results = (succeeds(child, team, goal) for _, child in children(game))
    return any(results) if game.seat in team else all(results)


def endgames(options, fewest, most):
    for seed in count():
        game = new_game("golomb", seed, **options)
        while not game.ending:
            places = Places(game)
            list(places.find())
            if 1 not in game.pool and fewest <= places.count <= most:
                yield game, places
                break
            played_at_random(game, seed, 1)


@pytest.mark.parametrize("options", GOLOMB)
def test_hard_wins_every_endgame_that_can_be_won_and_else_avoids_losing(options):
    for _, (game, _) in zip(range(4), endgames(options, 10, 36), strict=False):
        seats = range(game.seats)
        team = {game.seat} if options["table"] == EACH else {game.seat, game.seat ^ 2} & {*seats}
        others = set(seats) - team
        chosen = after(game, answer(game, HARD)[0])
        win = {chosen.seat} if options["table"] == EACH else others
        goal = win if succeeds(game, team, win) else others
        assert succeeds(chosen, team, goal) == succeeds(game, team, goal)


@pytest.mark.parametrize("hold", [OPEN, CARDS])
def test_the_endgame_search_agrees_with_plain_search_over_all_four_words(hold):
    game, places = next(endgames({"hold": hold}, 95, 120))
    legal = list(game.legal_moves())
    masks = {move: frozenset([kind_of(move), *game.puzzle.cells(move)]) for move in legal}
    rival = deepcopy(game)
    rival.seat ^= 1
    theirs = [frozenset([kind_of(move), *game.puzzle.cells(move)]) for move in rival.legal_moves()]

    @cache
    def wins(own, other):
        return any(not wins(apart(other, move), apart(own, move)) for move in own)

    def apart(moves, played):
        return tuple(move for move in moves if move.isdisjoint(played))

    endgame = Endgame(places, 1 << game.seat)
    list(endgame.load(-1))
    for form in range(0, len(places.kinds), 2):
        place = form << 6 | min(places.starts[form], default=0)
        if places.starts[form] and places.move(place) in masks:
            played = masks[places.move(place)]
            own, replies = apart(masks.values(), played), apart(theirs, played)
            losses = sum(not wins(apart(own, reply), apart(replies, reply)) for reply in replies)
            list(endgame.judge(place, 2 >> game.seat, 120))
            assert (endgame.replies, endgame.losses) == (len(replies), losses)


@pytest.mark.parametrize("seed", range(6))
def test_hard_ends_the_pi_game_with_the_largest_lead_there_is(seed):
    def lead(game):
        if game.ending:
            return game.sums[game.seat] - game.sums[1 - game.seat]
        return max(-lead(child) for _, child in children(game))

    game = played_at_random(new_game("pi_sum"), seed, 7)
    if game.ending:
        game.replay(game.moves[:-1])
    assert -lead(after(game, answer(game, HARD)[0])) == lead(game)


def test_every_layout_of_the_table_is_legal_and_fills_its_six_lines():
    data = contest_layouts.FILE.read_bytes()
    assert len(data) == book.LAYOUTS * book.RECORD < 20_000
    game = new_game("number_contest")
    layout = book.Layout(game, read)
    for number in range(book.LAYOUTS):
        layout.unpack(data[number * book.RECORD :][: book.RECORD], number % 8)
        game.replay(())
        for move in layout.moves:
            game.play(move)
        assert len(layout.lines) == 6
        assert game.full_lines(0) == sum(1 << line for line in layout.lines)


def test_the_generator_finds_the_tables_first_layouts_again():
    coverer = contest_layouts.Coverer()
    for number in range(3):
        stored = read("contest.book", number * book.RECORD, book.RECORD)
        head = int.from_bytes(stored[:3], "little")
        lines = [[n for n in range(10) if head >> n + side & 1] for side in (0, 10)]
        assert contest_layouts.record(lines, coverer.cover(lines)) == stored


def test_hard_scores_what_its_layout_promises_and_reaches_the_ceiling_on_some_deals():
    scores = []
    for seed in range(6):
        game = new_game("number_contest", seed)
        layout = book.Layout(game, read)
        list(layout.choose(0, book.LAYOUTS // book.PAGE))
        scores.append(follow(game, HARD))
        assert scores[-1] == layout.score
    assert 50 <= min(scores) <= max(scores) == 54


def test_hints_rescue_a_grid_that_was_begun_at_random():
    scores = [follow(played_at_random(new_game("number_contest", n), n, 2), HARD) for n in range(3)]
    assert min(scores) >= 30


def test_the_hint_fills_the_last_gap_of_a_line_and_then_says_done():
    game = new_game("number_contest")
    game.play(game.puzzle.move(0, 0, 0, 4))
    game.play(game.puzzle.move(0, 0, 4, 4))
    game.hands[0][:] = [0, 1, 0, 0, 0, 0, 0]
    assert follow(game, HARD) == game.row_numbers[4]
    assert game.moves[3:] == [DONE]
