"""The power fails at every byte that each kind of write changes, and halfway through each."""

import random

import pytest

from tests.saving import CHIPS, DAMAGED, READY, RESTORED, BareBoard, save, sections

NOISE = random.Random(1).randbytes
UNKNOWN = {200: b"from a later release"}
OLDEST = {1: b"first settings", 16: NOISE(40), **UNKNOWN}
BACKED_UP = OLDEST | {1: b"second settings", 2: NOISE(260)}
PREVIOUS = BACKED_UP | {16: NOISE(40), 17: b"\xff" * 9}
CHANGES = {1: b"third settings", 2: NOISE(1200), 16: b"", 18: bytes(9)}
NEW = {key: data for key, data in (PREVIOUS | CHANGES).items() if data}
AFTERWARDS = {19: b"after the cut"}


def played(chip):
    """Both backups are in use, and NVM is two saves ahead of the later one."""
    board = BareBoard(chip)
    for content in (OLDEST, BACKED_UP):
        assert save(board.switch_on(), content)
    store = board.switch_on()
    assert save(store, {16: b"in no backup, and not the previous save"})
    assert save(store, PREVIOUS)
    return board, store


def cuts(board, write):
    """Yields a board for each state that `write` passes through; nothing runs after a cut."""
    states = []
    board.nvm.watch = lambda: states.append(board.state())
    write()
    other = BareBoard(board.nvm.chip)
    while states:
        other.return_to(states.pop())
        yield other


def outcome(board, **allowed):
    """The name of what it boots with. A further save must then work, and lose nothing."""
    store = board.switch_on()
    found = sections(store)
    assert found in allowed.values()
    status = store.status
    assert save(store, AFTERWARDS)
    store = board.open()
    assert (sections(store), store.status) == (found | AFTERWARDS, READY)
    return next(name for name in allowed if allowed[name] == found), status


def test_an_append_loses_only_itself():
    board, store = played("RP2040")
    seen = {
        outcome(cut, new=NEW, previous=PREVIOUS)
        for cut in cuts(board, lambda: save(store, CHANGES))
    }
    assert seen == {("new", READY), ("previous", READY)}
    assert board.nvm.erases == 0


@pytest.mark.parametrize("chip", (*CHIPS, "ESP32S3"))
def test_an_erase_falls_back_on_the_last_backup(chip):
    board, store = played(chip)
    if chip == "RP2040":
        assert save(store, {3: NOISE(3000)}) and save(store, {3: b""})
        assert board.nvm.erases == 0
    seen = {
        outcome(cut, new=NEW, backup=BACKED_UP) for cut in cuts(board, lambda: save(store, CHANGES))
    }
    assert seen == {("new", READY), ("backup", RESTORED)}


def test_so_does_a_second_cut_in_the_save_after_a_torn_append():
    board, store = played("RP2040")
    end = store.end
    save(store, {2: NOISE(100)})
    board.nvm.cells[end + 50 :] = b"\xff" * (4096 - end - 50)
    store = board.switch_on()  # which backs up what is intact
    seen = {
        outcome(cut, new=NEW, previous=PREVIOUS)
        for cut in cuts(board, lambda: save(store, CHANGES))
    }
    assert seen == {("new", READY), ("previous", RESTORED)}


@pytest.mark.parametrize("chip", CHIPS)
def test_the_first_save_of_all_is_whole_or_absent(chip):
    board = BareBoard(chip)
    store = board.switch_on()
    seen = {outcome(cut, new=OLDEST, none={}) for cut in cuts(board, lambda: save(store, OLDEST))}
    assert seen == {("new", READY), ("none", DAMAGED)}


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("is_blank", [True, False])
def test_a_restore_can_be_repeated(chip, is_blank):
    board, _ = played(chip)
    board.wipe()
    if not is_blank:
        board.nvm.cells[:40] = NOISE(40)
    seen = {outcome(cut, backup=BACKED_UP) for cut in cuts(board, board.switch_on)}
    assert seen == {("backup", READY), ("backup", RESTORED)}


@pytest.mark.parametrize("chip", CHIPS)
def test_a_torn_backup_spares_the_other_and_is_made_good(chip):
    board, _ = played(chip)
    seen = set()
    for cut in cuts(board, board.boot):
        torn = cut.state()
        cut.wipe()
        seen.add(outcome(cut, new=PREVIOUS, earlier=BACKED_UP))
        cut.return_to(torn)
        assert sections(cut.switch_on()) == PREVIOUS
        cut.wipe()
        assert sections(cut.open()) == PREVIOUS
    assert seen == {("new", RESTORED), ("earlier", RESTORED)}


def test_a_torn_first_backup_is_not_restored():
    board = BareBoard("RP2040")
    save(board.switch_on(), OLDEST)
    seen = set()
    for cut in cuts(board, board.boot):
        cut.wipe(0)
        seen.add(outcome(cut, new=OLDEST, none={}))
    assert seen == {("new", RESTORED), ("none", DAMAGED)}


@pytest.mark.parametrize("chip", CHIPS)
def test_damage_to_any_byte_never_gives_less_than_the_last_backup(chip):
    """A real erase need not go in order of address."""
    board, store = played(chip)
    intact = board.state()
    between = BACKED_UP | {16: b"in no backup, and not the previous save"}
    seen = set()
    for at in range(store.end):
        for damaged in {0xFF, intact[0][at] ^ 1 << at % 8} - {intact[0][at]}:
            board.return_to(intact)
            board.nvm.cells[at] = damaged
            seen.add(outcome(board, between=between, backup=BACKED_UP)[0])
    assert seen == ({"between", "backup"} if chip == "RP2040" else {"backup"})


def test_an_esp32_is_left_blank_which_is_no_damage():
    board = BareBoard("ESP32S3")
    store = board.switch_on()
    seen = {outcome(cut, new=OLDEST, none={}) for cut in cuts(board, lambda: save(store, OLDEST))}
    assert seen == {("new", READY), ("none", READY)}
