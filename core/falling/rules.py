"""A rule set is a handful of replaceable parts and numbers. A game only combines them."""

from __future__ import annotations

from core.falling.gravity import ROW_TIMES
from core.falling.pieces import TETROMINOES
from core.falling.randomisers import Bag
from core.falling.rotation import SuperRotation
from core.falling.scoring import ModernScoring


class Rules:
    """The modern rules, with any of these attributes replaced by keyword. Times are in frames."""

    width = 10
    height = 20
    piece_set: tuple[tuple[str, str], ...] = TETROMINOES
    rotation = SuperRotation()
    randomiser = Bag
    scoring = ModernScoring
    row_times: tuple[int, ...] = ROW_TIMES
    previews = 5
    start_level = 1
    goal_lines = 0  # 0 is endless
    lock_delay = 30
    lock_resets = 15
    clear_delay = 20
    shift_delay = 10
    shift_period = 2
    soft_drop_factor = 20
    hard_drop_lockout = 8
    diagonal_filter = True  # Up on a diagonal is a thumb rolling across the d-pad, not a drop

    def __init__(self, **changes: object) -> None:
        for name, value in changes.items():
            if not hasattr(self, name):
                raise TypeError("no such rule: " + name)
            setattr(self, name, value)
        self.pieces = [self.rotation.piece(letter, picture) for letter, picture in self.piece_set]
        self.letters = "".join([piece.letter for piece in self.pieces])
