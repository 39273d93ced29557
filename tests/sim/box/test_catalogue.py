"""The shipped puzzles: solvable, complete, in order, and truly described."""

import json
import re
from collections import Counter
from itertools import combinations, pairwise
from math import prod
from string import ascii_lowercase

import pytest

from core.tiling.puzzle import area
from core.tiling.reasons import regions
from sim import ROOT
from sim.files.box import BOX
from sim.solver.search import count, solutions
from tests.box import CARDS, PUZZLES, TREE, below, folder, puzzle_named
from tests.tilings import assert_solves, cells_of, puzzle_of
from tests.ui.fingers import PAUSE, opened, read_help
from tests.ui.text_watch import watch_text

LETTERS = "FILNPTUVWXYZ"
STARTS = {"FPU", "LNV", "LPV", "LTY", "NPU", "PUV", "PUY"}
KNOWN = {e["name"]: e for e in json.loads((ROOT / "sim/bench/tilings.json").read_text())}
KNOWN_AS = {
    **{f"{w}x{h}": f"pentominoes {h}x{w}" for w, h in ((10, 6), (12, 5), (15, 4), (20, 3))},
    **{f"triple-{n.lower()}": f"triplication {n} without itself" for n in LETTERS},
    **{f"triple-{n.lower()}-any": f"triplication {n} with itself allowed" for n in LETTERS},
    **{f"{n.lower()}-square-{s}": f"square {s}x{s} {n} only" for n in "TL" for s in (4, 8)},
    "two-5x6": "pentominoes two 5x6",
    "8x8": "pentominoes 8x8 centre hole",
    "30x3": "one-sided pentominoes 3x30",
    "tetrominoes-8x5": "tetrominoes two free sets 5x8",
    "tetrominoes-10x4": "tetrominoes two free sets 4x10",
    "tetrominoes-8x7": "tetrominoes two one-sided sets 7x8",
    "tetrominoes-14x4": "tetrominoes two one-sided sets 4x14",
}
LADDERS = [card.id for card in folder("ladders")]


def stated(card):
    """The number of solutions in its blurb; 0 if there is none."""
    match = re.search(r"([\d,]+) solution", card.blurb)
    return int(match[1].replace(",", "")) if match else 0


def letters(card):
    return {kind.name[1] for kind in puzzle_named(card.id).kinds}


def shape(cells):
    """The same for all its turns and flips."""
    images = []
    for turn in range(8):
        cells = [(y, x) if turn == 4 else (-y, x) for x, y in cells]
        left, top = (min(along) for along in zip(*cells, strict=True))
        images.append(sorted((x - left, y - top) for x, y in cells))
    return tuple(min(images))


def marked(rows, marks):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def test_every_puzzle_with_a_goal_comes_with_a_solution():
    printed = [card for card in PUZZLES if not card.is_dealt and card.mode != "free"]
    assert len(printed) > 290
    for card in printed:
        puzzle = puzzle_named(card.id)
        assert_solves(puzzle, puzzle.solution)


def test_each_card_has_its_own_id_and_each_goal_its_own_slot():
    assert len(CARDS) == len(TREE)
    assert [card.id for card in PUZZLES if len(card.slots) != 1] == ["free"]
    slots = [slot for card in PUZZLES for slot in card.slots]
    assert len(set(slots)) == len(slots)
    for card in CARDS.values():
        if card.is_folder:
            assert card.slots == sorted(slot for each in below(card.id) for slot in each.slots)
            assert len(folder(card.id)) <= 40  # a board holds a whole folder at once


def test_the_families_come_from_easiest_to_hardest():
    assert [card.id for card in folder("box")] == [
        *("children", "dominoes", "trominoes", "tl-squares", "dots", "tetrominoes", "ladders"),
        *("triples", "figures", "calendar", "solids", "holes", "rectangles", "grand", "one-sided"),
    ]
    assert {card.mode for card in below("children")} == {"copy", "rebuild", "free"}


@pytest.mark.parametrize(
    "id",
    [card.id for card in folder("figures") + folder("triples")]
    + ["copy", "rectangles", "grand", "one-sided"]
    + [f"solid-{name}" for name in ("buildings", "things", "animals", "boxes")],
)
def test_a_folder_has_fewer_pieces_first_then_more_solutions(id):
    order = [(len(puzzle_named(card.id).solution), -stated(card)) for card in folder(id)]
    assert order == sorted(order)


