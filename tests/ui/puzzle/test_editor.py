"""Drawing a puzzle, its verdict, and its way to a file and back."""

import json
from itertools import islice
from random import Random

import pytest

from core.tiling.verdict import SOLVABLE, UNDECIDED, UNSOLVABLE
from sim.bench.editor import STYLES, judged, random_puzzles
from sim.board.lookup import find_board
from sim.board.savefile import open_nvm
from sim.cli import main
from sim.solver.search import find
from tests.console import cycled
from tests.ui.fingers import PAUSE, ask_hint, browse_to, go_on, lay
from tests.ui.text_watch import watch_text

ROW, BACK = "tap RIGHT," * 4, "tap LEFT," * 4
RECTANGLE = f"down A, wait 2, {ROW} tap DOWN, {BACK} tap DOWN, {ROW} up A, wait 60"
FILE = "title: My puzzle 1\npieces: 2I* 4T*2 5P\nflips: no\n.###\n####\n##..\n"


def editor(boot, **options):
    return boot(**options).choose("Puzzle box", "Make your own", "A new one")


def run(capsys, *arguments):
    status = main([*map(str, arguments), "--json"])
    output, errors = capsys.readouterr()
    return json.loads(output) if status == 0 else errors


@pytest.mark.parametrize("style", STYLES)
def test_a_verdict_is_never_wrong(style):
    told = []
    for puzzle in islice(random_puzzles(Random(2), STYLES[style]), 20):
        verdict = judged(puzzle, 100)[0]
        if verdict != UNDECIDED:
            told.append(verdict)
            assert verdict == (UNSOLVABLE if find(puzzle) is None else SOLVABLE)
    assert len(told) > 14 and {SOLVABLE, UNSOLVABLE} == set(told)


def test_it_judges_each_change(boot):
    console = editor(boot)
    seen = watch_text(console)
    for script, verdict in (
        (RECTANGLE, "It can be solved!"),
        ("tap A, wait 30", "No pieces add up"),
        ("tap DOWN, tap A, wait 30", "No solution"),
    ):
        seen.clear()
        assert console.play(script) and verdict in seen
    assert "Play it" not in console.play("tap B").items


def test_a_long_search_says_that_it_is_not_sure_and_the_buttons_still_answer(boot):
    console = editor(boot)
    seen = watch_text(console)
    judge = console.machine.importer.modules["ui.editor.sheet"]
    judge.verdicts = lambda *_: iter([UNDECIDED] * 400)
    console.play("tap A, wait 170")
    assert "Not sure yet..." not in seen
    assert console.play("wait 40") and "Not sure yet..." in seen
    assert console.play("down LEFT, wait 1").app.screen.x == 4


def test_it_is_kept_played_and_loses_its_time_when_it_changes(boot):
    console = editor(boot).play(RECTANGLE + "," + PAUSE)
    later = browse_to(cycled(boot, console).choose("Puzzle box"), "made", "made-1").choose("Play")
    assert later.game.puzzle.rows == [31] * 3
    go_on(lay(later, *find(later.game.puzzle))).choose("Puzzle box")
    assert later.app.screen.entries[1][1:3] == (1, 1)
    later.choose("My puzzle 1", "Edit").play(PAUSE).choose("Play it")
    assert ask_hint(later) == "This piece leads to a solution"
    later.play("wait 50," + PAUSE).choose("Quit", "My puzzle 1", "Edit")
    later.play("tap UP, tap A, tap B, wait 30").choose("Keep and leave")
    assert later.app.screen.entries[1][1:3] == (0, 1)
    assert cycled(boot, later).items[0] == "Marathon"


def test_throwing_it_away_asks_first(boot):
    console = editor(boot).play(RECTANGLE + ", tap B, wait 30").choose("Throw it away", "Keep it")
    assert console.screen == "Sheet"
    console.play("tap B, wait 30").choose("Throw it away", "Throw it away")
    assert console.items == ["A new one"]


def test_a_file_goes_in_and_comes_out_the_same_and_overwrites_nothing(capsys, tmp_path):
    (tmp_path / "in.txt").write_text(FILE)
    save = ("--save-dir", tmp_path / "save")
    assert run(capsys, "import", tmp_path / "in.txt", *save) == {"titles": ["My puzzle 1"]}
    out = tmp_path / "my-puzzle-1.txt"
    assert run(capsys, "export", tmp_path, *save) == run(capsys, "export", tmp_path, *save)
    assert out.read_text().replace("2I*4", "2I*") == FILE
    out.write_text("mine")
    assert run(capsys, "export", tmp_path, *save)["files"] == [str(tmp_path / "my-puzzle-1-2.txt")]
    assert out.read_text() == "mine"


def test_they_are_fetched_from_a_boards_backup(boot, capsys, tmp_path):
    console = cycled(boot, editor(boot).play(RECTANGLE + "," + PAUSE))
    assert "no backup" in run(capsys, "export", tmp_path, "--backup", tmp_path)
    (tmp_path / "pocketomino-saves").mkdir()
    for name, content in console.machine.nvm.files.items():
        (tmp_path / name).write_bytes(content)
    [file] = run(capsys, "export", tmp_path / "out", "--backup", tmp_path)["files"]
    assert run(capsys, "solve", file, "--count")["distinct"] == 7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#" * 15, "12 wide and 10 high"),
        ("pieces: soma\nbox: 3x3x3", "no solids"),
        ("pieces: hexominoes\n######", "has no piece"),
        ("pieces: 4J\nflips: no\n####", "has no piece"),
    ],
)
def test_what_the_editor_cannot_hold_is_refused_with_all_the_rest(
    boot, capsys, tmp_path, text, cause
):
    (tmp_path / "good").write_text(FILE)
    (tmp_path / "bad").write_text(text)
    assert cause in run(
        capsys, "import", tmp_path / "good", tmp_path / "bad", "--save-dir", tmp_path
    )
    with open_nvm(find_board("pybadge"), tmp_path) as nvm:
        assert boot(nvm=nvm).choose("Puzzle box", "Make your own").items == ["A new one"]


def test_a_thirteenth_is_refused(capsys, tmp_path):
    (tmp_path / "in").write_text(FILE)
    assert "keeps 12" in run(capsys, "import", *[tmp_path / "in"] * 13, "--save-dir", tmp_path)
