"""The shipped books, and what is looked up in them."""

import random
from functools import cache
from io import BytesIO

import pytest

from core.tiling.book import Book, image
from core.tiling.hint import PLACE, TAKE_BACK, Hint
from sim.generate.books import FOLDER, SIZES, book_bytes, book_puzzle
from sim.solver.search import solutions
from tests.core.tiling.test_hint import random_moves
from tests.tilings import assert_solves

TOTALS = {(10, 6): 2339, (12, 5): 1010, (15, 4): 368, (20, 3): 2, (8, 8): 65}
each_book = pytest.mark.parametrize("size", SIZES, ids=str)


@cache
def shelf(size):
    """A puzzle, its book's bytes, the book, and every image of each entry."""
    puzzle = book_puzzle(*size)
    data = (FOLDER / puzzle.book).read_bytes()
    book = Book(puzzle, BytesIO(data))
    views = range(8 if size == (8, 8) else 4)
    turned = cache(lambda move, view: image(puzzle, move, view))
    entries = [[book._move(kind, row, 0) for kind in range(12)] for row in range(book.total)]
    images = [[frozenset(turned(m, view) for m in entry) for view in views] for entry in entries]
    return puzzle, data, book, images


def test_an_image_has_the_mirrored_cells():
    puzzle = book_puzzle(8, 8)
    for seed in range(40):
        for move in random_moves(puzzle, random.Random(seed), 12):
            for view in range(8):
                cells = [(y, x) if view & 4 else (x, y) for x, y in puzzle.cells(move)]
                cells = {(7 - x if view & 1 else x, 7 - y if view & 2 else y) for x, y in cells}
                assert set(puzzle.cells(image(puzzle, move, view))) == cells


@each_book
def test_a_book_is_valid_distinct_sorted_and_so_complete(size):
    puzzle, data, book, images = shelf(size)
    assert book.total == book.reachable([]) == TOTALS[size]
    for views in images:
        assert_solves(puzzle, views[0])
    assert len({view for views in images for view in views}) == book.total * len(images[0])
    entries = [sorted(views[0]) for views in images]
    assert entries == sorted(entries)
    assert book_bytes(puzzle, [views[-1] for views in reversed(images)]) == data


def test_the_solver_writes_the_smallest_book():
    puzzle, data, _, _ = shelf((20, 3))
    assert book_bytes(puzzle, solutions(puzzle)) == data


@each_book
def test_every_image_in_any_order_has_its_entry_s_number(size):
    _, _, book, images = shelf(size)
    rng = random.Random(1)
    for row in {0, book.total - 1, 1199 % book.total, 1200 % book.total, book.total // 3}:
        for view in images[row]:
            moves = rng.sample(sorted(view), 12)
            assert (book.number(moves), book.reachable(moves)) == (row + 1, 1)
            assert book.number(moves[1:]) == 0


@each_book
def test_counts_and_hints_agree_with_a_plain_scan(size):
    puzzle, _, book, images = shelf(size)
    rng = random.Random(2)

    def count(moves):
        return sum(any(view.issuperset(moves) for view in views) for views in images)

    for n in range(60):
        placed = rng.sample(sorted(rng.choice(rng.choice(images))), n % 5)
        if n % 2:
            placed = random_moves(puzzle, rng, n % 5)
        assert book.reachable(placed) == count(placed)
        hint = Hint(puzzle, placed, (), book)
        while not hint.step():
            pass
        kept = len(placed) - hint.take_back
        assert_solves(puzzle, hint.solution)
        assert set(placed[:kept]) <= set(hint.solution)
        assert hint.verdict == (PLACE if count(placed) else TAKE_BACK)
        assert hint.verdict == PLACE or (hint.is_least and not count(placed[: kept + 1]))


def test_a_piece_that_is_its_own_image_counts_each_solution_once():
    puzzle, _, book, images = shelf((15, 4))
    bar = puzzle.move(1, 0, 5, 0)
    assert image(puzzle, bar, 1) == bar
    assert book.reachable([bar]) == sum(any(bar in view for view in views) for views in images) > 0


@pytest.mark.parametrize("length", [0, 1, 25, 26, 87])
def test_a_book_cut_short_is_refused(length):
    puzzle, data, _, _ = shelf((20, 3))
    with pytest.raises(ValueError, match="damaged book: 20x3.book"):
        Book(puzzle, BytesIO(data[:length]))
