"""Blinka's displayio, imported without its hunt for real hardware and made as strict as a board."""

import sys
from functools import cache
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

# Blinka's own versions probe the computer: they warn, fail or offer to install packages.
# displayio needs no more of them than names for its annotations.
_UNWANTED = {
    "board": (),
    "busio": ("SPI", "I2C"),
    "digitalio": ("DigitalInOut",),
    "microcontroller": ("Pin",),
}


def _import_quietly(*names: str) -> list[Any]:
    before = {name: sys.modules.get(name) for name in _UNWANTED}
    for name, classes in _UNWANTED.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(dict.fromkeys(classes, object))
    try:
        return [import_module(name) for name in names]
    finally:
        for name, module in before.items():
            if module is None:
                del sys.modules[name]
            else:
                sys.modules[name] = module


def _check_ranges(displayio: Any) -> None:
    # Patched in place: Blinka's fast drawing is for its exact classes, not for subclasses.
    make_grid = displayio.TileGrid.__init__
    set_tile = displayio.TileGrid.__setitem__
    set_pixel = displayio.Bitmap.__setitem__

    def check_tile(grid: Any, tile: int) -> None:
        sheet = grid.bitmap
        if not 0 <= tile < sheet.width // grid.tile_width * (sheet.height // grid.tile_height):
            raise ValueError("Tile index out of bounds")

    def make_checked_grid(grid: Any, bitmap: Any, **options: Any) -> None:
        make_grid(grid, bitmap, **options)
        check_tile(grid, options.get("default_tile", 0))

    def set_checked_tile(grid: Any, index: Any, tile: int) -> None:
        check_tile(grid, tile)
        set_tile(grid, index, tile)

    def set_checked_pixel(bitmap: Any, index: Any, value: int) -> None:
        if not 0 <= value < 1 << bitmap._bits_per_value:
            raise ValueError("value out of range of target")
        set_pixel(bitmap, index, value)

    displayio.TileGrid.__init__ = make_checked_grid
    displayio.TileGrid.__setitem__ = set_checked_tile
    displayio.Bitmap.__setitem__ = set_checked_pixel


@cache
def blinka() -> SimpleNamespace:
    names = ("displayio", "bitmaptools", "busdisplay", "fourwire")
    modules = SimpleNamespace(**dict(zip(names, _import_quietly(*names), strict=True)))
    modules.displayio._stop_background()  # it would wake a thousand times a second
    _check_ranges(modules.displayio)
    return modules


@cache
def terminal_font() -> Any:
    blinka()
    return _import_quietly("terminalio")[0].FONT
