"""A flashed drive with one file missing, empty or cut short. `bench files` boots every one."""

import shutil

import pytest

from sim import ROOT
from sim.bench.damage import HARMS, first_words, harm
from sim.board.lookup import find_board
from sim.board.machine import Machine
from sim.cli import main
from sim.flash.inventory import INVENTORY
from tests.sim.flash.drives import contents, flash, make_drive, put

GO_ON = "wait 50, tap A, wait 14"
CHECKER = "lib/linked/hal/drive_check.py"


@pytest.fixture
def copy(precompiled_drive, tmp_path):
    return shutil.copytree(precompiled_drive, tmp_path / "CIRCUITPY")


def damage_finder(drive):
    return Machine(find_board("pybadge"), {}, drive).drive_check().damage


def test_every_file_is_watched(tmp_path):
    drive = make_drive(tmp_path, board="pajenicko_picopad")
    flash(drive)
    damage = damage_finder(drive)
    for name, content in contents(drive).items():
        if name != "boot_out.txt":
            harm(drive / name, "cut short")
            assert damage()[0] == f"{name} is cut short"
            (drive / name).write_bytes(content)
    assert damage() == ("", False)


@pytest.mark.parametrize("how", HARMS)
def test_each_sort_of_file_is_named_on_the_screen_and_repaired(copy, how):
    whole = contents(copy)
    names = (
        *("code.py", "boot.py", CHECKER, INVENTORY, ".pocketomino.json", "pocketomino-saves/a.sav"),
        *("lib/linked/hal/system.mpy", "lib/linked/ui/shell/news.mpy", "core/rng.mpy"),
        "lib/linked/hal/boards/pybadge.mpy",
        *("lib/ui/data/small.font", "lib/ui/data/catalogue.txt", "lib/ui/data/box/10x6.book"),
    )
    for name in names:
        harm(copy / name, how)
        words = first_words(copy)
        assert "Flash again" in words and name.rpartition("/")[2] in words, (name, words)
        put(copy, {name: whole[name]})
    for name in names:
        harm(copy / name, how)
    assert flash(copy, "picosystem")["backed_up"] == []
    assert contents(copy) == whole


def test_the_check_knows_when_it_is_cut_short_itself(copy):
    source = (copy / CHECKER).read_bytes()
    for end in (*range(0, len(source), 211), *range(len(source) - 14, len(source) - 1)):
        put(copy, {CHECKER: source[:end]})
        assert "Flash again" in first_words(copy), end


def test_the_console_is_painted_and_waits(boot, copy):
    harm(copy / "lib/linked/ui/kit/app.mpy", "cut short")
    console = boot(drive=copy, game="marathon").play("wait 900")
    assert (console.app, console.pixels.count(b"\xff\xff") > 500) == (None, True)


def test_play_goes_on_without_a_file_and_a_failure_says_to_flash_again(boot, copy):
    harm(copy / "lib/linked/ui/falling/main.mpy", "missing")
    console = boot(drive=copy).play(GO_ON).choose("Marathon", "Play")
    assert isinstance(console.machine.errors.pop(), ImportError)
    assert console.app.screen.heading == "Flash again"
    assert "falling/main.mpy is missing" in console.app.screen.text
    assert console.play(GO_ON).choose("Puzzle box").screen == "Browser"


def test_an_edit_or_a_program_of_the_owners_is_no_damage(copy, boot):
    help_text = (copy / "lib/ui/data/marathon.txt").read_bytes()
    put(copy, {"lib/ui/data/marathon.txt": help_text[20:], "lib/ui/data/mine.txt": b"more"})
    put(copy, {"core/._rng.py": b"macOS", "lib/ui/NOTES": b"mine"})
    console = boot(drive=copy)
    assert (console.screen, console.machine.importer.path[0]) == ("Home", "lib/linked")
    put(copy, {"code.py": b"import time\ntime.sleep(1)"})
    assert boot(drive=copy).machine.console.rows() == [""]
    ours = (ROOT / "code.py").read_bytes()
    put(copy, {"code.py": ours.replace(b"  raise", b"  pass  # my own ending")})
    assert boot(drive=copy).screen == "Home"


def test_with_no_screen_the_command_says_it(copy, capsys):
    harm(copy / "lib/linked/ui/kit/app.mpy", "empty")
    assert main(["play", "--drive", str(copy), "--ui", "terminal"]) == 2
    assert "app.mpy is cut short; flash again" in capsys.readouterr().err


@pytest.mark.parametrize("is_cut", [False, True])
def test_boot_py_loads_no_module_that_could_hang_it_before_the_drive_shows(boot, copy, is_cut):
    console = boot(drive=copy, game="marathon").play("tap UP, wait 9, tap START, wait 40")
    if is_cut:
        harm(copy / "hal/save_backup.mpy", "cut short")
    machine = Machine(find_board("pybadge"), {}, copy, console.machine.nvm)
    loaded, load = [], machine._boot_importer.load
    machine._boot_importer.load = lambda name: loaded.append(name) or load(name)
    machine.run_boot_py()
    assert ("hal.save_backup" in loaded, bool(machine.nvm.files)) == (not is_cut, not is_cut)
