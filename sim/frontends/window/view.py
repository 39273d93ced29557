"""The window itself: the LCD at a whole-number scale, above a legend of the keys."""

import os

import pygame

from ...board.panel import Panel
from ...errors import BadInput
from ..screenshot import panel_surface
from .chatter import without_driver_chatter

_LEGEND = (
    (("Arrows", "d-pad"), ("Space", "drop"), ("X", "turn, choose (A)"), ("Z", "turn, back (B)")),
    (("C", "hold ({Select})"), ("Enter", "pause ({Start})"), ("F12", "screenshot")),
)
_LEGEND_LINE = 26
_LEGEND_HEIGHT = _LEGEND_LINE * len(_LEGEND) + 8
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


class View:
    def __init__(self, panel: Panel, board_name: str, labels: dict[str, str]) -> None:
        if not has_screen():
            raise BadInput("no screen to open a window on; without one, use --ui terminal")
        pygame.font.init()
        self._panel = panel
        self._brightness = panel.brightness
        self._lights: list[tuple[int, int, int]] = []
        self._labels = {"Start": "Start", "Select": "Select"} | labels
        desktop_height = pygame.display.get_desktop_sizes()[0][1]
        scale = max(2, min(5, desktop_height * 3 // 4 // panel.height))
        size = (max(_LEAST_WIDTH, panel.width * scale), panel.height * scale + _LEGEND_HEIGHT)
        pygame.display.set_caption(f"Pocketomino - {board_name}")
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.repaint()

    def repaint(self) -> None:
        """After the window was resized or uncovered."""
        surface = self._surface()
        surface.fill(_CASE)
        width, height = surface.get_size()
        panel = self._panel
        scale = max(1, min(width // panel.width, (height - _LEGEND_HEIGHT) // panel.height))
        self._lcd = pygame.Rect(0, 0, panel.width * scale, panel.height * scale)
        self._lcd.center = (width // 2, (height - _LEGEND_HEIGHT) // 2)
        for row, keys in enumerate(_LEGEND):
            line = self._legend_line(keys)
            y = height - _LEGEND_HEIGHT + 6 + row * _LEGEND_LINE
            surface.blit(line, ((width - line.get_width()) // 2, y))
        panel.changed = (0, 0, panel.width - 1, panel.height - 1)
        self.present()
        self._draw_lights()
        pygame.display.flip()

    def show_lights(self, colors: list[tuple[int, int, int]]) -> None:
        """The board's NeoPixels, as bars under the LCD."""
        if colors != self._lights:
            self._lights = list(colors)
            pygame.display.update(self._draw_lights())

    def present(self) -> None:
        if self._brightness != self._panel.brightness:
            self._brightness = self._panel.brightness
            self._panel.changed = (0, 0, self._panel.width - 1, self._panel.height - 1)
        if self._panel.changed is None:
            return
        left, top, right, bottom = self._panel.changed
        self._panel.changed = None
        part = panel_surface(self._panel).subsurface(left, top, right - left + 1, bottom - top + 1)
        scale = self._lcd.width // self._panel.width
        corner = (self._lcd.x + left * scale, self._lcd.y + top * scale)
        lit = part.convert()
        if self._brightness < 1:
            grey = round(255 * self._brightness ** (1 / _GAMMA))
            lit.fill((grey, grey, grey), special_flags=pygame.BLEND_RGB_MULT)
        pygame.display.update(self._surface().blit(pygame.transform.scale_by(lit, scale), corner))

    def _draw_lights(self) -> list[pygame.Rect]:
        surface = self._surface()
        first = (surface.get_width() - _LIGHT_PITCH * (len(self._lights) - 1)) // 2
        bars = []
        for place, color in enumerate(self._lights):
            bar = pygame.Rect((0, 0), _LIGHT_SIZE)
            bar.midtop = (first + place * _LIGHT_PITCH, surface.get_height() - _LEGEND_HEIGHT + 1)
            shown = [min(255, level * _LIGHT_BOOST) for level in color]
            bars.append(surface.fill(shown if any(color) else _CASE, bar))
        return bars

    def _surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def _legend_line(self, keys: tuple[tuple[str, str], ...]) -> pygame.Surface:
        font = pygame.font.Font(None, 18)
        line = pygame.Surface((2 * _LEAST_WIDTH, _LEGEND_LINE - 4))
        line.fill(_CASE)
        x = 0
        for key, action in keys:
            name = font.render(key, True, _INK)
            cap = pygame.Rect(x, 0, name.get_width() + 12, line.get_height())
            pygame.draw.rect(line, _KEY_CAP, cap, border_radius=4)
            line.blit(name, name.get_rect(center=cap.center))
            meaning = font.render(action.format(**self._labels), True, _FAINT)
            x = (
                line.blit(meaning, meaning.get_rect(midleft=(cap.right + 5, cap.centery))).right
                + 14
            )
        return line.subsurface((0, 0, x - 14, line.get_height()))
