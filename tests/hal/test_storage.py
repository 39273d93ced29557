import sys
from binascii import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim.board.lookup import find_board
from sim.board.machine import Machine
from sim.board.nvm import Nvm
from tests.saving import (
    CHIPS,
    DAMAGED,
    FIXTURE,
    NEWER,
    NEWER_IMAGE,
    READY,
    RESTORED,
    UNAVAILABLE,
    BareBoard,
    save,
    sections,
)

ROOM = 4096 - 6 - 7 - 3  # for one section: less the header, the seal and its own head


@pytest.fixture(params=CHIPS)
def bare(request):
    return BareBoard(request.param)


def test_version_1_opens(bare):
    bare.nvm.cells[:4096] = FIXTURE.read_bytes()
    store = bare.switch_on()
    assert store.status == READY
    assert sections(store) == {101: b"replaced", 102: bytes(range(256)) * 2, 254: b"unknown"}


def test_the_bytes_are_as_documented():
    board = BareBoard("RP2040")
    store = board.switch_on()
    assert save(store, {7: b"ab", 1: b"c"}) and save(store, {7: b""})
    expected = b"PKTO\x01\xfe"
    for change in (b"\x01\x01\x00c\x07\x02\x00ab", b"\x07\x00\x00"):
        expected += change + b"\x00\x04\x00"
        expected += crc32(expected).to_bytes(4, "little")
    assert board.nvm.cells == expected.ljust(4096, b"\xff")


def test_a_section_of_another_size_is_replaced_without_being_read(bare, monkeypatch):
    store = bare.switch_on()
    assert save(store, {1: bytes(500), 2: bytes(500)})
    read = []
    monkeypatch.setattr(
        Nvm, "__getitem__", lambda nvm, index: read.append(index) or nvm.cells[index]
    )
    store.put(1, b"")
    store.put(2, bytes(499))
    assert store.dirty == {1: b"", 2: bytes(499)}
    assert {type(index) for index in read} == {int}


SIZES = st.sampled_from([0, 1, 120, 255, 256, 1200, 2000])
CHANGE = st.dictionaries(
    st.sampled_from([1, 2, 16, 17, 254]), st.tuples(SIZES, st.integers(0, 255))
)


@settings(max_examples=60)
@given(st.sampled_from(CHIPS), st.lists(st.tuples(CHANGE, st.booleans()), max_size=20))
def test_it_acts_as_a_dictionary_that_is_saved_whenever_it_fits(chip, steps):
    board = BareBoard(chip)
    store = board.switch_on()
    saved, staged = {}, {}
    for change, restarts in steps:
        for key, (size, byte) in change.items():
            staged[key] = bytes([byte]) * size
            store.put(key, staged[key])
        staged = {key: data for key, data in staged.items() if data}
        board.scratch[:] = bytes(4096)  # as the display would
        assert bool(store.dirty) == (staged != saved)
        fits = sum(len(data) + 3 for data in staged.values()) <= ROOM + 3
        assert store.save() == fits
        board.scratch[:] = bytes(4096)
        assert sections(store) == staged
        if fits:
            saved = staged.copy()
        if restarts:
            store, staged = board.switch_on(), saved.copy()
            assert (sections(store), store.status) == (saved, READY)


def test_nothing_is_written_without_a_change(bare):
    store = bare.switch_on()
    assert save(store, {1: b""}) and bare.nvm.writes == 0
    assert save(store, {1: b"a"})
    store.put(1, b"b")
    assert save(store, {1: b"a"}) and save(bare.switch_on(), {1: b"a"})
    assert bare.nvm.writes == 1


def test_a_staged_buffer_may_be_reused(bare):
    store, buffer = bare.switch_on(), bytearray(b"a")
    store.put(1, buffer)
    buffer[0] = 0
    assert store.get(1) == b"a"


@pytest.mark.parametrize("key", [0, 255, -1])
def test_other_keys_are_refused(bare, key):
    with pytest.raises(ValueError, match="1-254"):
        bare.switch_on().put(key, b"a")


def test_the_rp2040_erases_only_when_full():
    board = BareBoard("RP2040")
    store = board.switch_on()
    assert save(store, {1: bytes(ROOM - 11)}) and save(store, {2: b"a"})
    assert (store.end, board.nvm.erases) == (4096, 0)
    assert save(board.switch_on(), {2: b"b"})
    assert board.nvm.erases == 1


