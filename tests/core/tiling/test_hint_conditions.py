"""Hints for solids, and for pieces that are laid or have to be used, against the plain solver."""

import random
from itertools import islice

from core.tiling.hint import IMPOSSIBLE, PLACE, TAKE_BACK, UNSURE, Hint
from core.tiling.position import Position
from core.tiling.puzzle_file import read_puzzle
from core.tiling.solid_ways import ways_over
from tests.sim.solver import reference
from tests.tilings import assert_solves, cells_of


def answered(puzzle, placed):
    hint = Hint(puzzle, placed, (), None)
    while not hint.step():
        pass
    return hint


def every_move(puzzle):
    places = [(x, y) for x in range(puzzle.width) for y in range(puzzle.height)]
    turns = [(n, turn) for n, kind in enumerate(puzzle.kinds) for turn in kind.turns]
    return [puzzle.move(*turn, *place) for turn in turns for place in places]


def test_a_hint_is_right_on_random_puzzles():
    rng = random.Random(2)
    verdicts = []
    while len(verdicts) < 150:
        puzzle = reference.random_puzzle(rng)
        tilings = set(islice(reference.tilings(puzzle), 200))
        is_new = puzzle.is_solid or any(kind.least for kind in puzzle.kinds)
        position = Position(puzzle)
        moves = list(filter(position.can_lay, every_move(puzzle)))
        if not (is_new and moves and len(tilings) < 200):
            continue
        placed = rng.sample(moves, rng.randrange(2))
        hint = answered(puzzle, placed)
        is_alive = any(reference.as_cubes(puzzle, placed) <= tiling for tiling in tilings)
        assert hint.verdict in (
            (PLACE,) if is_alive else (TAKE_BACK, IMPOSSIBLE)[: 2 - bool(tilings)]
        )
        if hint.solution:
            assert_solves(puzzle, hint.solution)
        verdicts.append(hint.verdict)
    assert min(map(verdicts.count, (PLACE, TAKE_BACK, IMPOSSIBLE))) > 10


def test_what_is_too_large_to_search_is_never_called_impossible():
    for text in ("pieces: 5I*\nbox: 5x5x5", "pieces: hexominoes\nbox: 21x10"):
        assert answered(read_puzzle(text, 30, 20, 10), []).verdict == UNSURE


def test_the_ways_to_fill_a_gap_are_all_that_fit_there_and_the_lowest_come_first():
    puzzle = read_puzzle("pieces: soma\n###\n#.#\n---\n###\n###\n---\n.##\n###", 30, 20, 10)
    moves = [move for move in every_move(puzzle) if puzzle.fits(move, puzzle.rows)]
    for cell in cells_of(puzzle.rows):
        ways = [ways_over(puzzle, kind, *cell, puzzle.rows) for kind in range(7)]
        assert sorted(sum(ways, [])) == sorted(m for m in moves if cell in puzzle.cells(m))
        heights = [sum(y // 2 for _, y in puzzle.cells(move)) for move in ways[0]]
        assert heights == sorted(heights)
