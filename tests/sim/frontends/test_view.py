import pygame
import pytest

from sim.frontends.window.view import View
from tests.hal.bare import Bare


@pytest.fixture
def shown():
    bare = Bare()
    bare.handheld.display.fill(0, 0, 160, 128, 0xFFFFFF)
    view = View([bare.machine.panel], "PyBadge")
    view.repaint()
    yield bare, view
    pygame.quit()


def test_the_window_dims_with_the_backlight(shown):
    bare, view = shown
    window = pygame.display.get_surface()
    greys = []
    for percent in (100, 50, 0, 100):
        bare.handheld.display.set_brightness(percent)
        view.present()
        greys.append(window.get_at(window.get_rect().center).r)
    assert greys == [255, 186, 0, 255]


def test_lights_show_and_go(shown):
    window = pygame.display.get_surface()
    before = pygame.image.tobytes(window, "RGB")
    shown[1].show_lights([(20, 0, 0)] * 5)
    assert bytes((240, 0, 0)) * 20 in pygame.image.tobytes(window, "RGB")
    shown[1].show_lights([(0, 0, 0)] * 5)
    assert pygame.image.tobytes(window, "RGB") == before
