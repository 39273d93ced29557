"""Draws the queue in reading order: all of it if it fits, else as much as does from the next on."""

from __future__ import annotations

from core.tiling.kinds import form_height, form_width
from ui.kit import looks
from ui.kit.colors import BLACK, PAPER, PENCIL, mix
from ui.paper.hand import LYING
from ui.paper.inks import FADED, color_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.paper.game import Game
    from ui.kit.canvas import Box, Canvas

_PLAYED = 8  # a slot's look: its kind, plus one of these
_NEXT = 16
_UNUSED = 32
_SECOND_SEAT = 64
_SLOTS_A_FRAME = 3
_ENOUGH = 24  # slots, for an endless queue


def draw_piece(canvas: Canvas, form: bytes, box: Box, size: int, color: int) -> None:
    """In the middle of the box."""
    tile = canvas.tile(size, looks.MATTE | color if size > 4 else mix(color, BLACK, 15))
    x = box[0] + (box[2] - form_width(form) * size) // 2
    y = box[1] + (box[3] - form_height(form) * size) // 2
    for cell in form:
        canvas.put(x + (cell & 15) * size, y + (cell >> 4) * size, size, size, tile)


class QueueView:
    """In a shared well, each piece is underlined in the ink of the seat that gets it."""

    def __init__(self, canvas: Canvas, game: Game, box: Box, inks: list[int]) -> None:
        self._inks = inks
        self._canvas = canvas
        self._game = game
        for size in range(canvas.gap * 3, canvas.gap // 2 + 1, -1):
            self._size = size
            self._width = size * 4 + max(4, size)
            self._height = size * 2 + max(4, size + canvas.gap // 2) + game.is_shared * 2
            self._columns = box[2] // self._width
            slots = self._columns * (box[3] // self._height)
            if slots >= (_ENOUGH if game.queue.is_endless else game.queue.length):
                break
        self._left = box[0] + (box[2] - self._columns * self._width) // 2
        self._top = box[1]
        self._shown = bytearray([_UNUSED] * min(slots, game.queue.length))
        self._wanted = bytes(self._shown)

    def point_at(self, place: int) -> None:
        queue = self._game.queue
        slots = len(self._shown)
        first = 0 if slots == queue.length else place - place % self._columns
        slot_looks = [
            kind + (_PLAYED if first + n < place else _NEXT * (first + n == place))
            for n, kind in enumerate(queue.ahead(first, slots))
        ]
        for n in range(len(slot_looks) * self._game.is_shared):
            slot_looks[n] += _SECOND_SEAT * ((self._game.option("first", 0) + first + n) % 2)
        self._wanted = bytes(slot_looks + [_UNUSED] * (slots - len(slot_looks)))

    def catch_up(self) -> bool:
        """Draw a few of the slots that changed. False if none had."""
        if self._shown == self._wanted:
            return False
        stale = [n for n, look in enumerate(self._wanted) if look != self._shown[n]]
        for slot in stale[:_SLOTS_A_FRAME]:
            self._draw_slot(slot)
        return True

    def _draw_slot(self, slot: int) -> None:
        canvas = self._canvas
        look = self._shown[slot] = self._wanted[slot]
        x = self._left + slot % self._columns * self._width
        box = (x, self._top + slot // self._columns * self._height, self._width, self._height)
        canvas.fill(box[0], box[1], box[2], box[3], PAPER)
        if look != _UNUSED:
            kind = look & 7
            forms = self._game.well.forms[kind]
            color = FADED if look & _PLAYED else color_of(kind)
            draw_piece(canvas, forms[LYING[kind]], box, self._size, color)
            if self._game.is_shared and not look & (_PLAYED | _NEXT):
                thick = canvas.gap // 2
                y = box[1] + box[3] - thick - 1
                canvas.fill(x + 2, y, box[2] - 4, thick, self._inks[look // _SECOND_SEAT])
        if look & _NEXT:
            canvas.frame(box[0], box[1], box[2], box[3], PENCIL)
