"""Short runs of the button-masher, and planted faults that it must find."""

import json
import shutil

import pytest

from sim.bench.masher import benchmark
from sim.bench.masher.benchmark import mash
from sim.bench.masher.coverage import CUT_IN_SAVE, EVENTS, FAMILIES, GAMES, SCREENS, goals
from sim.bench.masher.growth import Growth
from sim.bench.masher.on_cpython import CPythonRig
from sim.bench.masher.on_micropython import MicroPythonRig
from sim.bench.masher.run import Mash
from sim.bench.own_files import write_files
from sim.board.micropython.launcher import PROGRAM_HEAP_KB
from sim.board.models import BOARDS
from sim.cli import main
from sim.flash.payload import build_payload

FIRST = next(iter(BOARDS.values()))
# For code.py, where it runs the app.
PLANT = """hoard = []
    def planted_show(screen, show=app.show, blank=app.screen):
        is_game = app.ticket.get("program", "shell") != "shell"
        %s
        show(screen)
    app.show = planted_show
    app.run()"""
FAULTS = {
    "exception": "if is_game: 1 // 0",
    "failed save": "app.saves.store.status = 4",
    "dead end": "if is_game: screen = blank",
    "hang": "while is_game: pass",
    "growth": "hoard.append(bytearray(1500))",
    "growth in a game": "hoard.append(bytearray(1500 * is_game))",
}


def complaints(run):
    return [line for fault in run.faults for line in fault.lines()]


@pytest.fixture(params=["cpython", "micropython"])
def planted(request, flashed, tmp_path):
    """Makes a masher for a drive with that fault."""
    if request.param == "micropython":
        request.getfixturevalue("micropython")

    def plant(fault, **options):
        drive = tmp_path / "drive"
        if request.param == "cpython":
            write_files(drive, build_payload(None))
        else:
            shutil.copytree(flashed, drive, dirs_exist_ok=True)
        planted_code = (PLANT % FAULTS[fault]).replace("\n", "\n    ")
        code = drive / "code.py"
        code.write_text(code.read_text().replace("app.run()", planted_code))
        if request.param == "cpython":
            return Mash(FIRST, CPythonRig(FIRST, drive, **options), 1)
        return Mash(FIRST, MicroPythonRig(FIRST, drive, 1024, **options), 1)

    return plant


def test_no_fault_under_cpython(board):
    run = mash(BOARDS[board], list(BOARDS).index(board), 9000 // len(BOARDS), None)
    assert complaints(run) == []
    assert run.coverage.reached


def test_nor_under_micropython_on_the_small_heap(micropython):
    run = mash(FIRST, 1, 44_000, PROGRAM_HEAP_KB)
    assert complaints(run) == []
    assert run.comparisons and run.ways_home > 10 and run.power_cycles > 5
    assert run.programs > run.power_cycles + 10
    assert (EVENTS, CUT_IN_SAVE) in run.coverage.reached
    for kind, share in ((SCREENS, 0.6), (GAMES, 0.3), (FAMILIES, 0)):
        of_kind = {goal for goal in goals() if goal[0] == kind}
        assert len(of_kind & run.coverage.reached) > len(of_kind) * share


def test_an_exception_is_found_despite_the_apology_and_can_be_repeated(planted):
    [fault] = planted("exception").run(5000).faults
    assert fault.kind == "exception" and "ZeroDivisionError" in fault.details
    command = f"python -m sim.bench.masher {FIRST.id} 1 {fault.frame + 1}"
    assert command in fault.lines()[-1]
    assert planted("exception").run(fault.frame + 1).faults == [fault]


def test_so_is_a_save_that_fails_in_silence(planted):
    [fault] = planted("failed save").run(5000).faults
    assert fault.kind == "exception" and "a save failed" in fault.details


def test_a_dead_end_is_found(planted):
    [fault] = planted("dead end").run(15_000).faults
    assert fault.kind == "dead end" and "No way home from ui." in fault.details


def test_so_is_a_frame_that_never_ends(planted):
    [fault] = planted("hang", patience=1.5).run(5000).faults
    assert fault.kind == "dead end" and "never ends" in fault.details


@pytest.mark.parametrize("leak", ["growth", "growth in a game"])
def test_a_leak_is_found(planted, leak):
    [fault] = planted(leak).run(30_000).faults
    assert fault.kind == "growth"


def test_growth_is_neither_a_stray_reading_nor_another_module():
    growth = Growth()
    readings = [growth.after({"a"}, live) for live in (100, 900, 100, 100, 900, 900)]
    assert readings == [None] * 5 + [0]
    assert growth.after({"a", "b"}, 5000) is None
    assert growth.after({"a"}, 700) == 600


def test_the_goals_are_read_from_the_product():
    wanted = [(SCREENS, "ui.kit.options.Remap"), (SCREENS, "ui.paper.lessons.Lessons")]
    wanted += [(GAMES, "rising"), (GAMES, "corners")]
    assert goals() >= {*wanted, (GAMES, "pentix"), (GAMES, "golomb"), (FAMILIES, "ladders")}


def test_the_benchmark_names_what_it_did_not_reach(micropython, monkeypatch, capsys):
    monkeypatch.setattr(benchmark, "FRAMES", 100)
    monkeypatch.setattr(benchmark, "BOARDS", {FIRST.id: FIRST})
    main(["bench", "masher", "--json"])
    result = json.loads(capsys.readouterr().out)["masher"]
    met = {figure["what"]: figure["met"] for figure in result["figures"]}
    for interpreter in ("CPython", "MicroPython"):
        assert met[f"{interpreter}: Frames"] and met[f"{interpreter}: Faults: exception"]
        assert not met[f"{interpreter}: {GAMES}"]
        assert any(note.startswith(f"{interpreter}: not reached") for note in result["notes"])
