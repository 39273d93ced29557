"""These opponents move alike on a board and on a desktop, and keep within a board's limits."""

import json
from functools import cache

import pytest

from core.table.golomb import CARDS, DRAFT, EACH, TEAMS
from core.table.thinker import EASY, HARD, MEDIUM
from sim import ROOT
from sim.board.importer import BoardImporter
from sim.board.micropython.launcher import run_micropython
from tests.board_watch import note_large_integers, noting_calls
from tests.piece_games import answer, new_game, played_at_random, read

MOST_CALLS = 7  # `step` and six below it
# What the code leaves of 16 KB. Tables of 64-bit words are twice the size of a board's.
MOST_DATA_KB = {"golomb": 2 * 7.5, "pi_sum": 2 * 11, "number_contest": 2 * 8}
POSITIONS = (
    *(("golomb", {}, moves) for moves in range(6)),
    *(("golomb", {"hold": DRAFT, "table": TEAMS, "seats": 4}, moves) for moves in (1, 16)),
    ("golomb", {"hold": CARDS, "table": EACH, "seats": 3}, 4),
    *(("pi_sum", {}, moves) for moves in (0, 6)),
    *(("number_contest", {}, moves) for moves in (0, 3)),
)
PROBE = """
import gc, json, sys
sys.path.insert(0, sys.argv[1])

def read(name, offset, length):
    with open(sys.argv[1] + "/lib/ui/data/table/" + name, "rb") as file:
        file.seek(offset)
        return file.read(length)

def live():
    gc.collect()
    return gc.mem_alloc()

def ask(module, recipe, moves, level):
    __import__(module)
    __import__(module + "_opponent")
    game = sys.modules[module].Game(recipe)
    game.replay(moves)
    before = live()
    opponent = sys.modules[module + "_opponent"].Opponent(game, level, 1, read)
    steps = 1
    most = 0
    while not opponent.step():
        steps += 1
        most = max(most, live() - before)
    print(json.dumps(["move", [opponent.move, steps], most]))

for job in sys.stdin:
    ask(*json.loads(job))
"""


@cache
def asked():
    games = [played_at_random(new_game(name, **options), 2, n) for name, options, n in POSITIONS]
    return [(game, level) for game in games for level in (EASY, MEDIUM, HARD)]


def thinkers(importer):
    """Made from the importer's own modules."""
    for game, level in asked():
        module = type(game).__module__
        own = importer.load(module).Game(game.recipe)
        own.replay(game.moves)
        yield importer.load(module + "_opponent").Opponent(own, level, 1, read)


@pytest.mark.usefixtures("micropython")
def test_the_flashed_code_moves_alike_under_micropython_in_little_memory(flashed, tmp_path):
    program = tmp_path / "probe.py"
    program.write_text(PROBE)
    jobs = [[type(game).__module__, game.recipe, game.moves, level] for game, level in asked()]
    feed = "".join(json.dumps(job) + "\n" for job in jobs)
    report = run_micropython(program, [flashed.as_posix()], 180, feed)
    assert [row[0] for row in report["move"]] == [answer(*question) for question in asked()]
    for (module, *_), (_, live) in zip(jobs, report["move"], strict=True):
        assert live < MOST_DATA_KB[module.rpartition(".")[2]] * 1024


def test_only_seeding_needs_integers_over_30_bits():
    offenders = set()
    importer = BoardImporter(ROOT, {})
    note_large_integers(importer, offenders)
    for thinker in thinkers(importer):
        any(thinker.step() for _ in range(70))
    assert offenders == {"Generator.__init__"}


def test_thinking_leaves_the_screens_their_share_of_the_stack():
    importer = BoardImporter(ROOT, {})
    ready = list(thinkers(importer))
    deepest = []
    with noting_calls(importer, deepest):
        for thinker in ready:
            any(thinker.step() for _ in range(70))
    assert 4 < len(deepest) <= MOST_CALLS, " ".join(deepest)
