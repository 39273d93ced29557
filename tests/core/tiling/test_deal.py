"""No deal is unsolvable, and chosen holes are judged rightly."""

import json
from collections import Counter
from functools import cache
from itertools import combinations, pairwise, product
from random import Random
from unittest.mock import patch

import pytest

from core.tiling import kinds
from core.tiling.deal import Unsolvable, holes_name, make_puzzle
from sim import ROOT
from sim.solver.search import solutions
from tests.box import CARDS, DEALT, every_deal, puzzle_named, read
from tests.tilings import assert_solves, cells_of


@pytest.fixture(autouse=True)
def shared_kinds():
    with patch.object(kinds, "Kind", cache(kinds.Kind)):
        yield


def square(side):
    return list(product(range(side), repeat=2))


def holes_of(puzzle):
    return set(square(puzzle.width)) - cells_of(puzzle.rows)


def different_deals(id):
    return list({(*puzzle.rows, *puzzle.dots): puzzle for puzzle in every_deal(id)}.values())


def refusal(id, holes):
    try:
        puzzle_named(id, holes_name(holes))
    except Unsolvable as error:
        assert holes_of(error.puzzle) == set(holes)
        assert not error.puzzle.solution
        return str(error)
    return ""


@pytest.mark.parametrize(
    ("id", "boards"),
    [
        *(("dominoes", 32 * 32), ("dots", 10_000), ("four-holes", 10_000)),
        *((f"trominoes-{side}", side * side) for side in (4, 8, 16)),
    ],
)
def test_every_code_deals_a_puzzle_with_its_solution(id, boards):
    puzzles = different_deals(id)
    assert len(puzzles) == boards
    assert len({(*p.rows, *p.dots, *p.solution) for p in every_deal(id)}) == boards
    for puzzle in puzzles:
        assert sum(row.bit_count() for row in puzzle.rows) == puzzle.width**2 - CARDS[id].holes
        assert_solves(puzzle, puzzle.solution)


def test_those_are_all_the_dealt_puzzles():
    squares = [f"trominoes-{side}" for side in (4, 8, 16)]
    assert sorted(DEALT) == sorted(["dominoes", "dots", "four-holes", *squares])


def test_neighbouring_codes_are_seldom_images_of_one_record():
    holes = [frozenset(holes_of(puzzle)) for puzzle in every_deal("four-holes")[:500]]
    assert sum(after in images(before) for before, after in pairwise(holes)) < 5


def test_dominoes_go_round_any_two_holes_unless_their_colours_match():
    for holes in combinations(square(8), 2):
        if sum(holes[0]) % 2 == sum(holes[1]) % 2:
            assert refusal("dominoes", holes) == "The holes are of one colour"
            continue
        for name in (holes_name(holes), "-".join(holes_name([hole]) for hole in holes[::-1])):
            puzzle = puzzle_named("dominoes", name)
            assert holes_of(puzzle) == set(holes)
            assert_solves(puzzle, puzzle.solution)


@pytest.mark.parametrize("side", [4, 8, 16])
def test_trominoes_go_round_any_hole(side):
    for hole in square(side):
        puzzle = puzzle_named(f"trominoes-{side}", holes_name([hole]))
        assert holes_of(puzzle) == {hole}
        assert_solves(puzzle, puzzle.solution)


def images(cells):
    for _ in range(4):
        cells = [(7 - y, x) for x, y in cells]
        yield frozenset(cells)
        yield frozenset((y, x) for x, y in cells)


@cache
def hopeless():
    """The reason, by each image of the boards that have no solution though nothing is cut off."""
    found = {}
    for entry in json.loads((ROOT / "sim/bench/tilings.json").read_text()):
        if "four holes" in entry["name"] and not entry["raw"]:
            holes = [(x, y) for x, y in square(8) if entry["board"][y][x] == "."]
            is_two = "two P" in entry["name"]
            reason = "Two corners need the one P" if is_two else "No piece can fill that corner"
            found |= dict.fromkeys(images(holes), reason)
    return found


def region_sizes(cells):
    while cells:
        region = [cells.pop()]
        for x, y in region:
            near = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & cells
            cells -= near
            region += near
        yield len(region)


