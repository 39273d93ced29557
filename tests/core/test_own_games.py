"""What docs/own-games.md promises. Players' files rely on it, so these names never change."""

import ast
import inspect
import json
import re
from graphlib import TopologicalSorter
from operator import attrgetter

import pytest

from core import buttons
from core.falling.game import Game, Referee, new_game
from core.falling.rules import Rules
from core.rng import Generator
from core.table.grid import Grid
from sim import ROOT
from sim.board.micropython.launcher import run_micropython
from tests.board_limits import lacking
from tests.core.own_games import EXAMPLES

KEYWORDS = {
    **{"start_level": 1, "goal_lines": 0, "time_limit": 0, "previews": 5, "lock_delay": 30},
    **{"has_drop": True, "referee": None},
}
IN_REFEREE = ["__init__(game, seed)", "begin_frame(buttons)", "locked()", "add_row(hole)", "game"]
IN_GAME = [
    *("frames", "pieces", "score.points", "score.lines", "score.level", "last_lock.lines"),
    *("well.width", "over", "end(won)"),
]
GRID_ARGUMENTS = ["recipe", "side", "pieces", "flips"]
IN_GRID = [
    *("reset()", "allows(move)", "apply(move)", "scores()", "cells(move)"),
    *("seat", "moves", "movers"),
]


def spelled(owner, name):
    """As the page writes it: with its arguments, if it can be called."""
    name = name.partition("(")[0]
    value = attrgetter(name)(owner)
    return f"{name}({', '.join(inspect.signature(value).parameters)})" if callable(value) else name


def test_the_stable_names_exist():
    assert {name: getattr(Rules(), name) for name in KEYWORDS} == KEYWORDS
    game = new_game(Rules(**KEYWORDS | {"referee": Referee}), {"seed": "1"})
    grid = Grid({}, 4, "2I*", False)
    assert isinstance(game.referee.game, Game)
    for owner, names in ((game.referee, IN_REFEREE), (game, IN_GAME), (grid, IN_GRID)):
        assert [spelled(owner, name) for name in names] == names
    assert list(inspect.signature(Grid).parameters) == GRID_ARGUMENTS
    assert spelled(Generator(1), "below") == "below(limit)"
    assert {"LEFT", "RIGHT", "UP", "DOWN", "A", "B", "SELECT"} <= set(vars(buttons))


def test_the_page_lists_exactly_those():
    page = (ROOT / "docs" / "own-games.md").read_text("utf-8")
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", page))
    listed = re.findall("`(.*?)`", first_cells)
    assert listed == [*KEYWORDS, *IN_REFEREE, *IN_GAME, *GRID_ARGUMENTS, *IN_GRID]


@pytest.mark.parametrize("name", ["rising", "corners"])
def test_an_example_is_a_page_that_a_board_can_run(name):
    source = (EXAMPLES / f"{name}.py").read_text("ascii")
    blurb, _, help_text = ast.get_docstring(ast.parse(source)).partition("\n")
    assert 0 < len(blurb) <= 28
    assert help_text.strip()
    assert source.count("\n") <= 60
    assert lacking(source) == []


PROBE = """
import json, sys
sys.path[:0] = sys.argv[1:]
import corners, rising
from core.buttons import LEFT, RIGHT, UP
from core.falling.game import new_game
from core.falling.snapshot import restore, snapshot
from core.table.any_opponent import Opponent

def resumed(data):
    game = new_game(rising.rules({}), {"seed": "5"})
    if data:
        restore(game, data)
    return game

game = resumed(b"")
for frame in range(900):
    if not game.over:
        game = resumed(snapshot(game))
        game.step((LEFT, RIGHT, 0)[game.pieces % 3] if frame % 40 < 38 else UP)
print(json.dumps(["rising", game.referee.risen, list(snapshot(game))]))

game = corners.Game({"seed": "5"})
while not game.ending:
    opponent = Opponent(game, 2 + game.seat, 5, None)
    while not opponent.step():
        pass
    game.play(opponent.move)
print(json.dumps(["corners", game.moves]))
"""


@pytest.mark.usefixtures("micropython")
def test_the_examples_play_alike_under_micropython(flashed, tmp_path, monkeypatch, capsys):
    program = tmp_path / "probe.py"
    program.write_text(PROBE)
    report = run_micropython(program, [flashed.as_posix(), EXAMPLES.as_posix()], heap_kb=400)
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.setattr("sys.argv", ["probe"])
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    exec(PROBE, {})
    rising, corners = map(json.loads, capsys.readouterr().out.splitlines())
    assert rising[1] > 0
    assert (report["rising"], report["corners"]) == ([rising[1:]], [corners[1:]])


def test_core_has_no_import_circle_even_for_types():
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path
        for path in (ROOT / "core").rglob("*.py")
    }
    needs = {name: set() for name in paths}
    for name, path in paths.items():
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                named = {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
                needs[name] |= named & set(paths)
    order = list(TopologicalSorter(needs).static_order())  # raises at a circle
    assert order.index("core.falling.rules") < order.index("core.falling.game")
