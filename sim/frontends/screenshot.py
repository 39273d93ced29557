"""The simulated LCD as a picture."""

import io
import sys
from array import array
from pathlib import Path

import pygame

from ..board.panel import Panel
from ..files.whole import write_whole


def panel_surface(panel: Panel) -> pygame.Surface:
    pixels = array("H", panel.pixels)
    if sys.byteorder == "little":
        pixels.byteswap()
    size = (panel.width, panel.height)
    raw = pygame.Surface(size, depth=16, masks=(0xF800, 0x07E0, 0x001F, 0))
    raw.get_buffer().write(pixels.tobytes())
    picture = pygame.Surface(size, depth=24)
    picture.blit(raw, (0, 0))
    return picture


def save_png(picture: pygame.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    write_whole(path, png.getvalue())


def save_screenshot(panel: Panel, path: Path) -> None:
    save_png(panel_surface(panel), path)
