"""The held piece, the previews and the gauges. Each update redraws at most one of them."""

from __future__ import annotations

from core.falling import events
from core.falling.motion import NO_PIECE
from core.falling.well import FIRST_PIECE, GARBAGE
from ui.falling.gauges import Gauge
from ui.falling.well_view import piece_tiles
from ui.kit import colors, looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas, Tile

_PIECES = 1 << 20


class Sidebar:
    def __init__(
        self, canvas: Canvas, layout: Layout, game: Game, tiles: list[Tile], is_patterned: bool
    ) -> None:
        self._put = canvas.put
        self._layout = layout
        self._game = game
        size = layout.cell
        for piece in game.rules.pieces:
            form = piece.forms[0]
            size = min(size, layout.side // form.width, (layout.slot - canvas.gap) // form.height)
        self._size = size
        kinds = len(game.rules.pieces)
        self._tiles = (
            tiles if size == layout.cell else piece_tiles(canvas, size, kinds, is_patterned)
        )
        self._blank = bytes(canvas.tile(size, looks.FLAT | colors.BLACK))
        self._last = len(game.rules.queue) or 0x3FFFFFFF  # a drill shows only its own pieces
        self._previews = [NO_PIECE] * layout.previews
        self._held = NO_PIECE
        self._could_hold = game.can_hold

    def add_gauges(self, canvas: Canvas, best: list[int], grades: str) -> None:
        """Then it is whole, and is drawn."""
        layout = self._layout
        self._gauges = []
        self._clocks = self._scores = 0
        for n, place in enumerate(layout.gauges):
            self._gauges.append(Gauge(canvas, layout, place, self._game, best, grades))
            self._clocks |= (place[0] in ("TIME", "GAP")) << n
            self._scores |= (place[0] == "SCORE") << n
        layout.gauges.clear()
        self.redraw()

    def redraw(self) -> None:
        self.note(-1)
        while self.is_behind:
            self.update()

    def note(self, happened: int) -> None:
        """What may have changed. With nothing, only the clock has."""
        if happened & (events.ENTERED | events.LOCKED | events.RESTACKED | events.ENDED):
            self.is_behind = _PIECES | (1 << len(self._gauges)) - 1
        elif happened & events.FELL:
            self.is_behind |= self._scores
        elif not happened:
            self.is_behind |= self._clocks

    def update(self) -> None:
        """Bring the most urgent part up to date. `is_behind` has a bit for each."""
        if self.is_behind & _PIECES:
            if self._draw_pieces():
                return
            self.is_behind ^= _PIECES
        for n in range(len(self._gauges)):
            if self.is_behind >> n & 1:
                if self._gauges[n].follow(self._game):
                    return
                self.is_behind ^= 1 << n

    def _draw_pieces(self) -> bool:
        game = self._game
        layout = self._layout
        if game.held_kind != self._held or game.can_hold != self._could_hold:
            kind = game.held_kind
            tile = self._tiles[FIRST_PIECE + kind if game.can_hold else GARBAGE]
            self._draw_piece(layout.hold, 0, self._held, self._blank)
            self._draw_piece(layout.hold, 0, kind, tile)
            self._held = kind
            self._could_hold = game.can_hold
            return True
        for slot in range(layout.previews):
            kind = game.queue.upcoming[slot] if game.queue.taken + slot < self._last else NO_PIECE
            if kind != self._previews[slot]:
                self._draw_piece(layout.next, slot, self._previews[slot], self._blank)
                self._draw_piece(layout.next, slot, kind, self._tiles[FIRST_PIECE + kind])
                self._previews[slot] = kind
                return True
        return False

    def _draw_piece(self, panel: tuple[int, int], slot: int, kind: int, tile: Tile) -> None:
        if kind == NO_PIECE:
            return
        put = self._put
        size = self._size
        layout = self._layout
        form = self._game.rules.pieces[kind].forms[0]
        x = panel[0] + (layout.side - form.width * size + 1) // 2
        y = panel[1] + slot * layout.slot + (layout.slot - form.height * size) // 2
        for place in form.cells:
            put(x + (place & 15) * size, y + (place >> 4) * size, size, size, tile)
