"""The well on screen: stack, piece, ghost and their animations. A frame allocates nothing."""

from __future__ import annotations

from core.falling import events
from core.falling.motion import NO_PIECE
from core.falling.well import EMPTY, FIRST_PIECE, GARBAGE, HIDDEN
from ui.kit import colors, looks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.bot import Bot
    from core.falling.game import Game
    from core.falling.pieces import Form
    from ui.falling.layout import Layout
    from ui.kit.canvas import Canvas, Tile

_TOP = HIDDEN - 1  # the first row on screen, so that a piece enters whole
_MOVES = events.SHIFTED | events.TURNED | events.FELL | events.ENTERED
_FLASH_FRAMES = 3
_WIPE_LAG = 4  # frames for which a cleared cell stays white
_ROWS_A_FRAME = 2  # when the stack falls: all at once would take two frames' time
_MOST_CELLS = 24  # of a piece, its ghost and the coach's advice
_RAINBOW = b"\4\6\1\3\0\5\2"


def piece_tiles(canvas: Canvas, size: int, kinds: int, is_patterned: bool) -> list[Tile]:
    """By the well's colours."""
    style = looks.MATTE if is_patterned else looks.BLOCK
    tiles = []
    for n, shade in enumerate(colors.SAFE_SHADES if is_patterned else colors.SHADES):
        tiles.append(
            canvas.keep(canvas.tile(size, style | shade, looks.PATTERN * (n + 1) * is_patterned))
        )
    tiles = (tiles * 5)[: max(kinds, 7)]  # larger sets go round the seven
    empty = canvas.keep(canvas.tile(size, looks.EMPTY | colors.BLACK))
    return [empty, canvas.keep(canvas.tile(size, looks.BLOCK | colors.STONE))] + tiles


