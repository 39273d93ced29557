"""Racing, Blitz, Combo, Survival, Master and Custom."""

import random
from itertools import pairwise

import pytest

from core.falling.motion import NO_PIECE
from core.falling.snapshot import restore, snapshot
from core.falling.tables import FRAME
from tests.core.falling.playing import begin, mashing, play
from ui.kit.catalogue import find_entry

GAP = "###....###"


def clear_rows(game, count):
    """One at a time."""
    for _ in range(count):
        game.well.clear()
        game.well.set_up(["#" * game.well.width], "")
        game.well.rows[game.well.floor - 1] ^= 15 << 3
        game.enter(0, 0)
        play(game, "down UP, wait 1, up UP")
        while game.kind == NO_PIECE and not game.over:
            game.step(0)
        play(game, "up UP, wait 9")
    return game


@pytest.mark.parametrize(("racing", "level"), [(1, 1), (0, 3)])
def test_a_race_has_one_speed_and_no_clear_delay(racing, level):
    game = play(begin("sprint", racing=racing, queue="I", well=GAP), "down UP, wait 1, up UP")
    assert (game.kind != NO_PIECE) == racing
    assert clear_rows(play(game, "up UP, wait 30"), 20).score.level == level
    assert (game.stats.passed, game.stats.splits[0] < game.stats.splits[1]) == (2, True)
    assert begin("dig", racing=racing).clear_delay == 20 * (not racing)


def test_blitz_levels_come_after_three_five_and_seven_lines_and_it_lasts_two_minutes():
    game = begin("blitz")
    levels = [clear_rows(game, 1).score.level for _ in range(15)]
    assert levels == [1] * 2 + [2] * 5 + [3] * 7 + [4]
    game.frames = 7198
    assert (play(game, "wait 1").over, play(game, "wait 1").won) == (False, True)


def test_combo_scores_the_run_and_ends_at_a_miss():
    game = begin("combo", queue="IIO")
    assert game.picture()[-3:] == ["....", "#...", "##.."]
    play(game, "tap UP, wait 20, tap UP, wait 20")
    assert (game.score.points, game.over) == (2, False)
    assert (play(game, "tap LEFT, tap UP").score.points, game.over) == (2, True)


def test_in_survival_garbage_comes_ever_faster_and_rises_at_a_lock():
    game = begin("survival")
    referee = game.referee
    arrivals = [0]
    while len(arrivals) < 40:
        game.frames = referee.due - 1
        referee.waiting = 0
        arrivals.append(play(game, "wait 1").frames)
        assert referee.waiting == 1
    waits = [after - before for before, after in pairwise(arrivals)]
    assert (waits == sorted(waits, reverse=True), waits[0], waits[20]) == (True, 420, 210)
    assert play(game, "tap UP").picture()[-1].count("#") == 9


def test_master_reaches_instant_gravity_and_then_shortens_its_delays():
    game = clear_rows(begin("master"), 50)
    assert (game.score.level, game.row_time * 20 <= FRAME, game.hurry()) == (11, True, 0)
    assert (clear_rows(game, 95).hurry(), game.over) == (19, False)
    assert clear_rows(game, 5).won


def test_masters_grade_rewards_speed_and_larger_clears():
    quick, slow = begin("master"), begin("master")
    slow.frames = 2000
    assert clear_rows(quick, 5).score.points > clear_rows(slow, 5).score.points == 50
    four = play(begin("master", queue="I", well="|".join([".#########"] * 4)), "tap A")
    assert play(four, "down LEFT, wait 30, tap UP").score.points == 120
    graded = find_entry("master").graded
    assert [graded(points) for points in (0, 500, 99999)] == ["Chalk 0", "Clay 500", "Star 99999"]


def test_each_option_of_custom_reaches_its_rules():
    words = {"width": 6, "height": 12, "previews": 2, "hold": 0, "lock-delay": 5, "minutes": 1}
    game = begin("custom", gravity=0, garbage=15, lines=20, **words)
    rules = game.rules
    assert (rules.previews, rules.has_hold, rules.lock_delay) == (2, False, 5)
    assert (rules.time_limit, rules.goal_lines, game.referee.left) == (3600, 20, 8)
    assert (len(game.picture()), len(game.picture()[0])) == (12, 6)
    assert game.y == play(game, "wait 300").y
    instant = play(begin("custom", gravity=3, set=0), "wait 1")
    assert (instant.y, len(instant.form.cells)) == (instant.landing, 5)


@pytest.mark.parametrize("seed", range(40))
def test_any_custom_game_can_be_played_and_suspended(seed):
    chance = random.Random(seed)
    options = find_entry("custom").own_options()
    words = {word: chance.choice(choice.values) for word, choice in options}
    words = {word: None if value == 255 else value for word, value in words.items()}
    words["set"] = chance.choice((0, 1, 3))
    game, twin = begin("custom", **words), begin("custom", **words)
    for frame, buttons in enumerate(mashing(seed, 700)):
        if frame == 150 and not game.over:
            restore(twin, snapshot(game))
        game.step(buttons)
        twin.step(buttons)
    assert (game.pieces > 0, snapshot(twin)) == (True, snapshot(game))
