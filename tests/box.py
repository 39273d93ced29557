"""The shipped cards and their puzzles, read as a board reads them."""

from datetime import date, timedelta
from functools import cache
from unittest.mock import patch

from core.tiling import deal
from core.tiling.cards import Card
from sim.files.box import BOX, TOP_FOLDER

CODES = [f"{code:04}" for code in range(10_000)]


@cache
def _content(name):
    return (BOX / name).read_bytes()


def read(name, offset, length):
    return _content(name)[offset : offset + length]


def folder(id):
    return [Card(line) for line in _content(id + ".txt").decode().splitlines(keepends=True)]


def _walk(path):
    for card in folder(path.rpartition("/")[2]):
        yield path, card
        if card.is_folder:
            yield from _walk(f"{path}/{card.id}")


TREE = list(_walk(TOP_FOLDER))
CARDS = {card.id: card for _, card in TREE}
PUZZLES = [card for _, card in TREE if not card.is_folder]
DEALT = [card.id for card in PUZZLES if card.is_dealt and card.dealer != "dates"]
DATES = [f"{date(2024, 1, 1) + timedelta(n):%m%d}" for n in range(366)]


def below(id):
    """The puzzles in a folder, at any depth."""
    return [card for path, card in TREE if id in path.split("/") and not card.is_folder]


def puzzle_named(id, dealt=""):
    return deal.make_puzzle(CARDS[id], dealt, read)


@cache
def every_deal(id):
    """The puzzle of each code. They share their kinds, which take most of the time to make."""
    with patch.object(deal, "kinds_of", cache(deal.kinds_of)):
        return [puzzle_named(id, code) for code in (CODES if id in DEALT else DATES)]


def terms(puzzle):
    """All that a player or a saved move depends on. Which solution is stored is free to change."""
    kinds = [[kind.name, kind.supply] for kind in puzzle.kinds]
    flat = [puzzle.rows, list(puzzle.dots), puzzle.gaps, kinds, puzzle.flips, list(puzzle.banned)]
    return (
        flat + [puzzle.depth, [list(kind.forms) for kind in puzzle.kinds]]
        if puzzle.is_solid
        else flat
    )
