from dataclasses import replace

import pytest

from core.tiling.deal_table import deal_from_table, read_record
from sim.files.box import BOX
from sim.generate.box import deal_tables, files
from sim.generate.box.entries import Entry, Folder, rectangle
from sim.generate.box.figures import read_figures
from sim.generate.box.findings import Findings
from tests.box import CARDS, PUZZLES, every_deal
from tests.tilings import assert_solves

STRIP = Entry("strip", "Strip", "{solutions}", rectangle(3, 2), "2I*3")


def test_the_shipped_files_are_what_the_command_writes_and_no_others():
    generated = files.box_files()
    assert [path.name for path, content in generated.items() if path.read_bytes() != content] == []
    helps = {card.help.removeprefix("box/") + ".txt" for card in CARDS.values()}
    books = {card.book for card in PUZZLES if card.book}
    assert {path.name for path in set(BOX.iterdir()) - set(generated)} == helps | books | {
        "help-made.txt"
    }


@pytest.mark.parametrize("id", ["dots", "four-holes"])
def test_a_lost_table_comes_back_with_the_same_deals(id, monkeypatch):
    card, first = CARDS[id], every_deal(id)[0]
    entry = Entry(id, "", "", rectangle(first.width, first.height), card.field(9))
    entry = replace(entry, dealer=card.dealer, holes=card.holes)
    monkeypatch.setattr(deal_tables, "RECORDS", 3)
    tables = [deal_tables.deal_table(entry, b""), (BOX / card.dealer).read_bytes()]
    for number in range(3 * 8):
        new, old = entry.puzzle(), entry.puzzle()
        for puzzle, table in zip((new, old), tables, strict=True):
            record = read_record("", number, lambda _, at, n, table=table: table[at : at + n])
            deal_from_table(puzzle, record, number)
        assert (new.rows, new.dots, new.gaps) == (old.rows, old.dots, old.gaps)
        assert_solves(new, new.solution)


def test_a_new_puzzle_takes_the_next_slot_and_a_retired_one_keeps_its_own():
    findings = Findings("retired 7 0 1\n")
    distinct, moves = findings.of(STRIP)
    assert (distinct, findings.slot("retired"), findings.slot("strip")) == (2, 0, 1)
    assert_solves(STRIP.puzzle(), moves)
    assert findings.text().startswith("retired 7 0 1\nstrip 2 ")


def test_a_finding_is_kept_until_it_no_longer_solves_the_puzzle():
    findings = Findings("strip 99 400 401 402\n")
    assert findings.of(STRIP).distinct == 99
    assert findings.of(replace(STRIP, board=rectangle(6, 1))).distinct == 1


def test_an_unsolvable_puzzle_is_refused_though_its_area_fits():
    with pytest.raises(ValueError, match="trap has no solution"):
        Findings("").of(Entry("trap", "", "", rectangle(4, 4), "4I 4O 4Z 4T"))


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ([STRIP, Folder("more", "", "", [STRIP])], "2 cards have the id strip"),
        ([replace(STRIP, title="a;b")], "cannot hold a semicolon"),
    ],
)
def test_a_card_that_would_spoil_the_box_is_refused(entries, message, monkeypatch):
    monkeypatch.setattr(files, "box", lambda _: Folder("box", "", "", entries))
    with pytest.raises(ValueError, match=message):
        files.box_files()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("> plants fern Fern\nIIIII", "expected '> GROUP id Title'"),
        ("> things rod Rod\nIIIII\n..", "rod: rows must be equally long"),
        ("> things rod Rod\nAAAAA", "rod: rows must be"),
        ("> things rod Rod\nLLLLL", "rod: the cells marked L are no L"),
    ],
)
def test_a_bad_drawing_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        read_figures(text)["things"][0].drawn_moves()
