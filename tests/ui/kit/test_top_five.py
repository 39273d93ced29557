"""Records as 0.1.0 stored them, and as they are packed now."""

from itertools import product

import pytest

from tests.saving import BareBoard, sections
from ui.kit import settings
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing

SPRINT = find_entry("sprint")


@pytest.fixture
def TopFive(boot):
    console = boot().choose("Marathon", "Top five")
    return console.machine.importer.modules["ui.kit.top_five"].TopFive


def wide(table, value, initials):
    return bytes([table]) + value.to_bytes(4) + initials


def test_rows_of_0_1_0_are_moved_whole_at_the_first_new_record(TopFive):
    board = BareBoard("SAMD51")
    store = board.switch_on()
    rows = [wide(40, 5000, b"ANN"), wide(40, 6000, b"BO-"), wide(100, 0x3FFFFFFF, b"ANN")]
    store.put(settings.WIDE_RECORDS + SPRINT.number, b"".join(rows))
    assert (
        TopFive(store, SPRINT, {"lines": "40", "racing": "1"}).enter(900, b"NEW", [200, 450]) == 0
    )
    assert store.save()
    store = board.switch_on()
    assert list(sections(store)) == [settings.RECORDS + SPRINT.number]
    assert TopFive(store, SPRINT, {"lines": "40"}).rows == [(5000, b"ANN"), (6000, b"BO-")]
    assert TopFive(store, SPRINT, {"lines": "100", "racing": "0"}).rows == [(0x3FFFFFFF, b"ANN")]
    race = TopFive(store, SPRINT, {"lines": "40", "racing": "1"})
    assert (race.rows, race.splits) == ([(900, b"NEW")], [200, 450])


def test_every_table_of_every_game_full_of_strangers_takes_under_two_fifths_of_the_store(TopFive):
    store = BareBoard("SAMD51").switch_on()
    tables = 0
    for entry in (find_entry(game) for game, *_ in listing("falling")):
        words = entry.get("table").split()
        choices = [dict(entry.options())[word].values for word in words]
        for values in product(*choices) if entry.ranks_by not in ("doing", "nothing") else ():
            tables += 1
            records = TopFive(store, entry, dict(zip(words, map(str, values), strict=True)))
            splits = [900 * n for n in range(1, 11)] * ("GAP" in entry.get("live"))
            for n in range(5):
                records.enter(20_000 + n * (-1 if entry.is_race else 1), b"AB%d" % n, splits)
    assert tables == 38
    assert sum(map(len, sections(store).values())) < 4096 * 0.4
