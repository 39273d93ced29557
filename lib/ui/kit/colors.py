"""The palette, as 0xRRGGBB."""

from __future__ import annotations

BLACK = 0x000000
WHITE = 0xFFFFFF
TEXT = 0xDCD8F0
CAPTION = 0x9C8FE0
GOLD = 0xFFD23A
SKY = 0x1C1448
DUSK = 0xB0406C
EDGE = 0x6454C0
GRID = 0x181830
STONE = 0x7C8098
CYAN = 0x28D0F0
GREEN = 0x48D858
RED = 0xFF4858
PAPER = 0xFBF3DC
RULING = 0xB4CCE4
PENCIL = 0x403858

SHADES = (CYAN, GOLD, 0xB45CF5, GREEN, RED, 0x4070FF, 0xFF8C28)
PIECES = dict(zip("IOTSZJL", SHADES))
# The Okabe-Ito palette, for tiles that need no colour vision.
SAFE_SHADES = (0x56B4E9, 0xF0E442, 0xCC79A7, 0x009E73, 0xD55E00, 0x0072B2, 0xE69F00)


def mix(first: int, second: int, percent: int) -> int:
    """`first`, moved `percent` of the way to `second`."""
    mixed = 0
    for shift in (0, 8, 16):
        start = first >> shift & 0xFF
        mixed |= start + ((second >> shift & 0xFF) - start) * percent // 100 << shift
    return mixed
