"""A deal is the same on a board as on a desktop, and keeps within a board's limits."""

import json

import pytest

from sim import ROOT
from sim.board.importer import BoardImporter
from sim.board.micropython.launcher import run_micropython
from tests.board_watch import check_results, noting_calls
from tests.box import CARDS, CODES, DEALT, PUZZLES, read

CHOSEN = {
    "dominoes": ["a1-h1", "h8-b3", "a1-h8", "a9-b1"],
    "trominoes-16": ["p16", "a1", "q1"],
    "four-holes": ["a2-b3-g6-d8", "a2-b1-d4-h8", "a3-c1-f1-h3", "a2-a4-c2-d1", "a1"],
}
JOBS = [
    *((card.id, "") for card in PUZZLES),
    *((id, code) for id in DEALT for code in CODES[::101]),
    *((id, holes) for id, names in CHOSEN.items() for holes in names),
]
# Half of the 14 that a board has; the screens need the rest.
MOST_CALLS = 7

DESCRIBE = """
def describe(deal, card, dealt, read):
    try:
        puzzle = deal.make_puzzle(card, dealt, read)
    except ValueError as error:
        return [isinstance(error, deal.Unsolvable), error.args[0]]
    forms = [[kind.supply] + [list(form) for form in kind.forms] for kind in puzzle.kinds]
    moves = [list(puzzle.solution), list(puzzle.banned)]
    return [card.slots, puzzle.rows, list(puzzle.dots), puzzle.gaps, puzzle.book, forms, moves]
"""
PROBE = """
import json, sys
sys.path.insert(0, sys.argv[1])
from core.tiling import deal
from core.tiling.cards import Card

def read(name, offset, length):
    with open(sys.argv[1] + "/lib/ui/data/box/" + name, "rb") as file:
        file.seek(offset)
        return file.read(length)

for job in sys.stdin:
    line, dealt = json.loads(job)
    print(json.dumps(["deal"] + describe(deal, Card(line), dealt, read)))
"""


def line_of(id):
    return ";".join(CARDS[id].field(number) for number in range(15))


def deal_all(importer, jobs):
    names = {}
    exec(DESCRIBE, names)
    deal, cards = (importer.load("core.tiling." + name) for name in ("deal", "cards"))
    return [names["describe"](deal, cards.Card(line_of(id)), dealt, read) for id, dealt in jobs]


@pytest.mark.usefixtures("micropython")
def test_the_flashed_code_deals_the_same_under_micropython(flashed, tmp_path):
    program = tmp_path / "probe.py"
    program.write_text(DESCRIBE + PROBE)
    feed = "".join(json.dumps([line_of(id), dealt]) + "\n" for id, dealt in JOBS)
    report = run_micropython(program, [flashed.as_posix()], 180, feed)
    assert report["deal"] == deal_all(BoardImporter(ROOT, {}), JOBS)


def test_dealing_needs_no_integer_over_30_bits():
    largest = [0]

    def check_size(value):
        if isinstance(value, int) and abs(value) > largest[0]:
            largest[0] = abs(value)
        return value

    importer = BoardImporter(ROOT, {})
    check_results(importer, check_size)
    deal_all(importer, JOBS)
    assert 1 << 29 < largest[0] < 1 << 30


@pytest.mark.parametrize("id", [*DEALT, "10x9", "free"])
def test_dealing_leaves_the_screens_their_share_of_the_stack(id):
    importer = BoardImporter(ROOT, {})
    deepest = []
    deals = ["4711", *CHOSEN.get(id, [])] if id in DEALT else [""]
    with noting_calls(importer, deepest):
        deal_all(importer, [(id, dealt) for dealt in deals])
    assert 3 < len(deepest) <= MOST_CALLS, " ".join(deepest)
