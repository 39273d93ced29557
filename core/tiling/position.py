"""The pieces that a player has laid, with undo and redo."""

from __future__ import annotations

from core.tiling.moves import kind_of, x_of
from core.tiling.puzzle import area

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.tiling.puzzle import Puzzle

_MOST_STEPS = 100  # that can be undone


class Position:
    """`placed` is in the order laid; `left` counts each kind's pieces still to be had."""

    outlines: Sequence[int] = ()  # if any, the only moves that may be laid from now on

    def __init__(self, puzzle: Puzzle, moves: Sequence[int] = ()) -> None:
        self.puzzle = puzzle
        self.free = list(puzzle.rows)
        self.left = [kind.supply for kind in puzzle.kinds]
        self.placed: list[int] = []
        self.uncovered = area(puzzle.rows)
        self._done: list[list[int]] = []
        self._undone: list[list[int]] = []
        for move in moves:
            if self.can_lay(move):
                self.change([move])

    def can_lay(self, move: int) -> bool:
        puzzle = self.puzzle
        return (move in self.outlines or not self.outlines) and (
            puzzle.is_move(move) and self.left[kind_of(move)] > 0 and puzzle.fits(move, self.free)
        )

    def is_solved(self) -> bool:
        return self.uncovered == self.puzzle.gaps and self.owed() < 0

    def owed(self) -> int:
        """A kind that still has to be used, or -1."""
        kinds = self.puzzle.kinds
        for n in range(len(kinds)):
            if kinds[n].supply - self.left[n] < kinds[n].least:
                return n
        return -1

    def at(self, x: int, y: int) -> int:
        """The move that covers this cell, or -1."""
        for move in self.placed:
            if 0 <= x - x_of(move) < 8 and (x, y) in self.puzzle.cells(move):
                return move
        return -1

    def change(self, moves: list[int], joins: bool = False) -> None:
        """Lay each, or lift it if it lies there, as one step; or as more of the last step."""
        self._toggle(moves)
        self._undone = []
        if joins:
            self._done[-1] += moves
        else:
            self._done.append(moves)
            if len(self._done) > _MOST_STEPS:
                self._done.pop(0)

    def can_redo(self) -> bool:
        return bool(self._undone)

    def rewind(self, forwards: bool) -> list[int]:
        """Undo a step, or redo one. Returns the moves that it laid or lifted, in order."""
        source, target = (self._undone, self._done) if forwards else (self._done, self._undone)
        if not source:
            return []
        moves = source.pop()
        moves.reverse()
        target.append(moves)
        self._toggle(moves)
        return moves

    def _toggle(self, moves: list[int]) -> None:
        for move in moves:
            sign = 1 if move in self.placed else -1
            if sign > 0:
                self.placed.remove(move)
            else:
                self.placed.append(move)
            self.left[kind_of(move)] += sign
            self.uncovered += sign * len(self.puzzle.form(move))
            self.puzzle.toggle(move, self.free)
