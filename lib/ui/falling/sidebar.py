"""The held piece, the previews and the gauges, drawn as time allows."""

from __future__ import annotations

from core.falling import events
from core.falling.motion import NO_PIECE
from core.falling.well import EMPTY, FIRST_PIECE, GARBAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas

_PIECES = 1 << 20
_PIECE_WORK = 4  # where a gauge that has changed takes 2, and one that has not 1
ALL_WORK = 999


class Sidebar:
    """`is_behind` has a bit for each gauge that may have changed, and one for the pieces."""

    def __init__(self, canvas: Canvas, layout: Layout, game: Game) -> None:
        self._put = canvas.put
        self._layout = layout
        self._game = game
        self._clocks = self._scores = 0
        for n, gauge in enumerate(layout.gauges):
            self._clocks |= (gauge.name in ("TIME", "GAP", "PPS", "APM")) << n
            self._scores |= (gauge.name == "SCORE") << n
        self._previews = [NO_PIECE] * layout.previews
        self._held = NO_PIECE
        self._could_hold = game.can_hold
        self.note(-1)
        self.update(ALL_WORK)

    def note(self, happened: int) -> None:
        """With no events, only the clock has moved on."""
        if happened & (events.ENTERED | events.LOCKED | events.RESTACKED | events.ENDED):
            self.is_behind = _PIECES | (1 << len(self._layout.gauges)) - 1
        elif happened & events.FELL:
            self.is_behind |= self._scores
        elif not happened:
            self.is_behind |= self._clocks

    def update(self, work: int) -> int:
        """The most urgent parts first. Returns the work that is left."""
        while work > 0 and self.is_behind & _PIECES:
            if self._draw_next_piece():
                work -= _PIECE_WORK
            else:
                self.is_behind ^= _PIECES
        n = 0
        while work > 0 and self.is_behind:
            if self.is_behind >> n & 1:
                self.is_behind ^= 1 << n
                work -= 1 + self._layout.gauges[n].follow(self._game)
            n += 1
        return work

    def _draw_next_piece(self) -> bool:
        game = self._game
        layout = self._layout
        if game.held_kind != self._held or game.can_hold != self._could_hold:
            kind = game.held_kind
            if kind != self._held:
                self._draw_piece(layout.hold, 0, self._held, EMPTY)
            self._draw_piece(layout.hold, 0, kind, FIRST_PIECE + kind if game.can_hold else GARBAGE)
            self._held = kind
            self._could_hold = game.can_hold
            return True
        own = len(game.rules.queue)  # a drill shows only its own pieces
        for slot in range(layout.previews):
            kind = NO_PIECE if 0 < own <= game.queue.taken + slot else game.queue.upcoming[slot]
            if kind != self._previews[slot]:
                self._draw_piece(layout.next, slot, self._previews[slot], EMPTY)
                self._draw_piece(layout.next, slot, kind, FIRST_PIECE + kind)
                self._previews[slot] = kind
                return True
        return False

    def _draw_piece(self, panel: tuple[int, int], slot: int, kind: int, color: int) -> None:
        if kind == NO_PIECE:
            return
        put = self._put
        layout = self._layout
        size = layout.small_cell
        tile = layout.small_tiles[color]
        form = self._game.rules.pieces[kind].forms[0]
        x = panel[0] + (layout.side - form.width * size + 1) // 2
        y = panel[1] + slot * layout.slot + (layout.slot - form.height * size) // 2
        for place in form.cells:
            put(x + (place & 15) * size, y + (place >> 4) * size, size, size, tile)
