"""Hints in every family of the box and on players' own boards, against the solver."""

from collections import Counter
from copy import copy
from functools import cache
from itertools import islice
from random import Random

import pytest

from core.tiling import hint as hints
from core.tiling.hint import IMPOSSIBLE, PLACE, TAKE_BACK, UNSURE, Hint
from core.tiling.moves import kind_of
from sim.bench.hint_positions import Positions
from sim.bench.hints import families, own_file, questions
from sim.files.box import find_puzzle, puzzle_list
from sim.solver.search import find
from tests.core.tiling.test_hint import answer
from tests.tilings import assert_solves, puzzle_of

FAMILIES = families()
# The solver needs too long to refute some of their positions. Their smaller kin stand in.
VAST = ("trominoes-16", "tl-square-10", "10x9", "15x6", "18x5")


def finished(question):
    hint = question.hint()
    while not hint.step():
        pass
    return hint


def can_finish(puzzle, placed):
    rest = copy(puzzle)
    rest.rows = list(puzzle.rows)
    rest.kinds = [copy(kind) for kind in puzzle.kinds]
    for move in placed:
        puzzle.toggle(move, rest.rows)
        rest.kinds[kind_of(move)].supply -= 1
    return find(rest) is not None


def assert_keeps(puzzle, placed, hint):
    assert_solves(puzzle, hint.solution)
    assert set(placed[: len(placed) - hint.take_back]) <= set(hint.solution)


@pytest.mark.parametrize("family", FAMILIES)
def test_verdicts_and_take_backs_agree_with_the_solver(family):
    entries = [entry for entry in FAMILIES[family] if entry["id"] not in VAST]
    seen = Counter()
    for question in islice(questions(entries, Random(1)), 16):
        puzzle, placed = question
        hint = finished(question)
        seen[hint.verdict] += 1
        assert_keeps(puzzle, placed, hint)
        if hint.verdict == PLACE:
            assert hint.take_back == 0
            assert hint.move in set(hint.solution) - set(placed)
        elif hint.verdict == TAKE_BACK:
            dead = len(placed) - hint.take_back + 1 if hint.is_least else len(placed)
            assert hint.take_back > 0
            assert not can_finish(puzzle, placed[:dead])
    assert seen[PLACE] >= 8
    assert seen[PLACE] + seen[TAKE_BACK] >= 15


def follow(puzzle, placed):
    """Obey hints to the end, remembering their solution as the screen does. Returns how many."""
    known = ()
    for asked in range(400):
        hint = answer(puzzle, placed, known)
        known = hint.solution or known
        if hint.verdict == PLACE and hint.move < 0:
            assert_solves(puzzle, placed)
            return asked
        assert hint.verdict == PLACE or hint.take_back
        placed = [*placed, hint.move] if hint.verdict == PLACE else placed[: -hint.take_back]
    pytest.fail("the hints go round in circles")


def test_following_hints_finishes_every_shipped_puzzle():
    for entry in puzzle_list():
        puzzle = find_puzzle(entry["id"])
        assert follow(puzzle, []) == len(puzzle.solution)


@pytest.mark.parametrize("id", [*VAST, *(entries[-1]["id"] for entries in FAMILIES.values())])
def test_following_hints_finishes_from_a_random_start(id):
    puzzle = find_puzzle(id)
    placed = Positions(puzzle, Random(2)).at_random(4, is_tidy=False)
    assert follow(puzzle, placed) <= len(puzzle.solution) + 1


@pytest.mark.parametrize(
    "description",
    ["30x20 2I*", "30x20 3L*", "30x20 5P*", "30x20 tetrominoes*30", "20x15 pentominoes*5"]
    + ["10x6 pentominoes", "30x1 #* 3I*4", "1x20 2I*4 3I*4", "16x8 4O*3 ####|####*"],
)
def test_following_hints_finishes_a_file_with_no_known_solution(description):
    puzzle = own_file(description)
    follow(puzzle, Positions(puzzle, Random(3)).at_random(3, is_tidy=True))


def test_chosen_holes_are_solved_or_called_impossible():
    puzzle = find_puzzle("four-holes:a2-b3-g6-d8")
    assert not puzzle.solution
    assert follow(puzzle, []) == 12
    for name in ("four-holes:a2-b1-d4-h8", "dominoes:a1-h8"):
        assert answer(find_puzzle(name), []).verdict == IMPOSSIBLE


@cache
def hard_questions():
    entries = [entry for entry in FAMILIES["one-sided"] if entry["id"] in VAST]
    return list(islice(questions(entries, Random(4)), 12))[::2]  # those from real solutions


@pytest.mark.parametrize("patience", [1, 3, 9, 27])
def test_giving_up_never_condemns_a_position(monkeypatch, patience):
    monkeypatch.setattr(hints, "_PATIENCE", patience)
    monkeypatch.setattr(hints, "_PROMPT", patience)
    verdicts = set()
    for puzzle, placed in hard_questions():
        hint = answer(puzzle, placed[:3])
        assert_keeps(puzzle, placed[:3], hint)
        unknown = copy(puzzle)
        unknown.solution = ()
        verdicts |= {hint.verdict, answer(unknown, placed[:3]).verdict, answer(unknown, []).verdict}
        assert not hint.is_least
    assert UNSURE in verdicts
    assert verdicts <= {PLACE, UNSURE}


def test_giving_up_on_a_board_with_no_solution_is_not_a_proof():
    puzzle = own_file("18x18 4T*")  # T alone tiles only sides that are multiples of four
    hint = answer(puzzle, [])
    assert (hint.verdict, hint.take_back, hint.solution) == (UNSURE, 0, ())


def test_a_search_ends_when_only_the_last_piece_is_too_hard(monkeypatch):
    monkeypatch.setattr(hints, "_PATIENCE", 2)
    puzzle = find_puzzle("15x6")
    first = puzzle.solution[0]
    moves = (Positions(puzzle, Random(seed)).at_random(1, False)[0] for seed in range(9))
    free = list(puzzle.rows)
    puzzle.toggle(first, free)
    second = next(m for m in moves if kind_of(m) != kind_of(first) and puzzle.fits(m, free))
    hint = Hint(puzzle, [first, second], (), None)
    assert any(hint.step() for _ in range(5))
    assert (hint.verdict, hint.take_back) == (UNSURE, 1)


def test_a_dead_end_is_named_even_if_no_solution_is_found():
    puzzle = own_file("18x18 4T*")
    placed = [puzzle.move(0, 0, 5, 5), puzzle.move(0, 2, 0, 0)]  # the second walls a corner in
    hint = answer(puzzle, placed)
    assert (hint.verdict, hint.take_back, hint.is_least) == (TAKE_BACK, 1, False)


def test_a_finished_hint_stays_finished_and_leaves_its_arguments_alone():
    puzzle = puzzle_of((4, 3), "3L*")
    placed = [puzzle.move(0, 0, 0, 0)]
    hint = Hint(puzzle, placed, (), None)
    while not hint.step():
        pass
    move = hint.move
    assert hint.step()
    assert (hint.move, placed, puzzle.rows) == (move, [puzzle.move(0, 0, 0, 0)], [15] * 3)