@pytest.mark.parametrize("id", KNOWN_AS)
def test_a_known_puzzle_has_its_board_pieces_and_count(id):
    known, puzzle = KNOWN[KNOWN_AS[id]], puzzle_named(id)
    cells, expected = cells_of(puzzle.rows), marked(known["board"], "#")
    if id == "two-5x6":  # its halves lie side by side here, and end to end there
        expected = marked(["#####.#####"] * 6, "#")
    assert shape(cells) == shape(expected)
    assert {kind.name for kind in puzzle.kinds} == set(known["pieces"])
    assert (puzzle.flips, stated(CARDS[id])) == (known["flips"], known["distinct"])


def test_the_counts_of_the_smaller_puzzles_are_the_solvers():
    small = [card for card in PUZZLES if stated(card) and area(puzzle_named(card.id).rows) <= 35]
    assert len(small) > 50
    assert [stated(card) for card in small] == [count(puzzle_named(card.id))[1] for card in small]
    assert count(puzzle_named("tetrominoes-7x3"))[1] == 13


def test_a_mixed_square_cannot_be_filled_by_one_kind():
    for side in (6, 8, 10):
        kinds = puzzle_named(f"tl-square-{side}").kinds
        assert [kind.supply * 4 for kind in kinds] == [side * side - 4] * 2


def test_the_grand_triplication_uses_nine_whole_sets():
    assert Counter(n for card in folder("grand") for n in letters(card)) == Counter(LETTERS * 9)
    for letter in LETTERS.lower():
        assert letter.upper() not in letters(CARDS["grand-" + letter])
        assert puzzle_named("grand-" + letter).rows == puzzle_named("triple-" + letter).rows


def test_the_ladders_begin_in_all_seven_ways_that_there_are():
    def fills(three):
        return next(solutions(puzzle_of((3, 5), " ".join("5" + n for n in three))), None)

    assert {"".join(three) for three in combinations(LETTERS, 3) if fills(three)} == STARTS
    assert {"".join(sorted(letters(folder(id)[0]))) for id in LADDERS} == STARTS
    assert len({tuple(frozenset(letters(card)) for card in folder(id)) for id in LADDERS}) >= 10


def test_the_later_ladders_have_far_fewer_solutions():
    def mean(id):
        counts = [stated(card) for card in folder(id) if stated(card)]
        return prod(counts) ** (1 / len(counts))

    assert min(map(mean, LADDERS[:7])) > 2 * max(map(mean, LADDERS[7:]))


@pytest.mark.parametrize("id", LADDERS)
def test_a_ladder_adds_a_piece_and_a_column_and_never_an_i_along_the_edge(id):
    rungs = folder(id)
    skipped = [5] * (letters(rungs[0]) == set("PUV"))
    sizes = [(puzzle.width, puzzle.height) for puzzle in (puzzle_named(c.id) for c in rungs)]
    assert sizes == [(width, 5) for width in range(3, 13) if width not in skipped]
    for before, card in pairwise(rungs):
        puzzle = puzzle_named(card.id)
        assert letters(before) < letters(card)
        assert len(puzzle.kinds) == puzzle.width
        if "I" not in letters(card) - letters(before):
            assert not puzzle.banned
            continue
        i = [kind.name for kind in puzzle.kinds].index("5I")
        for turn in range(8):
            if turn % 2:
                across = [puzzle.move(i, turn, x, 0) for x in range(puzzle.width)]
            elif puzzle.width == 5:
                across = [puzzle.move(i, turn, 0, y) for y in range(5)]
            else:
                continue
            allowed = [puzzle.fits(move, puzzle.rows) for move in across]
            assert allowed == [False] + [True] * (puzzle.width - 2) + [False]


