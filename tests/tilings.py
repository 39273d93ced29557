"""Builds puzzles for tests, and judges solutions without the code under test."""

from collections import Counter

from core.tiling.kinds import ANY, Kind
from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

PENTOMINOES = " ".join("5" + letter for letter in "FILNPTUVWXYZ")


def puzzle_of(board, pieces=PENTOMINOES, flips=True):
    """`board` is rows split by `|`, or a width and height; `pieces` as in `5P 4T*2 2I*`."""
    rows = board.split("|") if isinstance(board, str) else ["#" * board[0]] * board[1]
    masks = [sum(1 << x for x, mark in enumerate(row) if mark == "#") for row in rows]
    words = [word.partition("*") for word in pieces.split()]
    kinds = [Kind(name, int(n or ANY) if star else 1, flips) for name, star, n in words]
    return Puzzle(masks, max(map(len, rows)), kinds, flips)


def cells_of(rows):
    return {(x, y) for y, row in enumerate(rows) for x in range(32) if row >> x & 1}


def assert_solves(puzzle, moves):
    covered = [cell for move in moves for cell in puzzle.cells(move)]
    board = cells_of(puzzle.rows)
    assert len(set(covered)) == len(covered) == len(board) - puzzle.gaps
    assert set(covered) <= board
    for kind, used in Counter(kind_of(move) for move in moves).items():
        assert used <= puzzle.kinds[kind].supply
    for number, kind in enumerate(puzzle.kinds):
        assert sum(kind_of(move) == number for move in moves) >= kind.least
    for move in moves:
        assert puzzle.is_move(move)
        assert move not in puzzle.banned
        assert not puzzle.dots or len(cells_of(puzzle.dots) & set(puzzle.cells(move))) == 1
