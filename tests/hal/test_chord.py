"""Boards with three buttons."""

import pytest

from core.buttons import LEFT, SELECT, A, B
from hal.chord import Chord
from tests.ui.fingers import opened

ROLLS = ["down A, wait 3, down B", "down B, wait 8, down A", "down A, down B"]
LET_GO = "wait 3, up B, wait 3, up A, wait 3"


def translated(*frames, hurried=False):
    chord = Chord()
    return [chord.apply(held, hurried) for held in frames]


def test_in_real_time_no_press_waits():
    assert translated(A, A | B, B, 0, B, hurried=True) == [A, SELECT, 0, 0, B]


def test_elsewhere_a_lone_press_waits_for_its_partner():
    assert translated(A, A, A | B, A, 0) == [0, 0, SELECT, 0, 0]
    assert translated(*[B] * 14, 0) == [0] * 12 + [B, B, 0]


def test_but_not_past_its_release_or_the_next_press():
    assert translated(A, 0, 0) == [0, A, 0]
    assert translated(A, A | LEFT, A | LEFT) == [0, A, A | LEFT]
    assert translated(A, B, B, 0, 0) == [0, A, 0, B, 0]


@pytest.mark.parametrize("roll", ROLLS)
def test_both_hold_the_piece_and_turn_neither(boot, roll):
    game = boot("ugame22", game="marathon", queue="TLJ").play(f"{roll}, {LET_GO}").game
    assert ([game.rules.letters[kind] for kind in (game.held_kind, game.kind)], game.turn) == (
        ["T", "L"],
        0,
    )


@pytest.mark.parametrize("roll", ROLLS)
@pytest.mark.parametrize("name", ["marathon", "classic", "plain"])
def test_where_there_is_no_hold_the_turn_is_taken_back(boot, name, roll):
    console = boot("ugame22", game=name, queue="LLL").play("tap SELECT, wait 160, tap A")
    game = console.game
    before = (game.kind, game.turn, game.x)
    console.play(f"{roll}, {LET_GO}")
    assert (game.kind, game.turn, game.x, game.can_hold) == (*before, False)


def test_a_hard_drop_on_one_of_them_waits_for_the_other(boot):
    console = boot("ugame22", game="marathon")
    console.app.settings[7:12] = bytes((4, 1, 2, 3, 0))
    game = console.play(f"{ROLLS[0]}, {LET_GO}").game
    assert (game.pieces, game.can_hold) == (0, False)
    assert console.play("tap A").game.pieces == 1


def test_keeping_both_down_undoes_in_zen(boot):
    console = boot("ugame22", game="zen").play("tap UP, wait 20")
    assert console.game.pieces == 1
    assert console.play("down A, wait 2, down B, wait 30").game.pieces == 0


@pytest.mark.parametrize("roll", ROLLS)
def test_in_a_puzzle_they_flip_the_piece_without_laying_or_turning_it(boot, roll):
    console = opened(boot, "10x6", "ugame22").play("tap A")
    hand = console.app.screen.hands.hand
    turn = hand.turn
    console.play(f"{roll}, {LET_GO}")
    assert (hand.turn, console.game.placed) == (turn ^ 4, [])
