"""The packed tree of a board with a small drive, and its loader."""

import os
import shutil
import traceback
import zlib
from types import SimpleNamespace

import pytest

from sim import ROOT
from sim.bench.busy_game import LAUNCH, SEED, busy_game
from sim.bench.tours import BOX_TOUR, TOUR, table_tour
from sim.board.machine import Machine
from sim.board.micropython.launcher import play_drive
from sim.board.models import BOARDS, find_board
from sim.board.nvm import Nvm
from sim.flash.archives import LOADER, pack
from sim.flash.command import flash
from sim.flash.payload import build_payload, footprint
from sim.frontends.script import parse_steps
from tests.board_watch import note_calls_of
from tests.saving import BACKUPS, FIXTURE
from tests.test_board_code import MOST_CALLS

PICOPAD = "pajenicko_picopad"
FREE_KB = 487  # on its freshly made drive
TOURS = {
    "falling": TOUR.replace("wait 400", "wait 1"),  # no demo: its seed is always fresh
    "box": BOX_TOUR,
    "paper": table_tour("paper"),
}


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    drive = tmp_path_factory.mktemp("CIRCUITPY")
    flash(drive, PICOPAD, mpy_cross=None, dry_run=False)
    return drive


def test_only_the_picopad_is_packed():
    payloads = {name: build_payload(None, board.drive_kb) for name, board in BOARDS.items()}
    assert [name for name, files in payloads.items() if files != build_payload()] == [PICOPAD]
    assert LOADER in payloads[PICOPAD]
    assert LOADER not in build_payload()


def test_it_fits_with_room_to_replace_its_largest_file_and_more():
    files = build_payload(None, BOARDS[PICOPAD].drive_kb)
    assert footprint(files) + max(map(len, files.values())) < (FREE_KB - 12) * 1024


def test_windows_does_not_take_a_small_drives_clusters_for_large_ones(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "statvfs", raising=False)
    usage = SimpleNamespace(total=490 * 1024, free=FREE_KB * 1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert "code.py" in flash(tmp_path, PICOPAD, None, dry_run=True)[0]["copied"]


@pytest.mark.parametrize("tour", TOURS)
def test_it_looks_like_the_source_and_calls_no_deeper_than_the_stack_allows(boot, packed, tour):
    deepest = []
    source = boot(PICOPAD, seed=SEED)
    drive = boot(
        PICOPAD, seed=SEED, drive=packed, prepare=lambda machine: note_calls_of(machine, deepest)
    )
    for script in TOURS[tour].split(","):
        assert source.play(script).pixels == drive.play(script).pixels
    ours = set(drive.machine.importer.modules) - {"hal.archive"}
    assert ours <= set(source.machine.importer.modules)  # so it unloads as much
    assert 5 < len(deepest) <= MOST_CALLS


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize("tour", TOURS)
def test_micropython_draws_the_same_from_it(flashed, packed, tour):
    job = (find_board(PICOPAD), {"seed": SEED}, parse_steps(TOURS[tour]))
    assert play_drive(packed, *job)["pixels"] == play_drive(flashed, *job)["pixels"]


@pytest.mark.usefixtures("micropython")
def test_busy_play_allocates_nothing(packed):
    report = play_drive(packed, find_board(PICOPAD), LAUNCH, busy_game(30)[0], lock_heap=True)
    assert report["game"][0][2] >= 30


def test_boot_py_backs_the_save_up(packed):
    machine = Machine(find_board(PICOPAD), {}, packed, Nvm("RP2040", FIXTURE.read_bytes()))
    machine.run_boot_py()
    assert set(machine.nvm.files) & set(BACKUPS)


@pytest.fixture
def importing(tmp_path):
    """Packs these modules of `core`, and returns the board's import function and modules."""

    def start(**modules):
        files = {name: (ROOT / name).read_bytes() for name in (LOADER, "hal/system.py")}
        files |= {f"core/{name}.py": source.encode() for name, source in modules.items()}
        for name, content in pack(
            files | {"hal/__init__.py": b"", "core/__init__.py": b""}
        ).items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content)
        importer = Machine(find_board(PICOPAD), {}, tmp_path).importer
        importer.load("hal")
        return importer.builtins["__import__"], importer.modules

    return start


def test_a_long_chain_of_imports_does_not_nest(importing):
    chain = {f"m{n}": f"from core import m{n + 1}\nlast = m{n + 1}.last" for n in range(600)}
    load, _ = importing(**chain, m600="last = __name__")
    assert load("core.m0").m0.last == "core.m600"


def test_a_failed_import_names_its_line_and_can_be_tried_again(importing):
    load, modules = importing(a="from core.b import n", b="import core\n\nn = core.room", c="")
    with pytest.raises(AttributeError) as caught:
        load("core.a")
    place = traceback.extract_tb(caught.tb)[-1]
    assert (place.filename[-9:], place.lineno) == ("core/b.py", 3)
    assert not {"core.a", "core.b"} & set(modules)
    modules["core"].room = 7
    assert load("core.a").a.n == 7


def test_an_unloaded_module_comes_back_afresh(importing):
    load, modules = importing(a="items = []")
    load("core.a").a.items.append(1)
    modules["hal.system"].unload("core.a")
    assert not hasattr(modules["core"], "a")
    assert load("core.a").a.items == []


def test_a_module_in_no_archive_is_looked_for_as_a_file(importing, tmp_path):
    load, _ = importing(mine_too="", not_mine="")
    with pytest.raises(ImportError, match="core.mine"):
        load("core.mine")
    (tmp_path / "core/mine.py").write_text("n = 7")
    assert load("core.mine").mine.n == 7


def test_a_damaged_archive_is_not_run(importing, tmp_path):
    load, modules = importing(a="n = 7")
    archive = tmp_path / "core/modules.pack"
    archive.write_bytes(archive.read_bytes()[:-1] + b"?")
    with pytest.raises(zlib.error):
        load("core.a")
    assert "core.a" not in modules
