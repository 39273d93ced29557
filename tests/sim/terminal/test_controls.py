"""Presses and holds, told apart by the times of a keyboard's strokes."""

import pytest

from sim.frontends.terminal.controls import Controls, Repeat

FRAME_MS = 17
KEYBOARDS = [(250, 33), (500, 33), (660, 40), (500, 83), (300, 17)]  # repeat delay and period


def holding(delay, period, until=2000):
    return [0, *range(delay, until, period)]


def frames_down(times, repeat, button="UP"):
    controls, waiting, frames = Controls(), list(times), []
    for now in range(0, max(times) + 1000, FRAME_MS):
        while waiting and waiting[0] <= now:
            waiting.pop(0)
            controls.stroke(button, repeat, now)
        frames.append(button in controls.held(now))
    return "".join(".#"[is_down] for is_down in frames)


def presses(frames):
    return ("." + frames).count(".#")


@pytest.mark.parametrize("keyboard", KEYBOARDS)
@pytest.mark.parametrize("repeat", [Repeat.NEVER, Repeat.NOTHING])
def test_a_held_key_acts_once_and_at_once(keyboard, repeat):
    frames = frames_down(holding(*keyboard), repeat)
    assert (frames[0], presses(frames)) == ("#", 1)


def test_a_held_drop_acts_once_over_a_link_that_stalls():
    bunched = [time + -time % 400 for time in holding(250, 33)]
    assert presses(frames_down(bunched, Repeat.NEVER)) == 1
    assert presses(frames_down([0] * 20, Repeat.NEVER)) == 1


@pytest.mark.parametrize("repeat", Repeat)
@pytest.mark.parametrize("gap", [125, 200, 400, 1500])
def test_every_tap_counts(repeat, gap):
    assert presses(frames_down(range(0, gap * 6, gap), repeat)) == 6


def test_moves_that_arrive_together_all_count():
    assert presses(frames_down([0] * 5, Repeat.TAPS)) == 5


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_held_arrow_repeats_and_stops_with_the_key(keyboard):
    frames = frames_down(holding(*keyboard), Repeat.TAPS)
    assert presses(frames) > 15
    assert frames.rindex("#") * FRAME_MS < 2100


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_held_soft_drop_stays_down_and_ends_with_the_key(keyboard):
    frames = frames_down(holding(*keyboard), Repeat.HOLDS)
    assert "." not in frames[900 // FRAME_MS : 2000 // FRAME_MS]
    assert frames.rindex("#") * FRAME_MS < 2130


def test_a_held_turn_does_not_spin():
    assert presses(frames_down(holding(500, 33), Repeat.LITTLE)) == 2


def test_another_key_settles_a_doubt_in_order():
    controls = Controls()
    controls.stroke("UP", Repeat.NEVER, 0)
    assert [controls.held(0), controls.held(17)] == [{"UP"}, set()]
    controls.stroke("UP", Repeat.NEVER, 400)
    assert controls.held(400) == set()
    controls.stroke("LEFT", Repeat.TAPS, 417)
    assert [controls.held(417), controls.held(434)] == [{"UP"}, {"LEFT"}]


def test_with_releases_a_button_is_down_as_long_as_its_key():
    controls = Controls()
    controls.press("LEFT", "LEFT")
    controls.press("x", "A")
    controls.release("x")
    frames = [controls.held(now) for now in (0, 17, 5000)]
    assert frames == [{"LEFT"}, {"LEFT", "A"}, {"LEFT"}]
    controls.release("LEFT")
    assert controls.held(5017) == set()
