"""A hint is the same on a board as on a desktop, and keeps within a board's limits."""

import ast
import shutil
from functools import cache
from io import BytesIO
from itertools import islice
from random import Random

import pytest

from sim import ROOT
from sim.bench.hint_positions import Positions
from sim.bench.hints import Question, families, own_file, questions
from sim.board.importer import BoardImporter
from sim.board.micropython.launcher import run_micropython
from sim.files.box import BOX, find_puzzle
from tests.board_watch import CheckEachResult, check_results, noting_calls

# Half of the 14 that a board has; the screens need the rest.
MOST_CALLS = 7
MOST_DATA = 2 * 13 * 1024  # tables of 64-bit words are twice the size of a board's


@cache
def asked():
    """Two of each family, and boards and pieces as wide as they come."""
    found = [q for group in families().values() for q in islice(questions(group, Random(5)), 2)]
    wide = [own_file(text) for text in ("30x6 2I*", "30x20 3L*", "30x8 ########* 5P*24 #*9")]
    for puzzle in [*wide, find_puzzle("30x3"), find_puzzle("10x9")]:
        found.append(Question(puzzle, Positions(puzzle, Random(5)).at_random(7, is_tidy=True)))
    return found


def ask_all(importer, most_slices):
    hints = importer.load("core.tiling.hint")
    for puzzle, placed in asked():
        for name in hints.hint_modules(puzzle):
            importer.load(name)
        book = None
        if puzzle.book:
            file = BytesIO((BOX / puzzle.book).read_bytes())
            book = importer.load("core.tiling.book").Book(puzzle, file)
            book.reachable(placed)
        # Made again, so that its methods are the importer's.
        own = object.__new__(getattr(importer.load(puzzle.__module__), type(puzzle).__name__))
        vars(own).update(vars(puzzle))
        hint = hints.Hint(own, placed, (), book)
        any(hint.step() for _ in range(most_slices))


@pytest.mark.usefixtures("micropython")
def test_the_flashed_code_answers_alike_under_micropython_in_little_memory(flashed, tmp_path):
    lines = tmp_path / "questions"
    lines.write_text("\n".join(question.line() for question in asked()))
    probe = shutil.copy(ROOT / "sim/bench/probe_hints.py", tmp_path)
    report = run_micropython(probe, [flashed.as_posix(), lines.as_posix()], 180)
    assert [row[0] for row in report["hint"]] == [question.answer() for question in asked()]
    assert 0 < max(row[4] for row in report["hint"]) < MOST_DATA


def test_hints_need_no_integer_over_30_bits():
    extremes = [0, 0]

    def check_size(value):
        if isinstance(value, int) and not extremes[0] <= value <= extremes[1]:
            extremes[value > 0] = value
        return value

    class CheckAssignments(CheckEachResult):
        def visit_AugAssign(self, node):
            check = ast.parse(f"check_size({ast.unparse(node.target)})").body[0]
            return [self.generic_visit(node), check]

    importer = BoardImporter(ROOT, {})
    check_results(importer, check_size, CheckAssignments)
    ask_all(importer, 60)
    assert -(1 << 30) <= extremes[0] < 0 < 1 << 29 < extremes[1] < 1 << 30


def test_hints_leave_the_screens_their_share_of_the_stack():
    importer = BoardImporter(ROOT, {})
    deepest = []
    asked()
    with noting_calls(importer, deepest):
        ask_all(importer, 12)
    assert 4 < len(deepest) <= MOST_CALLS, " ".join(deepest)
