"""Every place where an unplayed pentomino fits, and which of them survive a move.

A place is `form << 6 | start`: one of the 63 fixed shapes, and its first cell as `y * 8 + x`.
A window holds the cells that follow a start as bits, so one AND tells whether a shape fits.
"""

from __future__ import annotations

from core.table.golomb import PIECES
from core.table.thinker import Sliced
from core.tiling.kinds import form_height, form_width
from core.tiling.moves import KIND_SHIFT, TURN_SHIFT, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from core.table.golomb import Game

SLICE = 1600  # work between yields, in units of about 7 microseconds on a board
_FORMS = 63
_FOOT = 29  # the bit that stands for offset 32, which only the upright I reaches


class Places(Sliced):
    def __init__(self, game: Game) -> None:
        super().__init__(SLICE)
        self.game = game
        self.kinds = bytearray()  # these have an entry for each form of an unplayed piece
        self.turns = bytearray()
        self.masks = [0] * _FORMS  # at full size, since growing would leave the heap in crumbs
        self.offsets = bytearray(5 * _FORMS)
        self.starts = [bytearray()] * _FORMS  # in one array, they would need a gap of 2 KB
        self.count = 0  # of all places
        self.windows = [0] * 76  # the ranking and the endgame borrow these; the latter needs 76
        self.left = [0] * PIECES  # places of each kind, as `count_after` leaves them

    def find(self) -> Iterator[None]:
        game = self.game
        windows = self.windows
        self.block([cell for cell in range(64) if not game.free[cell >> 3] >> (cell & 7) & 1])
        self.work = 600  # and the making of the opponent
        starts = bytearray(64)
        for kind in range(PIECES):
            is_held = sum([hand[kind] for hand in game.hands])
            for turn in game.turns(kind) if is_held else b"":
                if self.is_due(125):
                    yield
                form = game.puzzle.kinds[kind].forms[turn]
                lead = form[0]
                number = len(self.kinds)
                mask = count = 0
                for n in range(5):
                    offset = (form[n] >> 4) * 8 + (form[n] & 15) - lead
                    mask |= 1 << min(offset, _FOOT)
                    self.offsets[5 * number + n] = offset
                span = 9 - form_width(form)
                for row in range(lead, 72 - 8 * form_height(form), 8):
                    for start in range(row, row + span):
                        if not windows[start] & mask:
                            starts[count] = start
                            count += 1
                self.kinds.append(kind)
                self.turns.append(turn)
                self.masks[number] = mask
                self.starts[number] = starts[:count]
                self.count += count

    def block(self, cells: Sequence[int]) -> None:
        """Make the windows show just these cells."""
        windows = self.windows
        for start in range(64):
            windows[start] = 0
        for cell in cells:
            windows[cell] = 1
        window = 0
        for start in range(63, -1, -1):
            windows[start] = window = window << 1 & 0x3FFFFFF | windows[start]
        for start in range(32):
            if windows[start + 32] & 1:
                windows[start] |= 1 << _FOOT

    def cells(self, place: int) -> list[int]:
        cells = [place & 63] * 5
        for n in range(5):
            cells[n] += self.offsets[(place >> 6) * 5 + n]
        return cells

    def move(self, place: int) -> int:
        kind = self.kinds[place >> 6]
        turn = self.turns[place >> 6]
        corner = (place & 63) - self.game.puzzle.kinds[kind].forms[turn][0]
        return kind << KIND_SHIFT | turn << TURN_SHIFT | corner >> 3 << Y_SHIFT | corner & 7

    def count_after(self, place: int) -> Iterator[None]:
        if self.is_due(280):
            yield
        self.block(self.cells(place))
        windows, left = self.windows, self.left
        for kind in range(PIECES):
            left[kind] = 0
        played = self.kinds[place >> 6]
        for form in range(len(self.kinds)):
            size = len(self.starts[form])
            if size and self.kinds[form] != played:
                if self.is_due(8 + size * 3 // 2):
                    yield
                mask = self.masks[form]
                count = 0
                for start in self.starts[form]:
                    if not windows[start] & mask:
                        count += 1
                left[self.kinds[form]] += count
