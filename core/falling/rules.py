"""A rule set is a handful of replaceable parts and numbers. A game only combines them."""

from __future__ import annotations

from core.falling.pieces import TETROMINOES
from core.falling.randomisers import Bag
from core.falling.scoring import ModernScoring
from core.falling.tables import FEWEST_PRESSES, FRAME, ROW_TIMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from core.falling.pieces import Piece
    from core.falling.randomisers import Randomiser
    from core.falling.well import Well

    class Rotation(Protocol):
        """`spin` is asked only where the rules have spins."""

        dy_back: int

        def piece(self, letter: str, picture: str) -> Piece: ...

        def spin(self, well: Well, piece: Piece, turn: int, x: int, y: int, kick: int) -> int: ...


_TIDY_EVERY = 5  # pieces
_tidiers: list[Callable[[], None]] = []


def tidy_with(collect: Callable[[], None]) -> None:
    """Or a large set of pieces would lie strewn among its garbage, all over a board's heap."""
    _tidiers[:] = [collect]


class Rules:
    """The modern rules, with any of these attributes replaced by keyword. Times are in frames."""

    width = 10
    height = 20
    piece_set: Sequence[tuple[str, str]] = TETROMINOES
    rotation: Rotation  # by default the Super Rotation System, which only its games load
    randomiser: Callable[[int, int], Randomiser] = Bag  # of the count of kinds, and a seed
    scoring = ModernScoring
    referee: type | None = None  # a Referee class: what a game adds to the engine
    goal = 0  # the referee's one number: rows to dig, or the rival's strength
    digs = False  # whether that goal is rows to dig, which then make the splits
    queue = stack = ""  # a position of its own: the first pieces, and rows split by |
    finesse = FEWEST_PRESSES  # empty where the table does not apply
    row_times: Sequence[int] = ROW_TIMES  # from the lowest level up
    gravity = FRAME  # what a frame counts towards a row's time
    previews = 5
    lowest_level = start_level = 1
    level_lines = 10  # the lines of level 1; with 0 the level stays
    level_growth = 0  # each level has so many more than the last
    haste = 99  # past this level, each takes a frame off the delays
    goal_lines = time_limit = 0  # 0 is none
    lock_delay = 30  # with 0, the referee makes pieces fall and lock
    lock_resets = 15
    clear_delay = 20
    entry_delay = 0
    is_modern = True  # half turns, and turns on entry
    has_hold = has_spins = has_drop = can_lose = True
    has_meter = False  # whether the referee's `waiting` shows on a wall
    hides = False  # whether locked pieces fade from the screen
    enters_inside = False  # in the top rows and rounding right, not above them and rounding left

    def __init__(self, **changes: object) -> None:
        for name, value in changes.items():
            if name != "rotation" and not hasattr(self, name):
                raise TypeError("no such rule: " + name)
            setattr(self, name, value)
        if "rotation" not in changes:
            from core.falling.rotation import SuperRotation

            self.rotation = SuperRotation()
        self.pieces = []
        for letter, picture in self.piece_set:  # a comprehension would be one call too deep
            self.pieces.append(self.rotation.piece(letter, picture))
            if _tidiers and len(self.piece_set) > 7 and len(self.pieces) % _TIDY_EVERY == 0:
                _tidiers[0]()
        self.piece_set = ()  # a large set's pictures take 1.5 KB
        self.letters = "".join([piece.letter for piece in self.pieces])
