"""A drive with no room for the plain modules, or for the puzzle box as it is."""

import shutil

import pytest

from hal import pack
from sim import ROOT
from sim.bench.tours import BOX_TOUR, puzzle_tour
from sim.cli import main
from sim.files.box import BOX
from sim.flash.pack import BLOCK_BYTES, PACK, without_books, without_drawn_solutions
from sim.flash.payload import build_payload, footprint, sources
from sim.flash.room import capacity
from tests.sim.flash.drives import contents, flash, make_drive, refusal
from tests.ui import fingers


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    drive = make_drive(tmp_path_factory.mktemp("small"), board="pajenicko_picopad")
    flash(drive)
    return drive


def packed_files(drive):
    missing = (name for name in sources() if "/data/" in name and not (drive / name).exists())
    files = without_books({name: sources()[name].read_bytes() for name in missing})
    files = without_drawn_solutions(files)
    return {name.partition("/data/")[2]: content for name, content in files.items()}


def is_page(name, content):
    return name == "options.txt" or (name.endswith(".txt") and content[:1] in b"=+")


def test_pages_are_read_without_the_inflater(small, monkeypatch):
    monkeypatch.delattr(pack, "zlib")
    pages = {name: text for name, text in packed_files(small).items() if is_page(name, text)}
    assert len(pages) > 40
    for name, text in pages.items():
        assert "".join(pack.lines(str(small / PACK), name)) == text.decode()


def test_the_pack_gives_back_every_file_and_any_part_of_one(small):
    files = packed_files(small)
    lists = {path for path in BOX.parent.rglob("*") if path.suffix in (".txt", ".deals", ".stops")}
    assert set(files) == {path.relative_to(BOX.parent).as_posix() for path in lists}
    assert max(map(len, files.values())) > 2 * BLOCK_BYTES
    for name, content in files.items():
        parts = [(7, 1), (BLOCK_BYTES - 3, BLOCK_BYTES + 9)] * (not is_page(name, content))
        for offset, length in [(0, 1 << 20), *parts]:
            found = b"".join(pack.pieces(str(small / PACK), name, offset, length))
            assert found == content[offset : offset + length], name
        if name.endswith(".txt"):
            assert list(pack.lines(str(small / PACK), name)) == content.decode().splitlines(True)


def test_a_file_that_the_pack_lacks_is_named(small):
    with pytest.raises(OSError, match=r"lacks box/ox\.txt"):
        list(pack.lines(str(small / PACK), "box/ox.txt"))


@pytest.mark.parametrize("tour", [BOX_TOUR, puzzle_tour("four-holes")], ids=["box", "a deal"])
def test_it_plays_as_the_tree_does(boot, small, tour):
    assert not (small / "core").exists()
    half = ",".join(tour.split(",")[: tour.count(",") // 2])
    console, plain = boot("picopad", drive=small, seed=1), boot("picopad", seed=1)
    assert console.play(half).pixels == plain.play(half).pixels
    assert console.screen == plain.screen != "Home"


def test_with_no_room_for_its_book_a_puzzle_still_gives_hints(boot, small):
    assert not list(small.rglob("box/*.book"))
    console = fingers.opened(boot, "10x6", "picopad", drive=small)
    fingers.ask_hint(console)
    assert (len(console.game.placed), console.app.session.job.book) == (1, None)


def test_a_drive_with_room_for_the_books_keeps_them(tmp_path, monkeypatch):
    monkeypatch.setattr("sim.flash.command.capacity", lambda drive_kb: 800 * 1024)
    copied = flash(make_drive(tmp_path, board="ugame22"), dry_run=True)["copied"]
    assert {PACK, "lib/ui/data/box/10x6.book"} <= set(copied)


def test_source_that_does_not_fit_whole_loses_its_comments_and_packs_the_box(boot, tmp_path):
    drive = make_drive(tmp_path, board="ugame22")
    flash(drive, source=True)
    assert {PACK, "core/rng.py"} <= contents(drive).keys()
    assert b"class Generator:" in contents(drive)["core/rng.py"]
    assert b'"""' not in contents(drive)["core/rng.py"]
    assert "Figures" in boot("ugame22", drive=drive).choose("Puzzle box").items


def test_the_terminal_refuses_it_in_one_line(small, capsys):
    assert main(["play", "--drive", str(small), "--ui", "terminal"]) == 2
    assert capsys.readouterr().err.count("\n") == 1


def test_it_fits_a_pico_ws_drive_with_room_for_macos_and_some_puzzles(tmp_path):
    drive = make_drive(tmp_path, board="raspberry_pi_pico_w")
    shutil.copy(ROOT / "docs/handhelds/st7789.txt", drive / "handheld.txt")
    assert PACK in flash(drive, dry_run=True)["copied"]
    assert footprint(build_payload(small=True)) + 10 * 1024 <= capacity(508)
    assert "too small for the source" in refusal(drive, source=True)


def test_a_game_that_outgrew_the_drive_would_be_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("sim.flash.command.capacity", lambda drive_kb: 400 * 1024)
    assert "too small for the game" in refusal(make_drive(tmp_path, board="pajenicko_picopad"))


def test_an_error_names_no_line_since_none_is_kept(boot, small):
    console = boot("picopad", drive=small, game="marathon")
    console.game.score = None
    text = console.play("tap UP, wait 30").app.screen.text
    assert isinstance(console.machine.errors.pop(), AttributeError)
    assert text.startswith("ui.falling.flow\nAttributeError")
