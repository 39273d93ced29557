import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.falling.motion import NO_PIECE
from core.falling.rules import Rules
from tests.console import state
from tests.core.falling.playing import cells, letter, play, start

CLEARABLE = "#......... ###....###"


def test_pieces_enter_centred_and_drop_one_row():
    assert cells(start("T")) == {(4, -1), (3, 0), (4, 0), (5, 0)}
    assert cells(start("I")) == {(3, 0), (4, 0), (5, 0), (6, 0)}
    assert cells(start("O")) == {(4, -1), (5, -1), (4, 0), (5, 0)}


def test_a_piece_that_cannot_drop_stays_above_the_well_and_locking_there_ends_the_game():
    game = start("I", "....#..... " * 20)
    assert cells(game) == {(3, -1), (4, -1), (5, -1), (6, -1)}
    assert not game.over
    assert play(game, "tap UP").over


def test_the_game_ends_when_a_piece_cannot_appear():
    game = play(start("OO", "....#..... " * 19), "tap UP")
    assert (game.over, game.won, game.pieces) == (True, False, 1)
    assert state(game) == state(play(game, "tap A, tap UP, wait 99"))


def test_the_queue_comes_first_and_whole_bags_follow():
    queue = start("IIOOTTI").queue
    dealt = "".join("IOTSZJL"[queue.take()] for _ in range(6 + 70))
    assert dealt[:6] == "IOOTTI"
    bags = [dealt[n : n + 7] for n in range(6, 76, 7)]
    assert all(sorted(bag) == sorted("IOTSZJL") for bag in bags)
    assert len(set(bags)) > 5


@pytest.mark.parametrize("level", [1, 2, 5, 10, 13, 15])
def test_gravity_follows_the_formula(level):
    game = start("O", start_level=level)
    while game.y < game.landing:
        game.step(0)
    assert 0 <= game.frames - 19 * 60 * (0.8 - 0.007 * (level - 1)) ** (level - 1) < 1.001


def test_gravity_stops_rising_at_level_20():
    game = play(start("O", start_level=35), "wait 1")
    assert game.y == game.landing


def test_soft_drop_is_twenty_times_as_fast_scores_and_does_not_lock():
    game = start("O")
    assert play(game, "down DOWN, wait 1").score.points == 1
    assert play(game, "wait 29").score.points == 10
    assert (play(game, "wait 50").score.points, game.pieces) == (19, 0)


def test_hard_drop_scores_two_a_row_and_the_next_piece_enters_at_once():
    game = play(start("OT"), "down UP, wait 1")
    assert (game.score.points, game.picture()[-1], letter(game)) == (38, "....OO....", "T")


def test_auto_shift_is_frame_exact():
    game = start("O")
    columns = [play(game, "down LEFT, wait 1").x for _ in range(18)]
    assert columns == [3] * 10 + [2, 2, 1, 1, 0, 0, 0, 0]


def test_a_tap_left_at_the_right_wall_steps_once_and_comes_back():
    game = play(start("O"), "down RIGHT, wait 30, tap LEFT")
    assert game.x == 7
    assert play(game, "wait 10").x == 8


def test_a_clear_takes_twenty_frames_and_auto_shift_charges_meanwhile():
    game = play(start("IO", CLEARABLE), "down UP, wait 1, up UP, down LEFT, wait 19")
    assert (game.kind, game.score.lines) == (NO_PIECE, 1)
    assert play(game, "wait 1").x == 4
    assert play(game, "wait 4").x == 2


def landed():
    return play(start("OT", start_level=20), "wait 1")


def test_lock_delay_is_thirty_frames_and_a_move_restarts_it():
    game = play(landed(), "wait 29")
    assert (game.pieces, play(game, "wait 1").pieces) == (0, 1)
    game = play(landed(), "wait 20, tap LEFT, wait 26")
    assert (game.pieces, play(game, "wait 1").pieces) == (0, 1)


def test_sliding_for_ever_locks_once_fifteen_resets_are_spent():
    game = landed()
    while not game.pieces:
        last_reset = 2 + 14 * 4
        play(game, "tap LEFT" if game.frames % 8 == 1 else "tap RIGHT")
    assert 0 <= game.frames - (last_reset + 30) < 4


