"""Draws one well: its blocks, the piece above it, the fall and the clear."""

from __future__ import annotations

from core.paper.well import ROW_POINTS
from ui.kit import colors, looks, sounds
from ui.paper import inks
from ui.paper.hand import HEADROOM
from ui.paper.inks import BLANK, EMPTY, FLASH, GHOST, LAST, TARGET, TOO_HIGH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.paper.game import Game, Sheet
    from core.paper.well import Well
    from ui.kit.app import App
    from ui.kit.canvas import Tile
    from ui.kit.session import Task
    from ui.paper.hand import Hand

    Cells = Sequence[tuple[int, int]]

_STEERING_FRAMES = 5
_POINTS_FRAMES = 14


class WellView:
    """It keeps its own copy of the blocks, since the game is ahead of it while a piece falls."""

    targets: Cells = ()  # a lesson's dots

    def __init__(
        self,
        app: App,
        well: Well,
        corner: tuple[int, int],
        size: int,
        tiles: list[Tile],
    ) -> None:
        self._app = app
        self._well = well
        self.left, self._top = corner
        self.size = size
        self._tiles = tiles
        self._rows = well.height + HEADROOM
        self._grid = app.canvas.cells(corner, (well.width, self._rows), size, tiles)
        self._grid.shown[: well.width * HEADROOM] = bytes([BLANK]) * (well.width * HEADROOM)
        self._blocks = bytearray(well.width * self._rows)
        self._last = LAST + (self.left > app.canvas.width // 2)
        self._ghost_kind = -1
        self._is_labelled = False

    def draw_walls(self, color: int) -> None:
        canvas = self._app.canvas
        fill = canvas.fill
        thick = canvas.gap // 2 + 1
        width = self._well.width * self.size
        height = self._well.height * self.size
        top = self._top + HEADROOM * self.size
        fill(self.left - thick, top, thick, height, color)
        fill(self.left + width, top, thick, height, color)
        fill(self.left - thick, top + height, width + thick * 2, thick, color)

    def take(self, sheet: Sheet, last: Cells = ()) -> None:
        """Show these blocks, with dots on the `last` piece's."""
        width = self._well.width
        blocks = self._blocks
        blocks[:] = bytes([BLANK]) * (width * HEADROOM) + bytes(width * self._well.height)
        for y, row in enumerate(sheet.inks):
            at = self._index(0, y)
            blocks[at : at + width] = row
        for x, y in last:
            tile = blocks[self._index(x, y)]
            blocks[self._index(x, y)] = self._last
            self._grid.forget(self._index(x, y), 1)
        if last:
            self._make(self._last, looks.BLOCK | inks.color_of(tile - 1), looks.DOT)
        self._stack = sheet.stack
        self.paint()

    def hover(self, hand: Hand) -> None:
        """The piece, and its ghost: red if it would stick out."""
        if hand.kind != self._ghost_kind:
            self.paint()
            self._ghost_kind = hand.kind
            self._make(GHOST, looks.SKETCH | inks.color_of(hand.kind), 0)
            if self.targets:
                self._make(inks.ON_TARGET, looks.SKETCH | inks.color_of(hand.kind), looks.DOT)
        landing = self._well.landing(self._stack, hand.move())
        ghost = GHOST if landing[0][1] < self._well.height else TOO_HIGH
        self.paint(hand.cells(), hand.kind + 1, landing, ghost)

    def paint(self, piece: Cells = (), tile: int = 0, under: Cells = (), below: int = 0) -> None:
        """The blocks, with two sets of cells over them. Only what changed is sent."""
        wanted = self._blocks[:]
        for x, y in under:
            wanted[self._index(x, y)] = below
        for x, y in self.targets:
            wanted[self._index(x, y)] = inks.ON_TARGET if (x, y) in under else TARGET
        for x, y in piece:
            wanted[self._index(x, y)] = tile
        size = self.size
        if self._is_labelled:
            self._is_labelled = False
            fill = self._app.canvas.fill
            fill(self.left, self._top, self._well.width * size, HEADROOM * size, colors.PAPER)
        grid = self._grid
        shown = grid.shown
        for index in range(len(wanted)):
            if wanted[index] != shown[index]:
                grid.put(index, wanted[index])

    def label(self, text: str, ink: int) -> None:
        """In the room above the well, until it is next painted."""
        canvas = self._app.canvas
        self.paint()
        self._is_labelled = True
        x = canvas.centred(text, self.left + self._well.width * self.size // 2)
        canvas.write(text, x, self._top + self.size * 2, ink, colors.PAPER)

    def steer(self, hand: Hand, move: int) -> Task:
        """As if a player did."""
        while hand.approach(move):
            self.hover(hand)
            self._app.speaker.play(sounds.SHIFT)
            for _ in range(_STEERING_FRAMES):
                yield

    def drop(self, hand: Hand, game: Game, sheet: Sheet) -> Task:
        """The move in hand, which the game has just played."""
        speaker = self._app.speaker
        cells = hand.cells()
        landed = game.landed
        for fall in range(1, cells[0][1] - landed[0][1] + 1):
            yield
            self.paint([(x, y - fall) for x, y in cells], hand.kind + 1, landed, GHOST)
        self.targets = ()
        for x, y in landed:
            self._blocks[self._index(x, y)] = hand.kind + 1
        self._ghost_kind = -1  # the other well shares that tile
        speaker.play(sounds.CLEARS[len(game.cleared) - 1] if game.cleared else sounds.LOCK)
        for x in range(self._well.width * 2 if game.cleared else 0):
            for y in game.cleared:
                is_lit = x < self._well.width
                self._blocks[self._index(x % self._well.width, y)] = FLASH if is_lit else EMPTY
            self.paint()
            yield
        yield
        self.take(sheet, remains(game))
        if game.cleared:
            yield
            self.label("+%d" % (len(game.cleared) * ROW_POINTS), colors.RED)
            for _ in range(_POINTS_FRAMES):
                yield

    def _make(self, tile: int, look: int, detail: int) -> None:
        self._tiles[tile] = bytes(self._app.canvas.tile(self.size, look, detail))

    def _index(self, x: int, y: int) -> int:
        return (self._rows - 1 - y) * self._well.width + x


def remains(game: Game) -> Cells:
    """Where the last piece's cells are, now that its rows have cleared."""
    cleared = game.cleared
    return [(x, y - sum([row < y for row in cleared])) for x, y in game.landed if y not in cleared]