def test_puv_leads_to_no_fair_5x5():
    def is_fair(pieces):
        puzzle = puzzle_of((len(pieces), 5), " ".join("5" + n for n in pieces))
        if pieces[-1] == "I":
            last = len(pieces) - 1
            edges = [(1, 0, 0), (1, last, 0), (0, 0, 0), (0, 0, 4)]
            puzzle.banned = [puzzle.move(last, *edge) for edge in edges]
        return next(solutions(puzzle), None)

    assert [n for n in LETTERS if n not in "PUV" and is_fair("PUV" + n)] == ["Z"]
    assert [n for n in LETTERS if n not in "PUVZ" and is_fair("PUVZ" + n)] == []


def test_there_are_sixty_figures_and_more_that_use_all_their_pieces():
    figures = below("figures")
    puzzles = [puzzle_named(card.id) for card in figures + below("copy")]
    assert len(figures) >= 60
    assert len({tuple(puzzle.rows) for puzzle in puzzles}) == len(puzzles)
    wanted = [f"letter-{n}" for n in ascii_lowercase] + [f"digit-{n}" for n in range(10)]
    assert {"duck", *wanted} <= {card.id for card in figures}
    for puzzle in puzzles:
        assert len(puzzle.solution) == len(puzzle.kinds)
        assert (puzzle.width <= 15, puzzle.height <= 11) == (True, True), puzzle.title


def test_there_are_thirty_solid_figures_and_a_ladder_that_starts_with_two_pieces():
    puzzles = {card.id: puzzle_named(card.id) for card in below("solids")}
    figures = [id for id in puzzles if id.startswith("solid-") and "step" not in id]
    assert len(figures) >= 30
    assert {"solid-stairs", "solid-well", "solid-tower", "solid-chair", "solid-dog"} <= set(figures)
    assert len({(*p.rows, p.depth) for p in puzzles.values()}) == len(puzzles)
    steps = [len(puzzles[card.id].kinds) for card in folder("solid-ladder")]
    assert (steps[0], steps) == (2, sorted(steps))
    for id, puzzle in puzzles.items():
        assert (puzzle.is_solid, len(puzzle.solution)) == (True, len(puzzle.kinds)), id
        assert len(list(regions(puzzle.rows, puzzle.depth))) == 1, id
        assert len(set(map(puzzle.shade, puzzle.solution))) == len(puzzle.kinds), id
    counts = {id: stated(CARDS[id]) for id in ("soma", "3x4x5", "2x5x6", "2x3x10")}
    assert counts == {"soma": 240, "3x4x5": 3940, "2x5x6": 264, "2x3x10": 12}


def test_every_pattern_is_symmetric():
    for card in folder("patterns"):
        puzzle = puzzle_named(card.id)
        cells = cells_of(puzzle.rows)
        mirrored = {(puzzle.width - 1 - x, y) for x, y in cells}
        assert cells in (mirrored, {(x, puzzle.height - 1 - y) for x, y in mirrored}), card.id


def test_the_helps_figures_are_those_of_the_cards():
    def text(name):
        return (BOX / f"help-{name}.txt").read_text().replace("\n", " ")

    for id in ("10x6", "12x5", "15x4", "20x3"):
        assert f"{id} | {stated(CARDS[id]):,} " in text("rectangles")
    most, *_, fewest = folder("triples-others")
    assert (most.id, fewest.id) == ("triple-p", "triple-x")
    assert f"ways, {stated(most)}, and X the fewest, {stated(fewest)}." in text("triples")
    assert f"there are {stated(CARDS['8x8'])} solutions" in text("holes")
    assert f"30x3 has {stated(CARDS['30x3'])}." in text("one-sided")
    assert set(re.findall(r"\b[A-Z]{3}\b", text("ladders").partition("Seven")[2])) == STARTS


def test_all_text_is_ascii():
    for path in BOX.glob("*.txt"):
        assert re.fullmatch(rb"[ -~\n]+", path.read_bytes()), path.name


def test_all_text_fits_the_screen(boot, screen_size):
    console = opened(boot, "10x6", screen_size).play(PAUSE)
    seen = watch_text(console)
    app = console.app
    for card in CARDS.values():
        assert app.canvas.font.measure(card.blurb) <= app.canvas.width - app.canvas.gap * 2, card.id
    for name in sorted({card.help for card in CARDS.values()}):
        read_help(console, name)
        assert (BOX.parent / f"{name}.txt").read_text().splitlines()[0][2:] in seen
