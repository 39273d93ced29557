"""Versus on two simulated handhelds in one window."""

import pygame
import pytest

from sim.cli import main
from sim.frontends.window.front_end import Window
from tests.sim.frontends.test_window import down, up

FOUR_LINES = "|".join([".#########"] * 4)


def tap(key):
    pygame.event.post(down(key))
    pygame.event.post(up(key))
    yield from range(4)


def press(pad, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        pygame.event.post(pygame.Event(kind, button=button, instance_id=pad))
    yield from range(4)


@pytest.fixture
def match(monkeypatch, tmp_path):
    """Runs a generator, a step a frame. It is given a function for the two screens."""

    def run(story, *arguments):
        steps = []

        def frame(window, sleep_ms):
            def screens():
                return [machine.app.screen for machine in window._machines]

            window.view.present()
            window._machine.before_clock_read = lambda: None
            window._machine.advance(sleep_ms)
            steps[:] = steps or [story(screens)]
            if next(steps[0], None) is None:
                pygame.event.post(pygame.Event(pygame.QUIT))

        monkeypatch.setattr(Window, "show_and_sleep", frame)
        (tmp_path / "well").write_text(FOUR_LINES.replace("|", "\n") + "\n")
        flags = ["--save-dir", tmp_path, "--well", tmp_path / "well", "--queue", "I", *arguments]
        assert main(["play", "versus", "--players", "2", *map(str, flags)]) == 0
        assert steps[0].gi_frame is None

    return run


def test_each_has_their_keys_and_garbage_crosses_and_a_loss_ends_both(match):
    def story(screens):
        yield from range(70)
        left, right = (screen.game for screen in screens())
        assert left.queue.upcoming == right.queue.upcoming
        for key in (pygame.K_g, *[pygame.K_a] * 5, pygame.K_SPACE):
            yield from tap(key)
        assert (left.score.lines, right.pieces, right.referee.waiting > 3) == (4, 0, True)
        while not right.over:
            yield from tap(pygame.K_SLASH)
        yield from range(160)
        assert [s.heading for s in screens()] == ["Round won, 1 - 0", "Round lost, 0 - 1"]
        yield from tap(pygame.K_g)
        yield from range(90)
        assert screens()[0].game.frames == 0  # until the other is ready too
        yield from tap(pygame.K_PERIOD)
        yield from range(90)
        first, second = (screen.game for screen in screens())
        assert first.queue.upcoming == second.queue.upcoming
        assert abs(first.frames - second.frames) <= 1 < first.frames

    match(story, "--option", "rounds=2")


def test_two_gamepads_take_their_seats_and_one_pause_stops_both(match):
    def story(screens):
        yield from range(70)
        left, right = (screen.game for screen in screens())
        yield from press(8, pygame.CONTROLLER_BUTTON_DPAD_LEFT)
        yield from press(3, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
        assert (left.x, right.x) == (2, 4)
        yield from press(3, pygame.CONTROLLER_BUTTON_START)
        frames = left.frames
        yield from range(60)
        assert (left.frames, type(screens()[1]).__name__) == (frames, "Pause")
        yield from press(3, pygame.CONTROLLER_BUTTON_START)
        yield from range(150)
        assert abs(left.frames - right.frames) <= 2 and left.frames > frames

    match(story)
