"""Stars, hearts and confetti. They are drawn over the sky, whatever its colour there."""

from __future__ import annotations

from core.rng import Generator
from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ui.kit.canvas import Box, Canvas

# A colour, and eleven rows of eleven bits.
BIG_STAR = (colors.GOLD, 0x20, 0x70, 0x70, 0x7FF, 0x3FE, 0x1FC, 0xF8, 0x1FC, 0x1DC, 0x38E, 0x202)
BIG_TICK = (colors.GREEN, 0, 0x003, 0x007, 0x00E, 0x01C, 0x638, 0x770, 0x3E0, 0x1C0, 0x080, 0)
HEART = (0xFF78B8, 0, 0x18C, 0x3DE, 0x7FF, 0x7FF, 0x7FF, 0x3FE, 0x1FC, 0x0F8, 0x070, 0x020)
SIDE = 11
_CONFETTI = 36


def draw_sign(canvas: Canvas, sign: tuple[int, ...], x: int, y: int, dot: int) -> None:
    """Around that middle. Its lower half is in shade."""
    dot = max(1, dot // canvas.dot) * canvas.dot
    x = (x - SIDE * dot // 2) // canvas.dot * canvas.dot
    y = (y - SIDE * dot // 2) // canvas.dot * canvas.dot
    shade = colors.mix(sign[0], 0xE05000, 22)
    for n in range(SIDE):
        start = 0
        for end in range(SIDE + 1):
            if not sign[n + 1] << end >> SIDE - 1 & 1:
                if end > start:
                    ink = shade if n > 6 else sign[0]
                    canvas.fill(x + start * dot, y + n * dot, (end - start) * dot, dot, ink)
                start = end + 1


def confetti(canvas: Canvas, boxes: list[Box]) -> Iterator[None]:
    """It comes down in each box, a piece a frame."""
    chance = Generator(1)
    size = max(canvas.gap, canvas.dot)
    for n in range(_CONFETTI):
        x, y, width, height = boxes[n % len(boxes)]
        x += chance.below(max(1, width // size)) * size
        y += n * height // _CONFETTI // size * size
        canvas.fill(x, y, size, size, colors.SHADES[n % 7])
        yield


def beside_result(canvas: Canvas, sign: tuple[int, ...]) -> Iterator[None]:
    """On both sides of its menu. A star comes with confetti."""
    room = (canvas.width - canvas.letter * 19) // 2 - 1
    largest = min(room // SIDE, canvas.gap + 1)
    y = canvas.height * 3 // 4
    for x in (room // 2, canvas.width - room // 2):
        yield
        draw_sign(canvas, sign, x, y, largest)
    if sign is BIG_STAR:
        room -= canvas.letter + 2
        top = canvas.line * 2
        height = y - top - largest * SIDE // 2
        yield from confetti(canvas, [(x, top, room, height) for x in (1, canvas.width - room - 1)])
