from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from sim.commands.match import new_game
from sim.files.box import puzzle_list
from sim.sheets.board_pages import plan
from sim.sheets.cells import extent, inner_lines, outline, rectangle, shifted, turns
from sim.sheets.packing import pack
from sim.sheets.page import PAPERS, Text
from sim.sheets.paper_kit import paper_kit
from sim.sheets.puzzle_kit import puzzle_kit
from sim.sheets.table_kit import table_kit

A4 = PAPERS["a4"]


def kit_of(*names):
    return puzzle_kit(names, A4, 60)


def words(page):
    return [mark.words for mark in page.marks if isinstance(mark, Text)]


def shape(cells):
    """The same for each turn."""
    return frozenset(turns(cells))


@given(some.frozensets(some.tuples(some.integers(0, 5), some.integers(0, 5)), min_size=1))
@settings(max_examples=60)
def test_outlines_enclose_exactly_the_cells(cells):
    twice_the_area = border = 0
    for loop in outline(cells):
        for (ax, ay), (bx, by) in zip(loop, loop[1:] + loop[:1], strict=True):
            twice_the_area += ax * by - bx * ay
            border += abs(bx - ax) + abs(by - ay)
    assert twice_the_area == 2 * len(cells)
    assert border + 2 * len(inner_lines(cells)) == 4 * len(cells)


@pytest.mark.parametrize(
    ("name", "sheets"), [("10x6", 1), ("30x3", 2), ("stairs", 1), ("trominoes-16", 4)]
)
@pytest.mark.parametrize("room", [(7.8, 10.04), (8.04, 9.3)])
def test_every_piece_is_laid_once_face_up_on_few_sheets(name, sheets, room):
    pieces = kit_of(name).pieces
    packed = pack(pieces, *room)
    assert len(packed) == sheets
    laid = [placed.piece for sheet in packed for placed in sheet]
    assert Counter(shape(each.cells) for each in laid) == Counter(shape(p.cells) for p in pieces)
    for sheet in packed:
        cells = [cell for piece, x, y in sheet for cell in shifted(piece.cells, x, y)]
        assert all(0 <= x <= room[0] - 1 and 0 <= y <= room[1] - 1 for x, y in cells)
        for n, (x, y) in enumerate(cells):
            assert all(max(abs(x - a), abs(y - b)) >= 1 for a, b in cells[:n])


def test_every_board_in_the_box_fits_six_pages_at_full_size():
    ids = [entry["id"] for entry in puzzle_list() if entry["family"] != "solids"]
    boards = kit_of(*ids).boards
    assert len(boards) == len(ids)
    for board in boards:
        for paper in PAPERS.values():
            parts = plan(board, paper, 25).parts.values()
            assert len(parts) <= 6
            covered = [
                cell
                for left, top, width, height in parts
                for cell in shifted(rectangle(width, height), left, top) & board.cells
            ]
            assert sorted(covered) == sorted(board.cells)


@pytest.mark.parametrize(
    ("name", "count", "rule"),
    [
        ("dominoes:a1-b1", 31, "Cover every square."),
        ("tl-square-6", 16, "Some stay unused"),
        ("dots", 20, "as many as you need"),
        ("tetrominoes-7x3", 5, "but 1."),
        ("tetrominoes-8x7", 14, "Do not flip"),
        ("triple-p-any", 12, "Some stay unused"),
        ("ladder-a-7", 7, "The I may not"),
        ("dots", 20, "Cover 30 squares, with exactly one dot"),
        ("hut", 6, "on its outline"),
    ],
)
def test_a_puzzle_brings_its_pieces_and_its_rules(name, count, rule):
    kit = kit_of(name)
    assert len(kit.pieces) == count
    assert rule in kit.boards[0].advice


def test_only_copying_shows_outlines_and_only_dots_show_dots():
    hut, dots, duck = kit_of("hut", "dots", "duck").boards
    assert (len(hut.guides), len(dots.dots)) == (6, 12)
    assert not (duck.guides or duck.dots or dots.guides)


def test_several_puzzles_share_one_set_and_a_folder_has_no_boards():
    kit = kit_of("animals", "10x6")
    assert sorted(piece.letter for piece in kit.pieces) == list("FILNPTUVWXYZ")
    assert [board.title for board in kit.boards] == ["10x6"]
    for kind in ("cards", "solutions"):
        titles = [word for page in kit.leaflet if page.kind == kind for word in words(page)]
        assert {"1. Giraffe", "22. Squirrel", "23. 10x6"} <= set(titles)


def test_the_pi_board_is_that_of_the_game():
    kit = table_kit("pi-sum", 0, A4)
    digits = kit.boards[0].digits
    assert "".join(digits[x, 0] for x in range(8)) == "31415926"
    assert sum(map(int, digits.values())) == 315
    assert Counter(piece.seat for piece in kit.pieces) == {1: 5, 2: 5}


def test_the_contest_has_the_numbers_of_the_game_with_that_seed():
    kit = table_kit("number-contest", 7, A4)
    game = new_game({"game": "number-contest", "seed": "7"})
    assert len(kit.boards) == 2
    for board in kit.boards:
        assert list(map(int, board.row_labels)) == game.row_numbers
        assert list(map(int, board.column_labels)) == game.column_numbers
    assert Counter((piece.seat, piece.flips) for piece in kit.pieces) == {
        (1, False): 14,
        (2, False): 14,
    }


@pytest.mark.parametrize(("game", "each"), [("domineering", 16), ("tromino-duel", 11)])
def test_a_duel_has_pieces_for_its_longest_game(game, each):
    assert Counter(piece.seat for piece in table_kit(game, 0, A4).pieces) == {1: each, 2: each}


def test_paper_has_a_well_a_move_and_the_best_play():
    kit = paper_kit("IOTLSTO", A4)
    assert extent(kit.boards[0].cells) == (6, 8)
    wells, solution = kit.leaflet
    assert words(wells).count("Score ______") == 7
    assert solution.advice.startswith("The best score is 40.")
    assert [word for word in words(solution) if word.startswith("Score")][-1] == "Score 40"


def test_a_long_queue_runs_on_to_more_pages():
    pages = [page for page in paper_kit("OOO" * 7, A4).leaflet if page.kind == "wells"]
    assert [words(page).count("Score ______") for page in pages] == [8, 12, 1]
