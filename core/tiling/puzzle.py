"""A board to cover and the pieces to cover it with. Its moves are those of `moves`."""

from __future__ import annotations

from core.tiling.kinds import SHADE_COUNT
from core.tiling.moves import KIND_MASK, KIND_SHIFT, PLACE_MASK, TURN_MASK, TURN_SHIFT, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.tiling.kinds import Kind

# The largest board whose rows are small integers, and legible at 160x128; and a solid's sides.
HANDHELD_LIMITS = (30, 20, 10)


class Puzzle:
    """Bit x of `rows[y]` is a cell. Spare pieces may stay unused."""

    title = ""
    gaps = 0  # exactly so many cells stay uncovered
    dots: Sequence[int] = ()  # if any, rows as masks: each piece must cover exactly one dot
    banned: Sequence[int] = ()  # moves that the rules forbid
    solution: Sequence[int] = ()  # moves, if one is known
    laid: Sequence[int] = ()  # moves that hold still; `rows` and the supplies are without them
    is_solid = False
    book = ""  # the data file that holds all solutions, if there is one

    def __init__(self, rows: list[int], width: int, kinds: list[Kind], flips: bool) -> None:
        self.rows = rows
        self.width = width
        self.height = self.depth = len(rows)  # they differ in a solid
        self.kinds = kinds
        self.flips = flips

    def move(self, kind: int, turn: int, x: int, y: int) -> int:
        forms = self.kinds[kind].forms
        return kind << KIND_SHIFT | forms.index(forms[turn]) << TURN_SHIFT | y << Y_SHIFT | x

    def is_move(self, move: int) -> bool:
        """Of one of its kinds. A damaged save may hold any number."""
        return (
            0 <= move >> KIND_SHIFT < len(self.kinds)
            and move >> TURN_SHIFT & TURN_MASK in self.kinds[move >> KIND_SHIFT].turns
        )

    def form(self, move: int) -> bytes:
        return self.kinds[move >> KIND_SHIFT].forms[move >> TURN_SHIFT & TURN_MASK]

    def cells(self, move: int) -> list[tuple[int, int]]:
        x = move & PLACE_MASK
        y = move >> Y_SHIFT & PLACE_MASK
        return [(x + (cell & 15), y + (cell >> 4)) for cell in self.form(move)]

    def fits(self, move: int, free: Sequence[int]) -> bool:
        """Whether the rules allow it on the cells that are `free`, supplies aside."""
        left = move & PLACE_MASK
        top = move >> Y_SHIFT & PLACE_MASK
        dots = self.dots
        covered = 0
        for cell in self.form(move):
            x = left + (cell & 15)
            y = top + (cell >> 4)
            if y >= self.height or x >= self.width or not free[y] >> x & 1:
                return False
            if dots:
                covered += dots[y] >> x & 1
        return move not in self.banned and (covered == 1 or not dots)

    def toggle(self, move: int, free: list[int]) -> None:
        """Cover its cells, or uncover them."""
        x = move & PLACE_MASK
        y = move >> Y_SHIFT & PLACE_MASK
        for cell in self.form(move):
            free[y + (cell >> 4)] ^= 1 << x + (cell & 15)

    def shade(self, move: int) -> int:
        """Its colour's number. A puzzle of one kind gets a colour for each place."""
        if len(self.kinds) == 1:
            x = move & PLACE_MASK
            y = move >> Y_SHIFT & PLACE_MASK
            return (x * 5 + y * 3 + (move >> TURN_SHIFT & TURN_MASK) * 7) % 12
        kind = move >> KIND_SHIFT & KIND_MASK
        shade = self.kinds[kind].shade
        return shade if shade >= 0 else (17 - kind) % SHADE_COUNT


def area(rows: Sequence[int]) -> int:
    return sum([bin(row).count("1") for row in rows])
