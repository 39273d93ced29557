"""What searches have found, kept in findings.txt so that none runs twice and nothing moves.

A line is a puzzle's id, its distinct solutions (`-` if not counted) and one solution's moves.
Its number, from 0, is the puzzle's slot in saves: lines are added, never removed or reordered.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from core.tiling.position import Position
from core.tiling.puzzle import Puzzle

from ...solver.search import count, solutions
from .entries import Entry

FINDINGS = Path(__file__).with_name("findings.txt")


class Finding(NamedTuple):
    distinct: int | None
    moves: list[int]


def solves(puzzle: Puzzle, moves: Sequence[int]) -> bool:
    position = Position(puzzle, moves)  # skips illegal moves
    return len(position.placed) == len(moves) and position.is_solved()


def first_solution(puzzle: Puzzle) -> list[int]:
    """Empty if there is none."""
    return sorted(next(solutions(puzzle), []))


class Findings:
    def __init__(self, text: str) -> None:
        self._known = {}
        for line in text.splitlines():
            id, distinct, *moves = line.split()
            count = None if distinct == "-" else int(distinct)
            self._known[id] = Finding(count, [int(move, 16) for move in moves])

    def of(self, entry: Entry) -> Finding:
        """Searches only for what is missing, or no longer solves the puzzle."""
        distinct, moves = self._known.get(entry.id, (None, []))
        if not entry.dealer:
            puzzle, drawn = entry.puzzle(), entry.drawn_moves()
            if not solves(puzzle, moves) or drawn not in ([], moves):
                distinct, moves = None, drawn or first_solution(puzzle)
            if not moves:
                raise ValueError(f"{entry.id} has no solution")
            if distinct is None and "{solutions}" in entry.blurb:
                distinct = count(puzzle)[1]
        self._known[entry.id] = Finding(distinct, moves)
        return self._known[entry.id]

    def slot(self, id: str) -> int:
        return list(self._known).index(id)

    def text(self) -> str:
        lines = [
            [id, str(distinct or "-"), *(f"{move:x}" for move in moves)]
            for id, (distinct, moves) in self._known.items()
        ]
        return "".join(" ".join(words) + "\n" for words in lines)
