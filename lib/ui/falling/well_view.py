"""The well on screen: stack, piece, ghost and their animations. A frame allocates nothing."""

from __future__ import annotations

from core.falling import events
from core.falling.motion import NO_PIECE
from core.falling.well import EMPTY, FIRST_PIECE, GARBAGE, HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from core.falling.pieces import Form
    from ui.kit.canvas import Canvas, Tile

_TOP = HIDDEN - 1  # the first row on screen, so that a piece enters whole
_MOVES = events.SHIFTED | events.TURNED | events.FELL | events.ENTERED
_FLASH_FRAMES = 3
_DIM_FRAMES = 24  # where locked pieces fade: until one is an outline, and until it is gone
_FADE_FRAMES = 40
_WIPE_LAG = 4  # frames for which a cleared cell stays white
_WORK = 30  # a frame's share of a stack that has moved: a cell counts 1, and so does a row
_MOST_CELLS = 24  # of a piece, its ghost and the coach's advice
_RAINBOW = b"\4\6\1\3\0\5\2"


class WellView:
    """A stack that has moved is redrawn over a few frames, top down, while play goes on."""

    def __init__(
        self,
        canvas: Canvas,
        corner: tuple[int, int],
        cell: int,
        tiles: list[Tile],
        game: Game,
        has_ghost: bool,
    ) -> None:
        self._has_ghost = has_ghost
        self.has_targets = False  # whether advice hides the ghost, and not the other way round
        self._width = width = game.well.width
        self._rows = game.well.floor - _TOP
        self._white = len(tiles) - 3
        self._first_ghost = self._white - len(game.rules.pieces)
        self._grid = canvas.cells(corner, (width, self._rows), cell, tiles)
        self._sky = self._white + 1  # where the first row is bare; the others are EMPTY
        self._wanted = bytearray(width * self._rows)  # with piece, ghost and advice, but no stack
        for index in range(width):
            self._wanted[index] = self._sky
        self._cells = [0] * _MOST_CELLS  # their cells: now, and in the frame before
        self._old_cells = [0] * _MOST_CELLS
        self._flashing = [0] * (_MOST_CELLS // 3)
        self._count = self._flash_age = self._flash_kind = self._advice_x = self._advice_y = 0
        self.show(game)

    def show(self, game: Game) -> None:
        """At once, as it stands."""
        self._game = game
        self._hides = game.rules.hides and not game.over
        self._advice: Form | None = None
        self._flash_count = 0
        self._wipe = -1  # the frame of a running clear
        self._stale = self._stale_end = 0  # the rows still to redraw
        self._draw_piece()
        for row in range(self._rows):
            self._draw_row(row)

    def repaint(self, first_row: int, rows: int) -> None:
        """Rows that something else drew over."""
        self._grid.forget(first_row * self._width, rows * self._width)
        for row in range(first_row, first_row + rows):
            self._draw_row(row)

    def advise(self, form: Form | None, x: int, y: int) -> None:
        """Mark a place, until the next piece."""
        self._advice = form
        self._advice_x = x
        self._advice_y = y
        self._draw_piece()

    def update(self, happened: int, work: int = _WORK) -> bool:
        """Draw a frame's events. True if that took so long that other drawing should wait."""
        if self._flash_count:
            self._age_flash(happened & (events.LOCKED | events.RESTACKED))
        if happened:
            if happened & (events.ENTERED | events.LOCKED | events.RESTACKED):
                self._advice = None
                self._wipe = -1
            if happened & events.ENDED and self._hides:
                self._hides = False
                happened |= events.RESTACKED
            if happened & events.RESTACKED:
                self._mark_stale(0, self._rows)
            elif happened & events.LOCKED:
                self._draw_lock()
            if happened & (_MOVES | events.ENDED | events.RESTACKED):
                self._draw_piece()
            work = 0 if happened & events.LOCKED else work // 3
        elif self._stale == self._stale_end:
            return False
        if self._wipe >= 0:
            if work:
                self._wipe_rows()
            return happened & _MOVES != 0
        is_busy = happened & _MOVES != 0 or self._stale < self._stale_end
        if self._game.delay > _WIPE_LAG:  # no hurry
            work //= 2
        while work > 0 and self._stale < self._stale_end:
            work -= 1 + self._draw_row(self._stale)
            self._stale += 1
        return is_busy

    def is_animating(self) -> bool:
        return self._stale < self._stale_end or self._flash_count > 0

    def curtain(self, step: int, won: bool) -> None:
        """The end, a row at a time from the floor: the stack turns to stone, or a rainbow rises."""
        row = self._rows - 1 - step
        if row < 0:
            return
        rainbow = FIRST_PIECE + _RAINBOW[step % len(_RAINBOW)]
        for index in range(row * self._width, (row + 1) * self._width):
            if won or self._grid.shown[index] != (EMPTY if row else self._sky):
                self._grid.put(index, rainbow if won else GARBAGE)

    def _mark_stale(self, first: int, end: int) -> None:
        if self._stale < self._stale_end:
            first = min(first, self._stale)
            end = max(end, self._stale_end)
        self._stale = max(0, first)
        self._stale_end = max(self._stale, end)

    def _draw_row(self, row: int) -> int:
        """Returns how many cells changed."""
        grid = self._grid
        shown = grid.shown
        wanted = self._wanted
        index = row * self._width
        changed = 0
        for color in self._game.well.colors[0 if self._hides else _TOP + row]:  # row 0 is empty
            if shown[index] != (color or wanted[index]):  # skips most calls
                grid.put(index, color or wanted[index])
                changed += 1
            index += 1
        return changed

    def _draw_piece(self) -> None:
        game = self._game
        old_count = self._lift()
        if game.kind != NO_PIECE:
            advice = self._advice
            if advice and not self.has_targets:
                self._lay(advice, self._advice_x, self._advice_y, self._white + 2)
            if self._has_ghost:
                self._lay(game.form, game.x, game.landing, self._first_ghost + game.kind)
            if advice and self.has_targets:
                self._lay(advice, self._advice_x, self._advice_y, self._white + 2)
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
        for n in range(count):
            index = cells[n]
            wanted[index] = self._sky if index < self._width else EMPTY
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
        game = self._game
        lock = game.last_lock
        old_count = self._lift()
        self._lay(lock.form, lock.x, lock.y, FIRST_PIECE + lock.kind if lock.lines else self._white)
        self._send(old_count)
        count = self._lift()  # its cells now belong to the stack
        if lock.lines:
            if game.delay >= self._width // 2 + _WIPE_LAG * 2:
                self._wipe = 0
            top = min(lock.y, game.well.top - lock.lines)
            self._mark_stale(top - _TOP, lock.y + lock.form.height - _TOP)
        else:
            for n in range(count):
                self._flashing[n] = self._old_cells[n]
            self._flash_count = count
            self._flash_age = 0
            self._flash_kind = lock.kind

    def _age_flash(self, is_cut_short: int) -> None:
        self._flash_age = age = self._flash_age + 1
        is_last = is_cut_short or age == (_FADE_FRAMES if self._hides else _FLASH_FRAMES)
        if is_last or age == _FLASH_FRAMES or age == _DIM_FRAMES:  # noqa: SIM109 - no tuple
            tile = self._flash_kind + (self._first_ghost if age == _DIM_FRAMES else FIRST_PIECE)
            for n in range(self._flash_count):
                index = self._flashing[n]
                self._grid.put(index, self._wanted[index] if is_last and self._hides else tile)
        if is_last or (age > _FLASH_FRAMES and not self._hides):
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
                    self._put_pair(
                        first, half - 1 - step + _WIPE_LAG, EMPTY if first else self._sky
                    )
        self._wipe = step + 1 if step + 1 < half + _WIPE_LAG else -1

    def _put_pair(self, first: int, column: int, tile: int) -> None:
        self._grid.put(first + column, tile)
        self._grid.put(first + self._width - 1 - column, tile)
