import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from sim.board import savefile
from sim.board.lookup import find_board
from sim.board.machine import Machine
from sim.board.savefile import FILE_NAME, open_nvm
from sim.errors import BadInput
from tests.saving import DAMAGED, FIXTURE, NEWER, NEWER_IMAGE, READY, save, sections


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def start(folder, name="picosystem"):
    board = find_board(name)
    with open_nvm(board, folder) as nvm:
        machine = Machine(board, {}, nvm=nvm)
        machine.run_boot_py()
        return machine.importer.load("hal.storage").Store(bytearray(4096))


def complaints(capsys):
    return capsys.readouterr().err.splitlines()


def test_one_save_serves_every_board(tmp_path, capsys):
    folder = tmp_path / "new" / "folder"
    assert start(folder).status == READY
    assert not folder.exists()
    assert save(start(folder, "pybadge"), {1: b"a", 2: b"game", 200: b"unknown"})
    assert save(start(folder, "picosystem"), {2: b"", 16: b"b"})
    assert sections(start(folder, "pygamer")) == {1: b"a", 16: b"b", 200: b"unknown"}
    assert complaints(capsys) == []


def test_the_default_is_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(savefile, "user_data_path", lambda name, appauthor: tmp_path / name)
    assert save(start(None), {1: b"a"})
    assert start(tmp_path / "pocketomino").get(1) == b"a"


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").write_text("mine")
    for folder in (tmp_path / "file", tmp_path / "file" / "below"):
        with pytest.raises(BadInput, match="file is a file"):
            start(folder)


def test_damaged_files_are_kept_aside(tmp_path, capsys):
    intact = FIXTURE.read_bytes()
    damaged = [b"rubbish", intact[:8] + b"?" + intact[9:], intact[:20], b"", intact + b"more"]
    for content, status in zip(damaged, [DAMAGED] * 3 + [READY] * 2, strict=True):
        (tmp_path / FILE_NAME).write_bytes(content)
        store = start(tmp_path)
        assert (store.status, save(store, {1: b"a"})) == (status, True)
        [line] = complaints(capsys)
        assert "damaged" in line
        assert sections(start(tmp_path)) == sections(store)
    assert [path.read_bytes() for path in sorted(tmp_path.glob("*.damaged-*"))] == damaged


def test_a_file_lost_during_play_is_written_whole_again(tmp_path):
    store = start(tmp_path)
    save(store, {1: b"a"})
    (tmp_path / FILE_NAME).write_bytes(b"rubbish")
    assert save(store, {2: b"b"})
    assert sections(start(tmp_path)) == {1: b"a", 2: b"b"}
    assert (tmp_path / "pocketomino.damaged-1").read_bytes() == b"rubbish"


def test_a_newer_file_is_never_overwritten_even_if_it_appears_during_play(tmp_path):
    running = start(tmp_path)
    (tmp_path / FILE_NAME).write_bytes(NEWER_IMAGE * 400)
    later = start(tmp_path)
    assert later.status == NEWER
    assert not save(running, {1: b"a"}) and not save(later, {1: b"a"})
    assert (tmp_path / FILE_NAME).read_bytes() == NEWER_IMAGE * 400


def test_two_at_once_keep_each_others_sections(tmp_path):
    save(start(tmp_path), {1: b"old", 2: b"game"})
    first, second = start(tmp_path, "pybadge"), start(tmp_path)
    assert save(first, {1: b"new", 2: b"", 16: b"first"})
    assert save(second, {16: b"second", 17: b"b"}) and save(first, {18: b"c"})
    assert sections(start(tmp_path)) == {1: b"new", 16: b"second", 17: b"b", 18: b"c"}


def test_even_when_they_write_at_the_same_moment(tmp_path):
    stores = [start(tmp_path, "pybadge"), start(tmp_path)]

    def fill(number):
        return all(save(stores[number], {key: b"x"}) for key in range(1 + number, 31, 2))

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(fill, (0, 1))) == [True, True]
    assert sections(start(tmp_path)) == dict.fromkeys(range(1, 31), b"x")


def test_a_merge_that_would_not_fit_is_refused(tmp_path):
    first, second = start(tmp_path), start(tmp_path)
    assert save(first, {1: bytes(3000)}) and not save(second, {2: bytes(3000)})
    assert sections(start(tmp_path)) == {1: bytes(3000)}


def test_a_held_lock_fails_the_save_rather_than_hang(tmp_path, monkeypatch):
    monkeypatch.setattr(savefile, "_LOCK_SECONDS", 0)
    store = start(tmp_path)
    with FileLock(tmp_path / f"{FILE_NAME}.lock"):
        assert not save(store, {1: b"a"})
    assert store.save()


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_file_and_play_goes_on(tmp_path, monkeypatch, capsys, step):
    store = start(tmp_path)
    save(store, {1: b"old", 16: b"kept"})

    def refuse(*arguments):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, step, refuse)
        assert not save(store, {1: b"new"}) and not store.save()
    assert sections(store) == {1: b"new", 16: b"kept"}
    [line] = complaints(capsys)
    assert "Permission denied" in line
    assert sections(start(tmp_path)) == {1: b"old", 16: b"kept"}
    assert store.save()
    assert sections(start(tmp_path)) == {1: b"new", 16: b"kept"}


def test_what_cannot_be_read_is_not_replaced(tmp_path, capsys):
    (tmp_path / FILE_NAME).mkdir()
    assert not save(start(tmp_path), {1: b"a"})
    assert len(complaints(capsys)) == 1
    assert (tmp_path / FILE_NAME).is_dir()
