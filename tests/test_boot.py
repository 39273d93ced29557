"""boot.py, and the backups that it makes."""

import shutil

import pytest

from sim import ROOT
from sim.board.lookup import find_board
from sim.board.machine import Machine
from sim.board.micropython.launcher import play_drive
from sim.board.nvm import Nvm
from tests.saving import (
    BACKUPS,
    CHIPS,
    DAMAGED,
    FIXTURE,
    NEWER,
    NEWER_IMAGE,
    READY,
    RESTORED,
    BareBoard,
    save,
    sections,
)

IMAGE_START = 4100


@pytest.fixture(params=CHIPS)
def bare(request):
    return BareBoard(request.param)


def files_changed_by_boot(bare):
    before = bare.state()
    bare.boot()
    return [place for place in (0, 1) if bare.state()[place + 1] != before[place + 1]]


def booted(drive, nvm):
    machine = Machine(find_board("picosystem"), {}, drive, nvm)
    machine.run_boot_py()
    assert machine.filesystem.readonly and not machine.errors
    return machine


def test_its_copies_of_the_formats_numbers_are_right(bare):
    names = {"__name__": "__main__", "__builtins__": bare.importer.builtins}
    exec(bare.importer.compile(ROOT / "boot.py"), names)
    copies = {name[1:]: value for name, value in names.items() if name.isupper()}
    originals = vars(bare.importer.load("hal.save_log"))
    assert copies and copies.items() <= originals.items()


def test_the_files_take_turns_and_only_on_change(bare):
    turns = [files_changed_by_boot(bare)]
    for value in (b"a", b"b", b"b", b"a"):
        save(bare.open(), {1: value})
        turns.append(files_changed_by_boot(bare))
    assert turns == [[], [0], [1], [], [0]]
    assert [len(content) for content in bare.nvm.files.values()] == [12288, 12288]


@pytest.mark.parametrize("byte", [0xFF, 0])
def test_the_last_backup_is_restored_though_an_earlier_one_was_the_same(bare, byte):
    for game in (b"", b"suspended", b""):
        save(bare.switch_on(), {1: b"settings", 2: game, 200: b"unknown"})
    bare.boot()
    bare.wipe(byte)
    for status in (RESTORED, READY):
        store = bare.switch_on()
        assert (store.status, sections(store)) == (status, {1: b"settings", 200: b"unknown"})
        assert not store.dirty


def compacted_since_its_backup(settings):
    board = BareBoard("RP2040")
    store = board.switch_on()
    save(store, {1: b"a"})
    save(store, {2: bytes(4063)})
    save(board.switch_on(), {1: settings, 2: b""})
    assert board.nvm.erases == 1
    return board


def test_a_save_that_is_again_as_its_backup_began_is_backed_up():
    assert files_changed_by_boot(compacted_since_its_backup(b"a")) == [1]


def test_a_longer_but_older_backup_does_not_replace_a_save_with_a_torn_end():
    board = compacted_since_its_backup(b"b")
    board.nvm.cells[board.open().end] = 1
    assert sections(board.open()) == sections(board.switch_on()) == {1: b"b"}


def test_a_backup_is_played_with_even_if_it_cannot_be_written_back(bare):
    save(bare.switch_on(), {1: b"a"})
    bare.boot()
    bare.wipe()
    bare.nvm.change = lambda memory, start, content: None
    store = bare.open()
    assert (store.status, store.get(1), store.save()) == (RESTORED, b"a", False)


def test_version_1_is_restored(bare):
    bare.nvm.files[BACKUPS[1]][:] = FIXTURE.with_name("backup-v1.sav").read_bytes()
    store = bare.switch_on()
    assert store.status == RESTORED
    assert sections(store) == sections(BareBoard("RP2040", FIXTURE.read_bytes()).open())


