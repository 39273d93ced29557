"""What the second edition of the rules changed. A recipe without `rules` plays as 0.1.0 did."""

import pytest

from core import handling
from core.falling.motion import FULL_SPIN, NO_PIECE
from tests.core.falling.playing import begin, cells, play

NEW, OLD = 2, None
TRENCH = "|".join(["##..######"] * 3)


def fast(edition, soft_drop=0, **words):
    game = begin("marathon", rules=edition, **words)
    game.handling[:3] = (0, 0, soft_drop)
    return game


def columns(game):
    return sorted({x for x, _ in cells(game)})


@pytest.mark.parametrize(("edition", "place"), [(NEW, [2, 3]), (OLD, [0, 1])])
@pytest.mark.parametrize(("level", "script"), [(20, "wait 2"), (1, "down DOWN, wait 2")])
def test_an_instant_slide_drops_into_the_first_gap(edition, place, level, script):
    game = play(fast(edition, level=level, queue="O", well=TRENCH), script)
    assert columns(play(game, "down LEFT, wait 3")) == place


def test_with_slow_gravity_it_crosses_the_gap():
    assert columns(play(fast(NEW, queue="O", well=TRENCH), "down LEFT, wait 2")) == [0, 1]


def test_it_slides_on_under_an_overhang_in_the_same_frame():
    game = fast(NEW, level=20, queue="O", well="##..######|....######|....######")
    assert cells(play(game, "wait 2, down LEFT, wait 2")) == {(0, 18), (1, 18), (0, 19), (1, 19)}


@pytest.mark.parametrize(("edition", "is_over"), [(NEW, False), (OLD, True)])
def test_a_lock_above_the_walls_loses_only_if_it_clears_nothing(edition, is_over):
    game = begin("marathon", rules=edition, queue="IO", well="|".join([".#########"] * 20))
    top = game.well.top - 1
    for x in (0, 1, 2, 7, 8, 9):
        game.well.rows[top] |= 1 << x
    game.well.top = top
    play(game, "tap UP")
    assert (game.score.lines, game.over) == (1, is_over)
    assert play(begin("marathon", queue="I", well="|".join([".#########"] * 20)), "tap UP").over


@pytest.mark.parametrize(("edition", "wait", "pieces"), [(NEW, 30, 1), (NEW, 2, 0), (OLD, 30, 0)])
def test_a_held_direction_swallows_a_drop_only_while_the_piece_can_move(edition, wait, pieces):
    game = begin("marathon", rules=edition)
    assert play(game, f"down LEFT, wait {wait}, tap UP").pieces == pieces


@pytest.mark.parametrize(("is_on", "turn"), [(1, 2), (0, 0)])
def test_both_turns_at_once_are_a_half_turn(is_on, turn):
    game = begin("marathon", queue="T")
    game.handling[handling.HALF_TURN] = is_on
    assert play(game, "down A, down B, wait 1").turn == turn


def test_a_half_turn_on_the_floor_kicks_up():
    game = fast(NEW, queue="T")
    game.handling[handling.HALF_TURN] = 1
    play(game, "tap DOWN, down A, down B, wait 1")
    assert cells(game) == {(3, 18), (4, 18), (5, 18), (4, 19)}


@pytest.mark.parametrize("cut", [0, 1, 6])
def test_the_shift_cut_holds_a_charged_direction_back_from_a_new_piece(cut):
    game = fast(NEW, queue="OO")
    game.handling[handling.SHIFT_CUT] = cut
    play(game, "down LEFT, wait 12, down UP, wait 1")
    frames = 0
    while game.x:
        frames += 1
        play(game, "wait 1")
    assert (game.pieces, frames) == (1, cut + 1)


@pytest.mark.parametrize(("clear", "entry"), [(0, 0), (0, 7), (5, 0), (40, 30)])
def test_the_delays_are_those_of_the_recipe(clear, entry):
    delays = {"clear-delay": clear, "entry-delay": entry}
    game = play(begin("marathon", queue="IO", well="###....###", **delays), "down UP, wait 1")
    frames = 0
    while game.kind == NO_PIECE:
        frames += 1
        game.step(0)
    assert (game.score.lines, frames) == (1, clear + entry)


@pytest.mark.parametrize(("all_spin", "spin", "points"), [(1, FULL_SPIN, 1200), (None, 0, 300)])
def test_with_all_spin_a_wedged_s_scores_as_a_spin(all_spin, spin, points):
    game = fast(NEW, queue="S", well="#.........|####..####|###..#####", **{"all-spin": all_spin})
    game.handling[0] = 9
    play(game, "tap A, tap LEFT, tap DOWN, tap A")
    before = game.score.points
    play(game, "tap UP")
    assert (game.last_lock.lines, game.last_lock.spin) == (2, spin)
    assert game.score.points - before == points


@pytest.mark.parametrize(("edition", "wasted"), [(NEW, 3), (OLD, 0)])
def test_hold_keeps_the_presses_that_were_wasted_before_it(edition, wasted):
    game = begin("marathon", rules=edition, queue="TO")
    assert play(game, "tap LEFT, tap RIGHT, tap A, tap SELECT, tap UP").wasted == wasted