class WellView:
    """`tiles` is indexed by the well's colours; ghosts, white, sky and advice follow them."""

    def __init__(
        self, canvas: Canvas, layout: Layout, game: Game, has_ghost: bool, is_patterned: bool
    ) -> None:
        self._game = game
        self._has_ghost = has_ghost
        self._advice: Bot | None = None
        self._width = width = game.well.width
        self._rows = game.well.floor - _TOP
        cell = layout.cell
        kinds = len(game.rules.pieces)
        self.tiles = piece_tiles(canvas, cell, kinds, is_patterned)
        self._first_ghost = len(self.tiles)
        shades = colors.SAFE_SHADES if is_patterned else colors.SHADES
        self.tiles += ([canvas.keep(canvas.tile(cell, looks.GHOST | s)) for s in shades] * 5)[
            :kinds
        ]
        self._white = len(self.tiles)
        for look in (looks.BLOCK | colors.WHITE, looks.FLAT | colors.SKY):
            self.tiles.append(canvas.keep(canvas.tile(cell, look)))
        self.tiles.append(canvas.keep(canvas.tile(cell, looks.EMPTY | colors.BLACK, looks.DOT)))
        self._grid = canvas.cells(layout.well, (width, self._rows), cell, self.tiles)
        self._bare = bytes([self._white + 1]) * width + bytes([EMPTY]) * (width * (self._rows - 1))
        self._wanted = bytearray(self._bare)  # only read at the cells of piece and ghost
        self._cells = [0] * _MOST_CELLS  # those cells: now, and in the frame before
        self._old_cells = [0] * _MOST_CELLS
        self._count = 0
        self._flashing = [0] * _MOST_CELLS
        self._flash_count = self._flash_left = self._flash_color = 0
        self._wipe = -1  # the frame of a running clear
        self._falling_row = -1  # the next row to redraw after one
        self.repaint(0, self._rows)

    def repaint(self, first_row: int, rows: int) -> None:
        """Rows that something else drew over."""
        self._grid.forget(first_row * self._width, rows * self._width)
        for row in range(first_row, first_row + rows):
            self._draw_row(row)
        self._draw_piece()

    def advise(self, place: Bot) -> None:
        """Mark a `form` at `x` and `y`, until the next piece."""
        self._advice = place
        self._draw_piece()

    def update(self, happened: int) -> bool:
        """Draw a frame's events. True if that took so long that other drawing should wait."""
        if self._flash_count:
            self._flash_left -= 1
            if not self._flash_left or happened & (events.LOCKED | events.RESTACKED):
                self._end_flash()
        if happened & (events.ENTERED | events.LOCKED | events.RESTACKED):
            self._advice = None
        if happened & events.RESTACKED:
            self._draw_piece()
            self._falling_row = self._rows - 1
        if happened & (events.LOCKED | events.RESTACKED) == events.LOCKED:
            self._draw_lock()
        elif self._wipe >= 0:
            self._wipe_rows()
        elif self._falling_row >= 0:
            self._lower_stack(_ROWS_A_FRAME)
        if happened & events.ENTERED and self._falling_row >= 0:
            self._wipe = -1
            self._lower_stack(self._rows)
        if happened & (_MOVES | events.ENDED):
            self._draw_piece()
        return happened & _MOVES != 0 or self._falling_row >= 0 > self._wipe

    def is_animating(self) -> bool:
        return self._falling_row >= 0 or self._flash_count > 0

    def curtain(self, step: int, won: bool) -> None:
        """The end, a row at a time from the floor: the stack turns to stone, or a rainbow rises."""
        row = self._rows - 1 - step
        if row < 0:
            return
        rainbow = FIRST_PIECE + _RAINBOW[step % len(_RAINBOW)]
        for index in range(row * self._width, (row + 1) * self._width):
            if won or self._grid.shown[index] != self._bare[index]:
                self._grid.put(index, rainbow if won else GARBAGE)

    def _draw_row(self, row: int) -> None:
        grid = self._grid
        shown = grid.shown
        bare = self._bare[row * self._width]
        index = row * self._width
        for color in self._game.well.colors[_TOP + row]:
            if shown[index] != (color or bare):  # skips most calls
                grid.put(index, color or bare)
            index += 1

    def _draw_piece(self) -> None:
        game = self._game
        old_count = self._lift()
        if game.kind != NO_PIECE:
            advice = self._advice
            if advice and advice.form:
                self._lay(advice.form, advice.x, advice.y, self._white + 2)
            if self._has_ghost:
                self._lay(game.form, game.x, game.landing, self._first_ghost + game.kind)
            self._lay(game.form, game.x, game.y, FIRST_PIECE + game.kind)
        self._send(old_count)

    def _lift(self) -> int:
        """Take piece and ghost off the picture. They only ever cover empty cells."""
        cells = self._cells
        self._cells = self._old_cells
        self._old_cells = cells
        count = self._count
        self._count = 0
        wanted = self._wanted
        bare = self._bare
        for n in range(count):
            index = cells[n]
            wanted[index] = bare[index]
        return count

    def _lay(self, form: Form, x: int, y: int, tile: int) -> None:
        width = self._width
        corner = (y - _TOP) * width + x
        cells = self._cells
        wanted = self._wanted
        count = self._count
        for cell in form.cells:
            index = corner + (cell >> 4) * width + (cell & 15)
            if index >= 0:
                wanted[index] = tile
                cells[count] = index
                count += 1
        self._count = count

    def _send(self, old_count: int) -> None:
        grid = self._grid
        shown = grid.shown
        wanted = self._wanted
        cells = self._cells
        for n in range(self._count):
            index = cells[n]
            if shown[index] != wanted[index]:
                grid.put(index, wanted[index])
        cells = self._old_cells
        for n in range(old_count):
            index = cells[n]
            if shown[index] != wanted[index]:
                grid.put(index, wanted[index])

    def _draw_lock(self) -> None:
        lock = self._game.last_lock
        color = FIRST_PIECE + lock.kind
        old_count = self._lift()
        self._lay(lock.form, lock.x, lock.y, color if lock.lines else self._white)
        self._send(old_count)
        if lock.lines:
            self._wipe = 0
            self._falling_row = lock.y + lock.form.height - 1 - _TOP
        else:
            spare = self._flashing
            self._flashing = self._cells
            self._cells = spare
            self._flash_count = self._count
            self._flash_left = _FLASH_FRAMES
            self._flash_color = color
        self._count = 0  # its cells now belong to the stack

    def _end_flash(self) -> None:
        for n in range(self._flash_count):
            self._grid.put(self._flashing[n], self._flash_color)
        self._flash_count = 0

    def _wipe_rows(self) -> None:
        """Cleared rows turn white from the middle outwards, and vanish behind that."""
        lock = self._game.last_lock
        width = self._width
        half = (width + 1) // 2
        step = self._wipe
        for n in range(lock.form.height):
            first = (lock.y + n - _TOP) * width
            if lock.cleared >> n & 1 and first >= 0:
                if step < half:
                    self._put_pair(first, half - 1 - step, self._white)
                if step >= _WIPE_LAG:
                    self._put_pair(first, half - 1 - step + _WIPE_LAG, self._bare[first])
        self._wipe = step + 1 if step + 1 < half + _WIPE_LAG else -1

    def _put_pair(self, first: int, column: int, tile: int) -> None:
        self._grid.put(first + column, tile)
        self._grid.put(first + self._width - 1 - column, tile)

    def _lower_stack(self, rows: int) -> None:
        for _ in range(min(rows, self._falling_row + 1)):
            self._draw_row(self._falling_row)
            self._falling_row -= 1
