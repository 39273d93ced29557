import pytest

from core.falling.rotation import FULL_SPIN, MINI_SPIN, NO_SPIN
from core.falling.scoring import ModernScoring
from tests.core.falling.playing import play, start

NOTHING, SINGLE, FOUR = (0, NO_SPIN, False), (1, NO_SPIN, False), (4, NO_SPIN, False)


def earnings(*locks, level=1):
    score = ModernScoring(level)
    earned = []
    for lock in locks:
        before = score.points
        score.lock(*lock)
        earned.append(score.points - before)
    return earned


@pytest.mark.parametrize(
    ("spin", "table"),
    [
        (NO_SPIN, [0, 100, 300, 500, 800]),
        (MINI_SPIN, [100, 200, 400]),
        (FULL_SPIN, [400, 800, 1200, 1600]),
    ],
)
def test_points_are_the_table_times_the_level(spin, table):
    for lines, points in enumerate(table):
        assert earnings((lines, spin, False), level=3) == [points * 3]


def test_an_empty_well_adds_its_bonus():
    assert [earnings((n, NO_SPIN, True))[0] for n in (1, 2, 3, 4)] == [900, 1500, 2300, 2800]
    assert earnings(FOUR, NOTHING, (4, NO_SPIN, True), level=2)[-1] == (1200 + 3200) * 2


def test_only_a_plain_clear_breaks_back_to_back():
    assert earnings(FOUR, NOTHING, (0, FULL_SPIN, False), (1, MINI_SPIN, False))[-1] == 300
    assert earnings(FOUR, NOTHING, SINGLE, NOTHING, FOUR)[-1] == 800
    assert earnings((0, FULL_SPIN, False), FOUR)[-1] == 800


def test_a_combo_counts_from_zero_and_is_not_multiplied_by_back_to_back():
    assert earnings(SINGLE, SINGLE, SINGLE, NOTHING, SINGLE) == [100, 150, 200, 0, 100]
    assert earnings(FOUR, FOUR, level=2) == [1600, 2500]


def test_a_clear_scores_at_the_level_it_was_played_on():
    assert earnings(*[SINGLE, NOTHING] * 11)[-4::2] == [100, 200]


def test_the_start_level_holds_until_the_lines_pass_it():
    score = ModernScoring(3)
    levels = []
    for _ in range(8):
        score.lock(*FOUR)
        levels.append(score.level)
    assert levels == [3] * 7 + [4]


SLOT = "####...... ###...#### ####.#####"


def test_a_t_spin_double():
    game = play(start("T", SLOT), "tap A, down DOWN, wait 70, up DOWN, tap A, tap UP")
    assert (game.score.lines, game.score.points) == (2, 1200 + 18)


def test_a_t_that_fell_after_its_turn_did_not_spin():
    game = play(start("T", "###....... ###..##### ####.#####"), "tap B, tap UP")
    assert (game.score.lines, game.last_lock.spin) == (2, NO_SPIN)


def test_a_mini_at_the_wall():
    script = "down LEFT, down DOWN, wait 60, up LEFT, up DOWN, tap A, tap UP"
    game = play(start("T", ".#########"), script)
    assert (game.last_lock.spin, game.score.points) == (MINI_SPIN, 200 + 18)


def test_a_triple_by_the_fifth_kick():
    stack = "##........ #......... #.######## #..####### #.########"
    script = "down DOWN, wait 48, up DOWN, tap LEFT, tap LEFT, tap A, tap UP"
    game = play(start("T", stack), script)
    assert (game.score.lines, game.score.points) == (3, 1600 + 16)
