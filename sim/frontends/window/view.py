"""The window itself: each LCD at a whole-number scale, above a legend of the keys."""

import os

import pygame

from ...board.panel import Panel
from ...errors import BadInput
from ..screenshot import panel_surface
from .chatter import without_driver_chatter

Legend = list[list[tuple[str, str]]]  # two lines of keys, each with what it does

_LEGEND_LINE = 26
_LEGEND_HEIGHT = _LEGEND_LINE * 2 + 8
_BETWEEN = 16  # two LCDs
_LEAST_WIDTH = 480
_LIGHT_SIZE, _LIGHT_PITCH = (28, 3), 44
_LIGHT_BOOST = 12  # a NeoPixel at a twelfth of its power looks about as bright as a monitor
_GAMMA = 2.2  # a backlight is linear, a monitor is not
_CASE, _KEY_CAP, _INK, _FAINT = "#100c20", "#40387a", "#ffffff", "#b0a8d8"


def has_screen() -> bool:
    try:
        with without_driver_chatter():
            pygame.display.init()
    except pygame.error:
        return False
    # With no screen, SDL falls back to a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        return False
    return True


class _Lcd:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.place = pygame.Rect(0, 0, panel.width, panel.height)
        self._brightness = panel.brightness

    def forget(self) -> None:
        self.panel.changed = (0, 0, self.panel.width - 1, self.panel.height - 1)

    def present(self) -> None:
        panel = self.panel
        if self._brightness != panel.brightness:
            self._brightness = panel.brightness
            self.forget()
        if panel.changed is None:
            return
        left, top, right, bottom = panel.changed
        panel.changed = None
        part = panel_surface(panel).subsurface(left, top, right - left + 1, bottom - top + 1)
        scale = self.place.width // panel.width
        corner = (self.place.x + left * scale, self.place.y + top * scale)
        lit = part.convert()
        if self._brightness < 1:
            grey = round(255 * self._brightness ** (1 / _GAMMA))
            lit.fill((grey, grey, grey), special_flags=pygame.BLEND_RGB_MULT)
        pygame.display.update(_surface().blit(pygame.transform.scale_by(lit, scale), corner))


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface


class View:
    """The panels are alike, and stand side by side. Each has its legend."""

    def __init__(self, panels: list[Panel], board_name: str) -> None:
        if not has_screen():
            raise BadInput("no screen to open a window on; without one, use --ui terminal")
        pygame.font.init()
        self._lcds = [_Lcd(panel) for panel in panels]
        self._lights: list[tuple[int, int, int]] = []
        self._legends: list[Legend] = []
        panel, count = panels[0], len(panels)
        across, down = pygame.display.get_desktop_sizes()[0]
        scale = max(
            2, min(5, down * 3 // 4 // panel.height, across * 9 // 10 // count // panel.width)
        )
        width = max(_LEAST_WIDTH, panel.width * scale) * count + _BETWEEN * (count - 1)
        pygame.display.set_caption(f"Pocketomino - {board_name}")
        pygame.display.set_mode((width, panel.height * scale + _LEGEND_HEIGHT), pygame.RESIZABLE)

    def show_legends(self, legends: list[Legend]) -> None:
        """One alone is for the whole window."""
        self._legends = legends
        self.repaint()

    def repaint(self) -> None:
        """After the window was resized or uncovered."""
        surface = _surface()
        surface.fill(_CASE)
        width, height = surface.get_size()
        share = (width + _BETWEEN) // len(self._lcds)
        room = (share - _BETWEEN, height - _LEGEND_HEIGHT)
        for place, lcd in enumerate(self._lcds):
            scale = max(1, min(room[0] // lcd.panel.width, room[1] // lcd.panel.height))
            lcd.place = pygame.Rect(0, 0, lcd.panel.width * scale, lcd.panel.height * scale)
            lcd.place.center = (place * share + room[0] // 2, room[1] // 2)
            lcd.forget()
        for place, legend in enumerate(self._legends):
            middle = width * (2 * place + 1) // (2 * len(self._legends))
            for row, keys in enumerate(legend):
                line = _legend_line(keys)
                surface.blit(
                    line, (middle - line.get_width() // 2, room[1] + 6 + row * _LEGEND_LINE)
                )
        self.present()
        self._draw_lights()
        pygame.display.flip()

    def show_lights(self, colors: list[tuple[int, int, int]]) -> None:
        """The first board's NeoPixels, as bars under its LCD."""
        if colors != self._lights:
            self._lights = list(colors)
            pygame.display.update(self._draw_lights())

    def on_lcd(self, point: tuple[int, int]) -> tuple[int, int]:
        """From a place in the window to one on the first board's screen."""
        lcd = self._lcds[0]
        scale = lcd.place.width // lcd.panel.width
        return (point[0] - lcd.place.x) // scale, (point[1] - lcd.place.y) // scale

    def present(self) -> None:
        for lcd in self._lcds:
            lcd.present()

    def _draw_lights(self) -> list[pygame.Rect]:
        surface = _surface()
        first = self._lcds[0].place.centerx - _LIGHT_PITCH * (len(self._lights) - 1) // 2
        bars = []
        for place, color in enumerate(self._lights):
            bar = pygame.Rect((0, 0), _LIGHT_SIZE)
            bar.midtop = (first + place * _LIGHT_PITCH, surface.get_height() - _LEGEND_HEIGHT + 1)
            shown = [min(255, level * _LIGHT_BOOST) for level in color]
            bars.append(surface.fill(shown if any(color) else _CASE, bar))
        return bars


def _legend_line(keys: list[tuple[str, str]]) -> pygame.Surface:
    font = pygame.font.Font(None, 18)
    line = pygame.Surface((4 * _LEAST_WIDTH, _LEGEND_LINE - 4))
    line.fill(_CASE)
    x = 0
    for key, action in keys:
        name = font.render(key, True, _INK)
        cap = pygame.Rect(x, 0, name.get_width() + 12, line.get_height())
        pygame.draw.rect(line, _KEY_CAP, cap, border_radius=4)
        line.blit(name, name.get_rect(center=cap.center))
        meaning = font.render(action, True, _FAINT)
        x = line.blit(meaning, meaning.get_rect(midleft=(cap.right + 5, cap.centery))).right + 14
    return line.subsurface((0, 0, min(x - 14, line.get_width()), line.get_height()))
