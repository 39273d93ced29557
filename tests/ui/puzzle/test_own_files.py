"""A player's puzzle is known by its content, and named in letters that the fonts have."""

import pytest

from sim.board.nvm import Nvm
from tests.console import cycled
from tests.ui.fingers import PAUSE, browse_to, opened_file, with_files
from tests.ui.puzzle.test_progress import FIXTURE
from ui.box.job import Job
from ui.kit.settings import PUZZLE

HOUSE = "pieces: 2I*\n####\n####"
RETYPED = "My house\r\npieces: dominoes ; as before\r\nx,x,x,x\r\nx,x,x,x"
OTHER = "pieces: 2I*\n######\n######"
PAIR = "pieces: 2I\n##"
LAY = "tap A, tap A,"


def reopened(boot, console, text, name="my own.txt"):
    launch = {"program": "puzzle", **Job("box/puzzles", name).place()}
    return cycled(boot, console, prepare=with_files({name: text}), **launch).play("wait 15")


def listed(boot, console, files):
    later = cycled(boot, console, prepare=with_files(files)).choose("Puzzle box")
    return {row[0]: row[3] for row in browse_to(later, "puzzles").app.screen.entries}


@pytest.mark.parametrize(
    ("name", "text", "pieces"),
    [("my own.txt", OTHER, 0), ("my own.txt", RETYPED, 1), ("renamed.txt", HOUSE, 1)],
)
def test_laid_pieces_belong_to_the_content(boot, name, text, pieces):
    console = opened_file(boot, HOUSE).play(LAY + PAUSE)
    later = reopened(boot, console, text, name)
    assert (len(later.game.placed), later.app.screen.job.name) == (pieces, name)


def test_continue_says_that_the_file_changed_and_loses_nothing_until_a_piece_is_laid(boot):
    console = opened_file(boot, HOUSE).play(LAY + PAUSE)
    later = cycled(boot, console, prepare=with_files({"my own.txt": OTHER}))
    assert "have changed" in later.choose("Continue puzzle").app.screen.text
    assert later.play("wait 50, tap A, wait 14").game.placed == []
    assert reopened(boot, later.play(PAUSE), HOUSE).game.placed == console.game.placed


def test_a_puzzle_that_was_saved_by_name_alone_goes_on_and_is_then_known_by_content(boot):
    console = boot()
    console.app.saves.store.put(PUZZLE, b"box/puzzles\nmy own.txt\n\n600\n0\n2\n\0\1")
    assert console.app.saves.write()
    later = reopened(boot, console, HOUSE).play(PAUSE)
    assert (later.game.placed, later.app.session.job.frames >= 600) == ([1], True)
    assert reopened(boot, later, OTHER).game.placed == []


def test_a_best_time_belongs_to_the_content(boot):
    console = opened_file(boot, PAIR).play("wait 300," + LAY + "wait 300")
    files = {"my own.txt": OTHER, "copy.txt": PAIR, "retyped.txt": PAIR + " ; mine"}
    assert listed(boot, console, files) == {"my own.txt": 0, "copy.txt": 5, "retyped.txt": 0}
    later = reopened(boot, console, files["retyped.txt"], "retyped.txt").play(PAUSE)
    assert listed(boot, later, files)["retyped.txt"] == 5


def test_a_time_that_was_kept_by_name_passes_to_the_content_that_is_first_opened(boot):
    console = opened_file(boot, PAIR, nvm=Nvm("SAMD51", FIXTURE.read_bytes()))
    figures = console.play("wait 600," + LAY + "wait 300, tap A, wait 14").app.screen.figures
    assert figures[1] == ("Best", "0:06")
    files = {"my own.txt": OTHER, "moved.txt": PAIR}
    assert listed(boot, console, files) == {"my own.txt": 0, "moved.txt": 6}


@pytest.mark.parametrize(
    ("name", "title", "shown"),
    [
        ("a.txt", "Café", "Cafe"),
        ("a.txt", "Cafe\u0301 ✅ Straße’s Łódź, Việt?", "Cafe Strasse's Lodz, Viet?"),
        ("maison d'été.txt", "Дом 2", "maison d'ete"),
        ("家.txt", "家", "My puzzle"),
    ],
)
def test_a_title_is_shown_in_plain_letters(boot, name, title, shown):
    later = reopened(boot, boot(), f"title: {title}\n{HOUSE}", name)
    assert later.game.puzzle.title == shown


def test_so_are_the_names_of_files_and_games(boot):
    def prepare(machine):
        with_files({"Café.txt": HOUSE})(machine)
        with_files({"été.py": '"""Déjà vu"""'}, "games")(machine)

    console = boot(prepare=prepare).choose("Falling blocks")
    assert console.items[-2:] == ["Ete", "Totals"]
    console.play("tap B, wait 14").choose("Puzzle box")
    assert browse_to(console, "puzzles").items == ["Cafe.txt"]
