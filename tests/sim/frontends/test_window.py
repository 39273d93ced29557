from array import array

import pygame
import pytest

from sim.frontends.ending import Leave
from sim.frontends.screenshot import panel_surface
from sim.frontends.window.controls import Controls
from sim.frontends.window.front_end import Window
from sim.frontends.window.sound import SoundOutput


@pytest.fixture
def playing(boot):
    console = boot(game="marathon", queue="OO", filter=0)
    window = Window(console.machine, real_time=False)
    pygame.event.clear()

    def frames(*events):
        for event in events:
            pygame.event.post(event)
        for _ in range(4):
            window(0)
            console.wait()
        window.view.present()
        return console

    yield frames
    pygame.quit()


def down(key):
    return pygame.Event(pygame.KEYDOWN, key=key)


def up(key):
    return pygame.Event(pygame.KEYUP, key=key)


def test_a_key_tapped_within_a_frame_counts(playing):
    assert playing(down(pygame.K_LEFT), up(pygame.K_LEFT)).game.x == 3


def test_space_drops_even_while_an_arrow_is_held(playing):
    playing(down(pygame.K_LEFT))
    assert playing(down(pygame.K_UP), up(pygame.K_UP)).game.pieces == 0
    console = playing(down(pygame.K_SPACE))
    assert (console.game.pieces, console.game.x) == (1, 3)  # auto-shift carried on


def test_losing_focus_pauses_once_and_releases_the_keys(playing):
    playing(down(pygame.K_DOWN))
    assert playing(pygame.Event(pygame.WINDOWFOCUSLOST)).screen == "Pause"
    assert (playing().screen, playing().machine.wiring.closed) == ("Pause", set())
    assert playing(pygame.Event(pygame.WINDOWFOCUSGAINED), down(pygame.K_ESCAPE)).screen == "Play"


def test_the_lcd_is_scaled_by_a_whole_number_and_kept_up_to_date(playing):
    lcd = panel_surface(playing(down(pygame.K_UP)).machine.panel)
    window = pygame.display.get_surface()
    scale = window.get_width() // lcd.get_width()
    expected = pygame.transform.scale_by(lcd, scale)
    shown = window.subsurface(expected.get_rect())
    assert scale > 1
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_screenshots_do_not_overwrite(playing, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    playing(down(pygame.K_F12), down(pygame.K_F12))
    assert sorted(p.name for p in tmp_path.iterdir()) == ["pocketomino-1.png", "pocketomino-2.png"]


def test_closing_ends_the_run(playing):
    with pytest.raises(Leave):
        playing(pygame.Event(pygame.QUIT))


def test_a_gamepad_has_buttons_and_a_stick():
    controls = Controls()

    def held(kind, **details):
        controls.handle(pygame.Event(kind, **details), True)
        return controls.held()

    stick = {"kind": pygame.CONTROLLERAXISMOTION, "axis": pygame.CONTROLLER_AXIS_LEFTX}
    assert held(**stick, value=-16000) == set()
    assert held(**stick, value=-25000) == held(**stick, value=-16000) == {"LEFT"}
    assert held(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A) == {"LEFT", "A"}
    assert held(pygame.CONTROLLERDEVICEREMOVED) == set()


def test_a_gamepad_that_is_gone_again_within_the_frame_is_ignored(playing):
    added = pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=7)
    assert playing(
        added, pygame.Event(pygame.CONTROLLERDEVICEREMOVED), down(pygame.K_UP)
    ).game.pieces


@pytest.mark.parametrize(("driver", "plays"), [("dummy", True), ("absent", False)])
def test_sound_plays_or_is_silent_without_a_device(monkeypatch, driver, plays):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    SoundOutput().add(array("h", [1000] * 5000))
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == plays


def test_up_drops_a_piece_that_an_arrow_holds_against_the_wall(playing):
    playing(down(pygame.K_LEFT))
    while playing().game.x:
        pass
    assert playing(down(pygame.K_UP)).game.pieces == 1
