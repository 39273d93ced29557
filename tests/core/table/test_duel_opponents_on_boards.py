"""The duels' opponents move alike on a board, and keep within its limits."""

import shutil
from functools import cache

import pytest

from sim import ROOT
from sim.bench.opponents import turns
from sim.board.importer import BoardImporter
from sim.board.micropython.launcher import HEAP_RATIO, run_micropython
from sim.commands.match import read_book
from tests.board_watch import note_large_integers, noting_calls

MOST_CALLS = 6  # below `step`
each_game = pytest.mark.parametrize("name", ["domineering", "tromino-duel"])


@cache
def sample(name):
    """With the book, and on the widest board."""
    found = list(turns({"game": name, "size": "6"}, 0 if name == "domineering" else 2))
    for level in ("easy", "medium", "hard"):
        found += list(turns({"game": name, "size": "10"}, 2, level))[::4]
    return found


def opponents(importer, name):
    module = "core.table." + name.replace("-", "_")
    for turn in sample(name):
        game = importer.load(module).Game(turn.recipe)
        game.replay(turn.moves)
        seed = int(turn.recipe["seed"])
        yield importer.load(module + "_opponent").Opponent(game, turn.level, seed, read_book)


@each_game
@pytest.mark.usefixtures("micropython")
def test_flashed_code_moves_alike_under_micropython_with_little_garbage(name, flashed, tmp_path):
    lines = tmp_path / "turns"
    lines.write_text("\n".join(turn.line() for turn in sample(name)))
    probe = shutil.copy(ROOT / "sim/bench/probe_opponents.py", tmp_path)
    report = run_micropython(probe, [flashed.as_posix(), lines.as_posix()], 180)
    assert [row[:2] for row in report["turn"]] == [[turn.steps, turn.move] for turn in sample(name)]
    assert 0 < max(row[5] for row in report["turn"]) < 20 * 1024 * HEAP_RATIO


@each_game
def test_only_seeding_needs_integers_over_30_bits(name):
    offenders = set()
    importer = BoardImporter(ROOT, {})
    note_large_integers(importer, offenders)
    for opponent in opponents(importer, name):
        any(opponent.step() for _ in range(40))
    assert offenders == {"Generator.__init__"}


@each_game
def test_the_screens_keep_their_share_of_the_stack(name):
    importer = BoardImporter(ROOT, {})
    deepest = []
    for opponent in opponents(importer, name):
        with noting_calls(importer, deepest):
            any(opponent.step() for _ in range(40))
    assert deepest[0] == "step"
    assert 3 < len(deepest[1:]) <= MOST_CALLS, " ".join(deepest)
