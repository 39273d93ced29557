"""The held piece, the previews and the counters. Each update redraws at most one of them."""

from __future__ import annotations

from core.falling.motion import NO_PIECE
from core.falling.well import FIRST_PIECE, GARBAGE
from ui.falling.well_view import piece_tiles
from ui.kit import colors, looks
from ui.kit.readout import Readout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas, Tile


class _Counter(Readout):
    def __init__(self, canvas: Canvas, layout: Layout, name: str, game: Game) -> None:
        goal = "/%d" % game.rules.goal_lines if name == "LINES" and game.rules.goal_lines else ""
        self._end = layout.length - len(goal)
        if name == "ROWS" or layout.counters[name][0] > layout.well[0]:  # small ones, centred
            self._end = layout.length // 2 + 1
        pattern = "  :  . " if name == "TIME" else " " * (layout.length - len(goal)) + goal
        super().__init__(canvas, layout.counters[name], colors.WHITE, pattern)
        self._name = name
        self._value = -1

    def follow(self, game: Game) -> bool:
        """Draw some of what changed. False if nothing had."""
        value = self._read(game)
        if value != self._value:
            self._value = value
            if self._name == "TIME":
                self.number(value // 600, 0, 2)
                self.number(value // 100 % 6, 3, 4)
                self.number(value // 10 % 10, 4, 5)
                self.number(value % 10, 6, 7)
            else:
                self.number(value, 0, self._end)
        return self.update(2)

    def _read(self, game: Game) -> int:
        name = self._name
        if name == "SCORE":
            return game.score.points
        if name == "LINES":
            return game.score.lines
        if name == "LEVEL":
            return game.score.level
        if name == "TIME":  # tenths: those left, where there is a limit
            return abs(game.rules.time_limit - game.frames) // 6
        if name == "PIECES":
            return game.pieces
        referee = game.referee
        return 0 if not referee else referee.sent if name == "SENT" else referee.left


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
        self._counters = [_Counter(canvas, layout, name, game) for name in sorted(layout.counters)]
        self._previews = [NO_PIECE] * layout.previews
        self._held = NO_PIECE
        self._could_hold = game.can_hold
        while self.update():
            pass

    def update(self) -> bool:
        """Bring the most urgent part up to date. False when all of them are."""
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
            kind = game.queue.upcoming[slot]
            if kind != self._previews[slot]:
                self._draw_piece(layout.next, slot, self._previews[slot], self._blank)
                self._draw_piece(layout.next, slot, kind, self._tiles[FIRST_PIECE + kind])
                self._previews[slot] = kind
                return True
        for counter in self._counters:  # noqa: SIM110 - a generator would allocate
            if counter.follow(game):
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