def test_a_new_lowest_row_refills_the_resets():
    game = play(start("O", "...###....", start_level=20), "wait 1")
    play(game, "tap LEFT, tap RIGHT," * 7 + "tap RIGHT, tap RIGHT")
    assert cells(game) >= {(6, 19)}
    assert play(game, "tap RIGHT, tap LEFT," * 7 + "wait 20").pieces == 0


def test_turning_for_ever_does_not_stall():
    assert play(start("T", start_level=20), "tap A, tap A, tap B," * 20 + "wait 1").pieces > 0


@pytest.mark.parametrize(
    ("script", "dropped"),
    [
        ("down UP, wait 1, up UP, wait 1, down UP, wait 1", 1),  # a bounce
        ("down UP, wait 50", 1),
        ("down UP, wait 1, up UP, wait 7, tap UP", 1),
        ("down UP, wait 1, up UP, wait 8, tap UP", 2),
        ("down LEFT, wait 2, down UP, wait 2, up LEFT, wait 1, up UP, tap RIGHT", 0),  # a roll
    ],
)
def test_only_a_meant_press_of_up_drops(script, dropped):
    assert play(start(), script).pieces == dropped


def test_hold_works_once_a_piece():
    game = play(start("TIOS"), "tap A, tap SELECT, tap SELECT")
    assert letter(game) == "I"
    play(game, "tap UP, tap SELECT")
    assert cells(game) == cells(start("T"))
    assert game.rules.letters[game.held_kind] == "O"


def test_holding_into_a_piece_that_cannot_enter_is_a_clean_end():
    game = start("OI")
    game.well.fill(3, game.y, 1)
    game.step(0xFF)
    assert (game.over, game.kind, game.pieces) == (True, NO_PIECE, 0)


def test_a_turn_or_hold_pressed_during_a_clear_applies_at_entry():
    assert play(start("IT", CLEARABLE), "tap UP, down B, wait 20").turn == 3
    assert letter(play(start("ITS", CLEARABLE), "tap UP, down SELECT, wait 20")) == "S"
    assert play(start("IT", CLEARABLE), "tap UP, tap B, wait 20").turn == 0


def test_a_turn_still_held_from_the_last_piece_does_not():
    assert play(start("OT", "####..####"), "down A, tap UP, wait 20").turn == 0


def test_a_turn_blocked_at_entry_enters_plain():
    game = play(start("IT", CLEARABLE), "tap UP, down A, wait 5")
    game.well.fill(4, game.well.floor - 20, 1)
    assert (play(game, "wait 15").turn, letter(game), game.over) == (0, "T", False)


def test_reaching_the_goal_wins():
    game = play(start("I", CLEARABLE, goal_lines=1), "tap UP")
    assert (game.over, game.won, game.picture()[-1]) == (True, True, "#.........")


def test_the_parts_of_a_rule_set_can_be_replaced():
    class Repeater:
        def __init__(self, kinds, seed):
            self.draw = lambda: 0

    parts = {"piece_set": (("B", "#####"), ("D", "#")), "randomiser": Repeater, "previews": 0}
    game = play(start(width=5, height=6, **parts), "tap UP, wait 20, tap A, tap UP")
    assert (game.score.lines, game.picture()) == (1, ["....."] + ["..B.."] * 5)
    with pytest.raises(TypeError, match="no such rule"):
        Rules(widht=5)


@given(st.integers(), st.integers(1, 20), st.binary(min_size=200, max_size=600))
def test_any_buttons_keep_the_game_sound_and_repeatable(seed, level, frames):
    game, twin = (start("", "######...# " * 4, seed, start_level=level) for _ in range(2))
    for buttons in frames:
        assert game.step(buttons) == twin.step(buttons)
        if game.kind != NO_PIECE:
            assert not game.well.collides(game.form.masks, game.x, game.y)
            assert game.well.collides(game.form.masks, game.x, game.landing + 1)
    assert state(game) == state(twin)
    blocks = sum(color != 0 for row in game.well.colors for color in row)
    assert blocks == 28 + 4 * game.pieces - 10 * game.score.lines
