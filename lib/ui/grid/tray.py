"""The pieces to choose from, and how they share the screen with the board."""

from __future__ import annotations

from core.tiling.kinds import form_height, form_width
from core.tiling.moves import pack
from ui.grid.shades import EMPTY, joins_of, look_of, patterned
from ui.kit import colors
from ui.kit.canvas import BULB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from core.tiling.puzzle import Puzzle
    from ui.kit.canvas import Box, Canvas

    class Supply(Protocol):
        """A board in play: its empty cells, and how many of each kind can still be taken."""

        puzzle: Puzzle
        free: list[int]
        left: list[int]

        def can_lay(self, move: int) -> bool: ...


_MANY = 99  # a larger supply shows no number


class Tray:
    """A slot for each kind, and with `has_hint` one more. `cell` and `board` are the board's share.

    It lies below the board or beside it, whichever shows both larger. `rim` is for labels: so many
    more rows and columns.
    """

    turns_lone_piece = False

    def __init__(self, canvas: Canvas, position: Supply, has_hint: bool, rim: int = 0) -> None:
        self.canvas = canvas
        self._position = position
        puzzle = position.puzzle
        kinds = puzzle.kinds
        self.slots = len(kinds) + has_hint
        self.turns = [int(form_height(k.forms[0]) > form_width(k.forms[0])) for k in kinds]
        long = max([form_width(kind.forms[self.turns[n]]) for n, kind in enumerate(kinds)])
        short = max([form_height(kind.forms[self.turns[n]]) for n, kind in enumerate(kinds)])
        if self.turns_lone_piece and len(kinds) == 1:
            short = long
        places = max([len(str(kind.supply)) * (1 < kind.supply <= _MANY) for kind in kinds])
        self._digits = places and canvas.font.pitch * places + canvas.gap
        gap = canvas.gap
        top = canvas.line + gap
        room = (canvas.width - gap * 2, canvas.height - top * 2)
        # A piece may hang over a narrow board, by as much on either side.
        cells = [n + rim + (max(0, long - n) + 1 & ~1) for n in (puzzle.width, puzzle.height)]
        is_narrow = canvas.width < 160
        share = 9 + is_narrow  # the tray's, in eighteenths
        tallest = max(gap * 6, canvas.dot * 8 - gap * 2)  # for a piece that is drawn as cubes
        tallest *= any(kind.forms[0][-1] >> 8 for kind in kinds)
        best = -1
        for mini in range(gap + 1, gap * 3 + 1):
            high = max(short * mini, canvas.font.height, tallest) + gap * 2 - rim * is_narrow
            slot = (max(long * mini + self._digits, high - gap) + max(gap, mini), high)
            for axis in (1, 0):
                abreast = room[1 - axis] // slot[1 - axis]
                needed = (self.slots - 1) // abreast + 1
                lines = max(1, min(needed, room[axis] * share // 18 // slot[axis]))
                board = list(room)
                board[axis] -= lines * slot[axis] + gap + 1
                cell = min(board[0] // cells[0], board[1] // cells[1], canvas.height // 9)
                worth = cell * cell * mini * (1 if lines < needed else 9)
                if puzzle.is_solid:  # a tile of its picture, in quarter pixels, beside the layer
                    columns = puzzle.width + puzzle.depth
                    rows = columns + puzzle.height // puzzle.depth * 2
                    cell = min((board[0] - gap * 23) * 2 // columns, board[1] * 4 // rows, gap * 12)
                if rim or puzzle.is_solid:  # labels need every pixel, and so do cubes
                    worth = (cell * 99 + mini) * (lines == needed)
                if worth > best and (lines == needed or mini == gap + 1):
                    best = worth
                    self.cell = cell
                    self.board = (gap, top, board[0], board[1])
                    self.is_below = axis == 1
                    self._mini = mini
                    self.columns = (self.slots - 1) // lines + 1 if axis else lines
                    self.columns = min(self.columns, room[0] // slot[0])
                    self.rows = lines if axis else min(abreast, (self.slots - 1) // lines + 1)
                    box = [gap, top, room[0], room[1]]
                    box[axis] += board[axis] + gap + 1
                    box[axis + 2] = lines * slot[axis]
                    self._box = box
        self.page = 0

    def draw(self) -> None:
        x, y, width, height = self._box
        self.canvas.panel(x, y, width, height)
        size = self.columns * self.rows
        for slot in range(self.page * size, self.page * size + size):
            self.draw_slot(slot)
        pages = (self.slots - 1) // size + 1
        if pages > 1:
            x += width * self.page // pages
            self.canvas.fill(x, y + height, width // pages, 1, colors.GOLD)

    def frame(self, slot: int, color: int) -> None:
        page = slot // (self.columns * self.rows)
        if page != self.page:
            self.page = page
            self.draw()
        self.canvas.frame(*self.place(slot) + (color,))

    def draw_slot(self, slot: int, left: int = -1) -> None:
        """`left` is how many to show, if not as many as the position has."""
        if slot >= self.slots or slot // (self.columns * self.rows) != self.page:
            return
        canvas = self.canvas
        puzzle = self._position.puzzle
        x, y, width, height = self.place(slot)
        if slot == len(puzzle.kinds):
            dot = canvas.gap // 2
            x += (width - dot * 7) // 2
            canvas.icon(BULB, x, y + (height - dot * 7) // 2, dot, colors.GOLD)
            return
        kind = puzzle.kinds[slot]
        form = self.form(slot)
        mini = self._mini
        left = self._position.left[slot] if left < 0 else left
        digits = self._digits if 1 < kind.supply <= _MANY else 0
        x += (width - digits - form_width(form) * mini) // 2
        if digits:
            at = x + form_width(form) * mini + canvas.gap
            top = y + (height - canvas.font.capital) // 2
            canvas.fill(at, top, digits - canvas.gap, canvas.font.capital, colors.BLACK)
            canvas.write(str(left), at, top, colors.TEXT if left else colors.EDGE)
        y += (height - form_height(form) * mini) // 2
        if kind.least and not puzzle.gaps:
            corner = self.place(slot)
            canvas.fill(corner[0] + 2, corner[1] + 2, canvas.gap + 1, canvas.gap + 1, colors.RED)
        self.draw_piece(slot, x, y, self.pen(slot, left))

    def draw_piece(self, slot: int, x: int, y: int, pen: int) -> None:
        canvas = self.canvas
        form = self.form(slot)
        mini = self._mini
        for cell in form:
            tile = canvas.tile(mini, look_of(pen), patterned(canvas, pen, joins_of(form, cell)))
            canvas.put(x + (cell & 15) * mini, y + (cell >> 4) * mini, mini, mini, tile)

    def form(self, slot: int) -> bytes:
        return self._position.puzzle.kinds[slot].forms[self.turns[slot]]

    def pen(self, slot: int, left: int) -> int:
        return self._position.puzzle.shade(pack(slot)) if left else EMPTY

    def place(self, slot: int) -> Box:
        x, y, width, height = self._box
        width //= self.columns
        height //= self.rows
        row = slot // self.columns % self.rows
        return x + slot % self.columns * width, y + row * height, width, height
