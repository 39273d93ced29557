import errno
import os
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest

from sim.cli import main
from sim.commands.match import GAMES

SVG = "{http://www.w3.org/2000/svg}"


def pdf_texts(name="out.pdf"):
    document = pypdfium2.PdfDocument(Path(name).read_bytes())
    return [page.get_textpage().get_text_range() for page in document]


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_a_puzzle_has_its_solution_on_the_last_page_only(sheets):
    answer = sheets("Duck")
    assert answer == {
        "files": ["out.pdf"],
        "pages": ["pieces", "backs", "board", "board", "cards", "solutions"],
        "cell_mm": 25,
        "gave_up": False,
    }
    *_, card, solution = pdf_texts()
    assert set("FLNPTUVWXYZ") <= set(solution.split())
    assert not set("FLNPTUVWXYZ") & set(card.split())


@pytest.mark.parametrize("game", GAMES)
def test_each_game_prints_with_its_rules(sheets, game):
    answer = sheets(game)
    texts = pdf_texts()
    assert len(texts) == len(answer["pages"])
    assert sum("Rules" in text for text in texts) == 1


def test_a_seed_repeats_a_contest(sheets):
    seed = sheets("number-contest")["seed"]
    assert f"seed {seed}" in pdf_texts()[-1]
    sheets("number-contest", "--seed", str(seed), to="again.pdf")
    assert folder()["out.pdf"] == folder()["again.pdf"]


def test_people_are_told_which_pages_are_double_sided(sheets, capsys):
    assert main(["print", "30x3", "-o", "out.PDF"]) == 0
    out = capsys.readouterr().out
    assert "9 A4 pages" in out and "1-4     pieces and their backs; print double-sided" in out


def test_a_reduced_scale_is_stated_and_a_chosen_one_is_kept(sheets, puzzle_file):
    huge = puzzle_file("4O*", *["#" * 32] * 16)
    cell = sheets(huge)["cell_mm"]
    assert f"Cells are {cell} mm, reduced from 25." in pdf_texts()[0]
    assert sheets(huge, "--cell", "25")["pages"].count("board") > 6


def test_pieces_that_may_not_flip_say_so_on_their_backs(sheets):
    sheets("tetrominoes-8x7")
    assert pdf_texts()[1].count("this side") == 14
    sheets("tetrominoes-8x5")
    assert "this side" not in pdf_texts()[1]


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ('<b>&amp; ]]> "(a)\\', '<b>&amp; ]]> "(a)\\'),
        ("a\x1b[31m\x00\u202eb", "a\\x1b[31m\\x00\\u202eb"),
        ("Łódź Ωμέγα Привет", "Łódź Ωμέγα Привет"),
        ("日本語", "日本語"),
    ],
)
def test_a_title_stays_text(sheets, puzzle_file, title, shown):
    file = puzzle_file("2I", "##", title=title)
    sheets(file)
    assert shown in pdf_texts()[2]
    svg = ElementTree.parse(sheets(file, to="out.svg")["files"][2])
    assert shown in [text.text for text in svg.iter(f"{SVG}text")]


def test_letters_that_a_pdf_lacks_are_reported(sheets, puzzle_file, capsys):
    file = puzzle_file("2I", "##", title="שלום")
    assert main(["print", file, "-o", "out.pdf"]) == 0
    assert "an SVG keeps them" in capsys.readouterr().out
    assert "שלום" in Path(sheets(file, to="out.svg")["files"][0]).read_text("utf-8")


def test_a_long_title_is_cut_short_before_the_name(sheets, puzzle_file):
    sheets(puzzle_file("2I", "##", title="W" * 50_000))
    text = pypdfium2.PdfDocument(Path("out.pdf").read_bytes())[2].get_textpage()
    end = text.get_text_range().index("…")
    assert 140 < text.get_charbox(end)[2] * 25.4 / 72 < 170


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["duk"], "did you mean duck"),
        (["free"], "has no goal"),
        (["dots:12"], "4 digits"),
        (["missing.txt"], "No such file"),
        (["duck", "golomb"], "by itself"),
        (["duck", "--page", "a3"], "invalid choice"),
        (["duck", "--cell", "2.5"], "millimetres"),
        (["duck", "--cell", "nan"], "millimetres"),
        (["duck", "--timeout", "0"], "above 0"),
        (["duck", "--queue", "IO"], "only for paper"),
        (["dots", "--seed", "1"], "ID:DEAL"),
        (["paper", "--queue", "IQ"], "no piece 'Q'"),
        (["paper", "--queue", ""], "empty"),
        (["10x6", "--cell", "50", "--page", "letter"], "46 fits"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(sheets, arguments, cause):
    assert cause in sheets(*arguments, status=2)
    assert folder() == {}


@pytest.mark.parametrize(
    ("to", "cause"),
    [("out.png", ".pdf or .svg"), ("no/out.pdf", "no folder"), ("x" * 300 + ".pdf", "xx.pdf: ")],
)
def test_a_bad_output_is_named(sheets, to, cause):
    assert cause in sheets("duck", to=to, status=2)
    assert folder() == {}


def test_no_solution_and_giving_up_leave_the_old_sheet(sheets, puzzle_file):
    sheets("stairs")
    before = folder()
    answer = sheets("duck", "dominoes:a1-h8", status=1)
    assert not answer["gave_up"] and "dominoes:a1-h8 has no solution" in answer["reason"]
    answer = sheets(puzzle_file("pentominoes", *["#" * 20] * 3), "--timeout", "1e-9", status=1)
    assert answer["gave_up"] and answer["files"] == []
    assert folder() == before


@pytest.mark.parametrize("to", ["out.pdf", "out.svg"])
def test_only_an_unchanged_sheet_is_replaced(sheets, to):
    Path(to).touch()
    sheets("stairs", to=to)
    first = folder()
    last = Path(sheets("hut", to=to)["files"][-1])
    assert folder() != first
    for content in (last.read_bytes() + b"\n", b"My thesis"):
        last.write_bytes(content)
        before = folder()
        assert f"{last} exists" in sheets("stairs", to=to, status=2)
        assert folder() == before


def test_an_svg_is_a_file_a_page_and_leaves_no_stale_ones(sheets):
    assert len(sheets("duck", to="out.svg")["files"]) == 6
    files = sheets("stairs", to="out.svg")["files"]
    assert files == ["out.svg", *(f"out-page{n}.svg" for n in range(2, 6))]
    assert set(folder()) == set(files)


@pytest.mark.parametrize(("call", "calls"), [("fsync", 3), ("replace", 1), ("replace", 6)])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "Disk full"), KeyboardInterrupt()])
def test_a_failed_write_changes_nothing(sheets, monkeypatch, capsys, call, calls, fault):
    sheets("stairs", to="out.svg")
    before = folder()
    real, seen = getattr(os, call), []

    def failing(*arguments):
        seen.append(arguments)
        if len(seen) == calls:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(os, call, failing)
    status = main(["print", "puppy", "-o", "out.svg"])
    expected = (2, "Disk full") if isinstance(fault, OSError) else (130, "interrupted")
    assert status == expected[0] and expected[1] in capsys.readouterr().err
    assert folder() == before
