"""The well: one bitmask a row, with the colours beside them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.falling.pieces import Form, Masks

HIDDEN = 12  # rows above the rim: room to kick a piece over the highest possible stack
_FLOOR = 8  # solid rows below; negative indices reach them too, which makes a ceiling
_WALL = 12  # solid columns at the right, wider than any piece plus its kick
MAX_WIDTH = 30 - _WALL  # rows must stay small integers on a board

EMPTY = 0
GARBAGE = 1
FIRST_PIECE = 2  # the colour of a piece is this plus its place in the piece set


class Well:
    """Bit x of `rows[y]` is column x. y grows downwards, and the visible rows start at HIDDEN."""

    def __init__(self, width: int, height: int) -> None:
        if not 4 <= width <= MAX_WIDTH:
            raise ValueError("a well is 4 to %d columns wide" % MAX_WIDTH)
        self.width = width
        self.floor = HIDDEN + height
        self.top = self.floor  # the highest row that holds a block
        self._full = 0x3FFFFFFF >> MAX_WIDTH - width
        self._empty = self._full >> width << width
        self.rows = [self._empty] * self.floor + [self._full] * _FLOOR
        self.colors = [bytearray(width) for _ in range(self.floor)]

    def set_up(self, stack: Sequence[str], letters: str) -> None:
        """Fill the bottom rows from a picture. A mark that is no piece's letter is garbage."""
        for y, row in enumerate(stack, self.floor - len(stack)):
            for x, mark in enumerate(row):
                if mark != ".":
                    self.fill(x, y, FIRST_PIECE + letters.find(mark))

    def clear(self) -> None:
        for y in range(self.top, self.floor):
            self.rows[y] = self._empty
            colors = self.colors[y]
            for x in range(self.width):
                colors[x] = EMPTY
        self.top = self.floor

    def copy(self, other: Well) -> None:
        for y in range(min(self.top, other.top), self.floor):
            self.rows[y] = other.rows[y]
            colors = self.colors[y]
            source = other.colors[y]
            for x in range(self.width):
                colors[x] = source[x]
        self.top = other.top

    def collides(self, masks: Masks, x: int, y: int) -> object:
        """True if a form with its top left corner at (x, y) meets a block, a wall or the floor."""
        # Unrolled: on a board a loop over four rows takes a quarter longer.
        rows = self.rows
        a, b, c, d, more = masks
        return (
            x < 0
            or rows[y] & a << x
            or rows[y + 1] & b << x
            or c
            and (
                rows[y + 2] & c << x
                or rows[y + 3] & d << x
                or (more and self.collides(more, x, y + 4))
            )
        )

    def is_filled(self, x: int, y: int) -> bool:
        """Walls and floor count as filled."""
        return x < 0 or self.rows[y] >> x & 1 == 1

    def is_empty(self) -> bool:
        return self.top == self.floor

    def landing(self, form: Form, x: int, y: int) -> int:
        """The row where a form that fits at (x, y) comes to rest."""
        masks = form.masks
        y = max(y, self.top - form.height)  # nothing to meet above the stack
        while not self.collides(masks, x, y + 1):
            y += 1
        return y

    def fill(self, x: int, y: int, color: int) -> None:
        self.rows[y] |= 1 << x
        self.colors[y][x] = color
        if y < self.top:
            self.top = y

    def place(self, form: Form, x: int, y: int, color: int) -> None:
        for cell in form.cells:
            self.fill(x + (cell & 15), y + (cell >> 4), color)

    def insert_row(self, y: int) -> None:
        """Lift row y and all above it, which leaves row y empty."""
        rows = self.rows
        colors = self.colors
        self.top = top = min(self.top - 1, y)
        # A list that has just lost an item takes another without allocating.
        rows.pop(top)
        rows.insert(y, self._empty)
        colors.insert(y, colors.pop(top))

    def push_garbage(self, hole: int) -> None:
        y = self.floor - 1
        self.insert_row(y)
        self.rows[y] = self._full ^ 1 << hole
        for x in range(self.width):
            self.colors[y][x] = EMPTY if x == hole else GARBAGE

    def full_rows(self, y: int, count: int) -> int:
        """Which of `count` rows from y down are full: bit n stands for row y + n."""
        rows = self.rows
        full = self._full
        found = 0
        for n in range(count):
            if rows[y + n] == full:
                found |= 1 << n
        return found

    def remove_rows(self, y: int, which: int) -> int:
        """Remove the rows that `full_rows` found, let the rest fall, and return how many went."""
        rows = self.rows
        colors = self.colors
        removed = 0
        while which:
            if which & 1:
                # The row's buffer is wiped and reused at the top, so nothing is allocated.
                spare = colors.pop(y)
                for x in range(self.width):
                    spare[x] = EMPTY
                colors.insert(self.top, spare)
                rows.pop(y)
                rows.insert(self.top, self._empty)
                self.top += 1
                removed += 1
            which >>= 1
            y += 1
        while self.top < self.floor and rows[self.top] == self._empty:
            self.top += 1
        return removed