def test_four_holes_are_refused_for_a_cut_off_region_or_as_one_of_three_boards():
    random = Random(4)
    by_a_corner = list(combinations([(x, y) for x, y in square(8) if x + y < 5], 4))
    anywhere = [random.sample(square(8), 4) for _ in range(1000)]
    reasons = set()
    for holes in [*hopeless(), *anywhere, *(random.choice([*images(h)]) for h in by_a_corner)]:
        odd = [size for size in region_sizes(set(square(8)) - set(holes)) if size % 5]
        reason = refusal("four-holes", holes)
        reasons.add(reason)
        if odd:
            assert reason in (f"{min(odd)} cells are cut off", f"{min(odd)} cell is cut off")
        else:
            assert reason == hopeless().get(frozenset(holes), "")
    assert len(hopeless()) == 4 + 2 + 8
    assert {"", "1 cell is cut off", "6 cells are cut off"} < reasons


@pytest.mark.parametrize(
    "holes",
    ["a1-a8-h1-h8", "d4-d5-e4-e5", "a4-b3-c2-c1", "a3-c1-f8-h5", "A2-B3-G6-D8"],
    ids=["corners", "centre", "a P cut off", "one P corner", "capitals"],
)
def test_other_four_holes_can_be_solved_and_claim_no_stored_solution(holes):
    puzzle = puzzle_named("four-holes", holes)
    assert holes_name(holes_of(puzzle)).split("-") == sorted(holes.lower().split("-"))
    assert not puzzle.solution
    assert_solves(puzzle, next(solutions(puzzle)))


def most_covered(dots):
    """By a search that shares nothing with the solver: a cell is left bare, or starts a piece."""
    shapes = [((0, 0), (1, 0), (2, 0)), ((0, 0), (0, 1), (0, 2)), *combinations(square(2), 3)]
    starting = [[] for _ in range(36)]
    for shape, (left, top) in product(shapes, square(6)):
        cells = {(left + x, top + y) for x, y in shape}
        if max(map(max, cells)) < 6 and len(cells & dots) == 1:
            places = [y * 6 + x for x, y in cells]
            starting[min(places)].append(sum(1 << place for place in places))

    @cache
    def most(free):
        if not free:
            return 0
        pieces = [piece for piece in starting[(free & -free).bit_length() - 1] if not piece & ~free]
        return max([most(free & free - 1), *(3 + most(free ^ piece) for piece in pieces)])

    return most((1 << 36) - 1)


def test_the_goal_of_dots_is_the_most_that_can_be_covered():
    by_gaps = {}
    for puzzle in every_deal("dots"):
        by_gaps.setdefault(puzzle.gaps, []).append(puzzle)
    assert sorted(by_gaps) == [0, 3, 6, 9]
    for gaps, puzzles in by_gaps.items():
        for puzzle in Random(gaps).sample(puzzles, 40):
            assert most_covered(cells_of(puzzle.dots)) == 36 - gaps


def test_dots_are_dealt_as_its_help_says():
    assert {sum(row.bit_count() for row in puzzle.dots) for puzzle in every_deal("dots")} == {12}
    goals = Counter(36 - puzzle.gaps for puzzle in every_deal("dots"))
    assert 2200 < goals[36] < 2800
    assert goals[33] + goals[30] > 5000


@pytest.mark.parametrize("id", DEALT)
def test_no_deal_gives_the_whole_board_to_cut_holes_in(id):
    puzzle = puzzle_named(id)
    assert (holes_of(puzzle), puzzle.solution) == (set(), [])


@pytest.mark.parametrize(
    ("id", "dealt", "message"),
    [
        ("ladders", "", "That is a folder"),
        ("10x6", "0001", "This puzzle has no deals"),
        *(("dots", code, "A code has 4 digits") for code in ("123", "12345", "a1", "١٢٣٤")),
        *(("dominoes", text, "Not 4 digits or holes") for text in ("12", "a1-", "a1 b1", "a²-b1")),
        *(("dominoes", text, "from a1 to h8") for text in ("a1-i1", "a0-a1", "a1-a9", "é1-a1")),
        ("trominoes-16", "p17", "from a1 to p16"),
        ("dominoes", "a1-a1", "named twice"),
        ("dominoes", "a1", "It needs 2 holes"),
        ("trominoes-4", "a1-a2", "It needs 1 hole"),
    ],
)
def test_a_bad_deal_is_explained(id, dealt, message):
    with pytest.raises(ValueError, match=message) as caught:
        puzzle_named(id, dealt)
    assert not isinstance(caught.value, Unsolvable)


def test_a_table_that_is_cut_short_is_named():
    with pytest.raises(ValueError, match="dots.deals is cut short"):
        make_puzzle(CARDS["dots"], "0001", lambda *place: read(*place)[:-1])
