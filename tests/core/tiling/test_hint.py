"""Every verdict of a hint, against a plain list of all tilings."""

import random
from collections import Counter

from core.tiling.hint import IMPOSSIBLE, PLACE, TAKE_BACK, Hint
from core.tiling.moves import kind_of
from tests.tilings import assert_solves, cells_of, puzzle_of

SHAPES = "# 2I 3I 3L 4I 4O 4T 4L 4S 5P 5U 5X 5Y ###|#.#|### ####|#..# ######## #|#|#|#|#|#"


def answer(puzzle, placed, known=(), patience=1):
    hint = Hint(puzzle, placed, known, None, patience)
    while not hint.step():
        pass
    return hint


def legal_moves(puzzle):
    places = [(x, y) for y in range(puzzle.height) for x in range(puzzle.width)]
    moves = [
        puzzle.move(n, turn, x, y)
        for n, kind in enumerate(puzzle.kinds)
        for turn in kind.turns
        for x, y in places
    ]
    return [move for move in moves if puzzle.fits(move, puzzle.rows)]


def can_finish(puzzle, placed):
    moves = {move: frozenset(puzzle.cells(move)) for move in legal_moves(puzzle)}

    def search(free, used, gaps):
        if not free:
            return gaps == 0
        cell = min(free)
        return (gaps > 0 and search(free - {cell}, used, gaps - 1)) or any(
            search(free - cells, [*used, kind_of(move)], gaps)
            for move, cells in moves.items()
            if cell in cells
            and cells <= free
            and used.count(kind_of(move)) < puzzle.kinds[kind_of(move)].supply
        )

    free = cells_of(puzzle.rows).difference(*[moves[move] for move in placed])
    return search(free, [kind_of(move) for move in placed], puzzle.gaps)


def random_puzzle(rng):
    width, height = rng.choice([(4, 4), (5, 4), (3, 6), (9, 2), (2, 8), (5, 3)])
    rows = ["".join(rng.choices("#.", [9, 1], k=width)) for _ in range(height)]
    shapes = rng.sample(SHAPES.split(), rng.randint(2, 7)) if rng.random() < 0.8 else ["2I"]
    pieces = [shape + rng.choice(["", "*2", "*7", "*", "*"]) for shape in shapes]
    puzzle = puzzle_of("|".join(rows), " ".join(pieces), rng.random() < 0.5)
    puzzle.gaps = rng.choice([0, 0, 0, 0, 1, 2])
    if rng.random() < 0.2:
        puzzle.dots = [row & rng.getrandbits(9) & rng.getrandbits(9) for row in puzzle.rows]
    if rng.random() < 0.2:
        puzzle.banned = [move for move in legal_moves(puzzle) if rng.random() < 0.2]
    return puzzle


def random_moves(puzzle, rng, most):
    free, placed = list(puzzle.rows), []
    moves = legal_moves(puzzle)
    for move in rng.sample(moves, len(moves)):
        used = sum(kind_of(other) == kind_of(move) for other in placed)
        is_left = used < puzzle.kinds[kind_of(move)].supply
        if len(placed) < most and is_left and puzzle.fits(move, free):
            puzzle.toggle(move, free)
            placed.append(move)
    return placed


def test_every_verdict_agrees_with_brute_force():
    rng = random.Random(1)
    seen = Counter()
    for _ in range(700):
        puzzle = random_puzzle(rng)
        placed = random_moves(puzzle, rng, rng.randint(0, 5))
        hint = answer(puzzle, placed, answer(puzzle, []).solution if rng.random() < 0.5 else ())
        seen[hint.verdict] += 1
        if hint.verdict == IMPOSSIBLE:
            assert not can_finish(puzzle, [])
            continue
        kept = len(placed) - hint.take_back
        if not hint.solution:  # it proved the dead end, and gave up on the rest
            assert (hint.verdict, hint.is_least) == (TAKE_BACK, False)
            assert not can_finish(puzzle, placed[: kept + 1])
            continue
        assert_solves(puzzle, hint.solution)
        assert set(placed[:kept]) <= set(hint.solution)
        if hint.verdict == PLACE:
            assert kept == len(placed)
            assert hint.move in (set(hint.solution) - set(placed) or {-1})
        else:
            assert (hint.verdict, hint.is_least) == (TAKE_BACK, True)
            assert not can_finish(puzzle, placed[: kept + 1])
    assert min(seen[verdict] for verdict in (PLACE, TAKE_BACK, IMPOSSIBLE)) > 100