@pytest.mark.parametrize("place", [0, 1])
def test_a_newer_backup_is_never_overwritten_or_passed_over(bare, place):
    for value in (b"a", b"b", b"c"):
        save(bare.switch_on(), {1: value})
    bare.nvm.files[BACKUPS[place]][IMAGE_START : IMAGE_START + len(NEWER_IMAGE)] = NEWER_IMAGE
    assert files_changed_by_boot(bare) == []
    assert (bare.open().status, bare.open().get(1)) == (READY, b"c")
    bare.wipe()
    before = bare.state()
    store = bare.switch_on()
    assert (store.status, save(store, {1: b"d"}), bare.state()) == (NEWER, False, before)


@pytest.mark.parametrize("content", [b"", b"x" * 5000, b"\xff" * 12288])
def test_spoilt_files_are_not_restored_and_are_put_right(bare, content):
    for name in BACKUPS:
        bare.nvm.files[name][:] = content
    bare.wipe(0)
    store = bare.switch_on()
    assert store.status == DAMAGED
    save(store, {1: b"a"})
    bare.boot()
    bare.boot()
    assert files_changed_by_boot(bare) == []
    bare.wipe()
    assert bare.open().get(1) == b"a"


@pytest.mark.parametrize("error", [OSError(5), MemoryError()])
def test_the_drive_is_handed_back_when_writing_fails(bare, error):
    save(bare.switch_on(), {1: b"a"})
    was_readonly = []

    def fail():
        was_readonly.append(bare.drive.readonly)
        raise error

    bare.nvm.watch = fail
    bare.boot()
    assert (was_readonly, bare.drive.readonly) == ([False], True)


@pytest.mark.parametrize("harm", ["missing", "half"])
def test_and_whatever_is_wrong_with_the_tree(precompiled_drive, tmp_path, capsys, harm):
    drive = shutil.copytree(precompiled_drive, tmp_path / "drive")
    assert booted(drive, Nvm("RP2040", FIXTURE.read_bytes())).nvm.files
    needed = [path.relative_to(drive) for path in drive.glob("hal/s[at]*.mpy")]
    assert len(needed) > 2
    for name in (*needed, *BACKUPS):
        content = (drive / name).read_bytes()
        if harm == "missing":
            (drive / name).unlink()
        else:
            (drive / name).write_bytes(content[: len(content) // 2])
        booted(drive, Nvm("RP2040", FIXTURE.read_bytes()))
        (drive / name).write_bytes(content)
    assert capsys.readouterr() == ("", "")  # a board would write it to boot_out.txt


def test_with_no_change_it_loads_only_the_format_and_leaves_the_drive_alone(
    precompiled_drive,
):
    nvm = Nvm("RP2040", FIXTURE.read_bytes())
    loaded = [booted(precompiled_drive, nvm)._boot_importer.modules for _ in range(2)]
    assert "hal.save_backup" in loaded[0]
    assert set(loaded[1]) <= {"hal", "hal.save_log"}


def test_micropython_reads_and_writes_the_same_bytes(
    micropython, flashed, precompiled_drive, tmp_path, board
):
    code = (
        "import time\n"
        "from hal.storage import Store\n"
        "class app: screen = game = None\n"
        "store = Store(bytearray(4096))\n"
        "for n in range(9):\n"
        "    store.put(2, store.get(102) + bytes([n, store.status]))\n"
        "    assert store.save()\n"
        "time.sleep(0)\n"
    )
    drives = [shutil.copytree(d, tmp_path / d.name) for d in (precompiled_drive, flashed)]
    for drive in drives:
        shutil.copy(FIXTURE.with_name("backup-v1.sav"), drive / BACKUPS[0])
        (drive / "code.py").write_text(code)
    machine = Machine(find_board(board), {}, drives[0])
    machine.run(lambda ms: None)
    nvm = Nvm(machine.nvm.chip)
    play_drive(drives[1], machine.board, {}, [], nvm=nvm)
    assert nvm.cells == machine.nvm.cells
    assert BareBoard(nvm.chip, nvm.cells).open().get(2)[510:] == bytes([254, 255, 8, RESTORED])
