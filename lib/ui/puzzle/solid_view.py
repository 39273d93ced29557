"""Draws a solid puzzle: its picture, which can be turned, and beside that one layer from above."""

from __future__ import annotations

from ui.grid.cubes import HOLLOW, LIT_HOLLOW, TILES_A_FRAME, Cubes, paint_of
from ui.grid.shades import BARE, EMPTY, FIXED, GUIDE, HELD, PALE, look_of
from ui.kit import colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.tiling.puzzle import Puzzle
    from ui.kit.canvas import Box, Canvas

_OUTSIDE = 0  # what a cube holds; a piece's number is higher
_VACANT = 1


class SolidView:
    """A cube is its index in the puzzle as the player sees it now, with a margin all round."""

    shows_goal = False  # the whole shape, in place of the hollow that it leaves
    _painting: Iterator[None] = iter(())

    def __init__(self, canvas: Canvas, puzzle: Puzzle, box: Box, turns: int) -> None:
        self._canvas = canvas
        self._puzzle = puzzle
        self._box = box
        self.layers = puzzle.height // puzzle.depth
        x, y, width, height = box
        side = max(puzzle.width, puzzle.depth)
        room = max(width * 3 // 8, canvas.font.measure("Layer 8/8") + canvas.gap)
        self._side = (x + width - room, y + canvas.gap, room, height - canvas.gap * 2)
        picture = (x + 1, y + 1, width - room - 1, height - 2)
        self._cubes = Cubes(canvas, picture, puzzle.width, puzzle.depth, self.layers)
        self.stride = side + 1
        self.plane = self.stride * self.stride
        self.turn_to(turns)

    def turn_to(self, turns: int) -> None:
        """So many quarter turns clockwise. Nothing is shown until `show`."""
        puzzle = self._puzzle
        self.turns = turns & 3
        sides = (puzzle.width, puzzle.depth)
        self.across, self.down = sides[turns & 1], sides[~turns & 1]
        self._ground = bytearray(self.plane * (self.layers + 2))
        rows = puzzle.rows[:]
        for move in puzzle.laid:
            puzzle.toggle(move, rows)
        step = self.cube(1, 0) - self.cube(0, 0)
        for y, row in enumerate(rows):
            first = self.cube(0, y)
            for x in range(puzzle.width):
                if row >> x & 1:
                    self._ground[first + x * step] = _VACANT
        self.order = [n for n in range(len(self._ground)) if self._ground[n]]  # from back to front
        _, _, width, height = self._side
        tall = (height - self._canvas.line * 2) // self.down
        self._size = min((width - 1) // self.across, tall, self._canvas.height // 9)
        self._tiles: dict[int, int] = {}
        self._words = ["", ""]
        self._canvas.panel(*self._box)
        self._cubes.forget()

    def cube(self, x: int, y: int) -> int:
        z, y = divmod(y, self._puzzle.depth)
        width, depth = self._puzzle.width, self._puzzle.depth
        for _ in range(self.turns):
            x, y, width, depth = depth - 1 - y, x, depth, width
        return (z + 1) * self.plane + y * self.stride + x

    def cell(self, cube: int) -> tuple[int, int]:
        z, cube = divmod(cube, self.plane)
        y, x = divmod(cube, self.stride)
        width, depth = self.across, self.down
        for _ in range(self.turns):
            x, y, width, depth = y, width - 1 - x, depth, width
        return x, (z - 1) * depth + y

    def has_any(self, first: int, stop: int) -> bool:
        """Whether any of these cubes is part of the figure."""
        return any(self._ground[first:stop])

    def show(
        self, pieces: list[tuple[int, int]], cursor: int, has_marker: bool, caption: str
    ) -> None:
        """Of `pieces`, each is a move and its style. The layer shown is the `cursor`'s."""
        self._painting = self._paint(pieces, cursor, has_marker, caption)
        if self._tiles:  # or else turning has used up this frame
            next(self._painting)  # `catch_up` would be a call too deep for a board's stack

    def catch_up(self) -> bool:
        """Does a share of the drawing: all at once would delay the next press."""
        for _ in self._painting:
            return True
        return False

    def _paint(
        self, pieces: list[tuple[int, int]], cursor: int, has_marker: bool, caption: str
    ) -> Iterator[None]:
        puzzle = self._puzzle
        owners = self._ground[:]
        pens = [BARE, EMPTY]
        for move, style in [(move, FIXED) for move in puzzle.laid] + pieces:
            for x, y in puzzle.cells(move):
                owners[self.cube(x, y)] = len(pens)
            pens.append(puzzle.shade(move) + style)
        self._show_layer(owners, pens, cursor, has_marker)
        of = "/%d" % self.layers * (self.layers < 10)
        self._write(0, "Layer %d%s" % (cursor // self.plane, of))
        self._write(1, caption)
        yield
        paints = [0, 0] + [paint_of(pen) for pen in pens[2:]]
        if self.shows_goal:
            paints[_VACANT] = paint_of(PALE)
        self._add_cubes(owners, paints, cursor // self.plane)
        # Last, so that it shows through what stands before it.
        if has_marker and not self.shows_goal:
            pen = pens[owners[cursor]]
            self._add(cursor, paint_of((PALE if pen == EMPTY else pen % GUIDE) + HELD))
        yield
        while self._cubes.show(TILES_A_FRAME):
            yield

    def _add(self, n: int, paint: int) -> None:
        self._cubes.add(n % self.stride, n % self.plane // self.stride, n // self.plane - 1, paint)

    def _add_cubes(self, owners: bytearray, paints: list[int], layer: int) -> None:
        cubes = self._cubes
        stride, plane = self.stride, self.plane
        cubes.clear(self.down)
        for n in () if paints[_VACANT] else self.order:  # first, since they hide nothing
            walls = (
                (not owners[n - 1]) | (not owners[n - stride]) << 1 | (not owners[n - plane]) << 2
            )
            if walls and owners[n] == _VACANT:
                paint = LIT_HOLLOW if n // plane == layer else HOLLOW
                cubes.hollow(n % stride, n % plane // stride, n // plane - 1, paint, walls)
        for n in self.order:
            if paints[owners[n]]:
                self._add(n, paints[owners[n]])

    def _show_layer(
        self, owners: bytearray, pens: list[int], cursor: int, has_marker: bool
    ) -> None:
        """A dot marks where a piece goes on upwards."""
        canvas = self._canvas
        stride = self.stride
        left, top, size = canvas.fit(self._side, self.across, self.down, self._size)
        start = cursor - cursor % self.plane
        for at in range(self.down * stride):
            n = start + at
            owner = owners[n]
            joins = 0
            if owner > _VACANT:
                for bit, step in enumerate((-1, -stride, 1, stride, self.plane)):
                    joins |= (owners[n + step] == owner) << bit
            key = pens[owner] << 6 | (has_marker and n == cursor) << 5 | joins
            if key != self._tiles.get(at, BARE << 6):
                self._tiles[at] = key
                x, y = left + at % stride * size, top + at // stride * size
                tile = canvas.tile(size, look_of(pens[owner]), joins)
                canvas.put(x, y, size, size, tile)
                if key & 32:
                    canvas.frame(x, y, size, size, colors.WHITE)

    def _write(self, line: int, text: str) -> None:
        if text != self._words[line]:
            self._words[line] = text
            canvas = self._canvas
            x, y, width, height = self._side
            y += line * (height - canvas.font.height)
            canvas.fill(x, y, width, canvas.font.height, colors.BLACK)
            ink = colors.CYAN if line else colors.CAPTION
            canvas.write(text, canvas.centred(text, x + width // 2), y, ink)