def test_the_samd51_erases_once_a_save_and_keeps_its_upper_half():
    board = BareBoard("SAMD51", b"\xff" * 4096 + b"another program's")
    assert save(board.switch_on(), {1: b"a", 2: bytes(1200)})
    assert (board.nvm.erases, board.nvm[4096:4113]) == (1, b"another program's")


@pytest.mark.parametrize("size", [ROOM + 1, 70_000])
def test_too_much_is_refused_and_the_save_stays(bare, size):
    store = bare.switch_on()
    assert save(store, {1: b"a" * ROOM})
    assert not save(store, {1: bytes(size)})
    assert store.get(1) == bytes(size)
    assert bare.switch_on().get(1) == b"a" * ROOM


def test_a_write_that_reads_back_differently_loses_nothing_while_the_power_lasts(bare):
    store = bare.switch_on()
    assert save(store, {1: b"old", 2: b"game", 200: b"unknown"})
    expected = {1: b"new", 200: b"unknown"}
    bare.nvm.change = lambda memory, start, content: None  # worn out
    assert not save(store, {1: b"new", 2: b""})
    assert not store.save()  # on the RP2040, this second try is the one that erases
    bare.wipe(0x55)
    assert sections(store) == expected
    del bare.nvm.change
    assert store.save()
    assert sections(bare.open()) == expected


def test_a_lack_of_memory_in_saving_is_not_hidden_and_loses_nothing(bare):
    store = bare.switch_on()
    assert save(store, {2: b"old"})

    def fail(*arguments):
        raise MemoryError

    bare.importer.builtins["memoryview"] = fail
    with pytest.raises(MemoryError):
        save(store, {1: b"a"})
    bare.importer.builtins["memoryview"] = memoryview
    assert store.save()
    assert sections(bare.open()) == {1: b"a", 2: b"old"}


@pytest.mark.parametrize("nvm", [None, bytearray(256)])
def test_without_nvm_play_goes_on(bare, nvm):
    bare.importer.firmware["microcontroller"].nvm = nvm
    store = bare.switch_on()
    assert (store.status, save(store, {1: b"a"}), store.get(1)) == (UNAVAILABLE, False, b"a")


@pytest.mark.parametrize(("byte", "status"), [(0xFF, READY), (0, DAMAGED), (0x50, DAMAGED)])
def test_without_a_save_it_starts_afresh(bare, byte, status):
    bare.wipe(byte)
    store = bare.switch_on()
    assert (store.status, sections(store), bare.nvm.writes) == (status, {}, 0)
    assert save(store, {1: b"a"})
    assert bare.switch_on().status == READY


def test_a_newer_save_is_neither_overwritten_nor_restored_over(bare):
    save(bare.switch_on(), {1: b"old"})
    bare.boot()
    bare.nvm.cells[: len(NEWER_IMAGE)] = NEWER_IMAGE
    before = bare.state()
    store = bare.switch_on()
    assert (store.status, sections(store)) == (NEWER, {})
    assert (save(store, {1: b"a"}), store.get(1)) == (False, b"a")
    assert bare.state() == before


def test_the_flashed_store_is_shallow_and_loads_its_recovery_only_on_need(precompiled_drive, board):
    nvm = Nvm(find_board(board).chip)
    stack, depths, recovers = [], [], []

    def switch_on():
        machine = Machine(find_board(board), {}, precompiled_drive, nvm)
        machine.run_boot_py()
        storage = machine.importer.load("hal.storage")

        def on_call(frame, event, _):
            if frame.f_builtins is machine.importer.builtins and event in ("call", "return"):
                stack.append(frame) if event == "call" else stack.pop()
                depths.append(len(stack))

        sys.setprofile(on_call)
        try:
            store = storage.Store(bytearray(4096))
            assert save(store, {1: store.get(1) + b"a"}) and save(store, {2: store.get(1)})
        finally:
            sys.setprofile(None)
        assert all(name.startswith("hal") for name in machine.importer.modules)
        recovers.append("hal.save_recovery" in machine.importer.modules)
        return store.status, store.get(2)

    assert [switch_on(), switch_on()] == [(READY, b"a"), (READY, b"aa")]
    nvm.cells[0] = 0
    assert switch_on() == (RESTORED, b"aa")
    assert recovers[1:] == [False, True]
    assert 3 < max(depths) <= 6  # the store's own method, and five below it
