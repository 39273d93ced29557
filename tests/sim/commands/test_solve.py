import io
import json
import os
import re
import signal
import subprocess
import sys
from collections import Counter
from itertools import islice
from string import ascii_lowercase, ascii_uppercase, digits

import pytest

from core.tiling.moves import x_of, y_of
from sim import ROOT
from sim.bench.solver_cases import cases
from sim.bench.solver_rivals import RIVALS, exact_cover
from sim.cli import main
from sim.commands import solve_terminal
from sim.files.puzzle_picture import Lettering, letter_rows
from sim.solver.search import solutions
from tests.tilings import puzzle_of

HOUSE = "title: Small house\npieces: 5P 5U 4T*2 2I* ###|.#.|.#.\n\n..##..\n######\n######\n"
COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8", name="puzzle.txt"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return str(tmp_path / name)

    return write


@pytest.fixture
def solve(capsys):
    def run(*arguments, status=0):
        assert main(["solve", *arguments, "--json"]) == status
        out, err = capsys.readouterr()
        assert err == ""
        return json.loads(out)

    return run


def test_an_id_is_solved_with_one_letter_a_piece(solve):
    answer = solve("8X8")
    assert answer["solved"]
    assert Counter("".join(answer["rows"])) == dict.fromkeys("FILNPTUVWXYZ", 5) | {".": 4}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_solved(solve, file, encoding):
    answer = solve(file(HOUSE, encoding))
    assert answer["title"] == "Small house"
    assert [re.sub(r"\w", "#", row) for row in answer["rows"]] == HOUSE.split()[-3:]


def test_a_deal_is_solved_and_counted(solve):
    assert solve("dominoes:a1-h1")["rows"][0][::7] == ".."
    counted = solve("dominoes:a1-h1", "--count")
    assert (counted["tilings"], counted["distinct"]) == (2436304, 1222168)


def test_a_size_names_a_box_of_the_twelve_pentominoes(solve):
    assert list(map(len, solve("6x10")["rows"])) == [6] * 10
    assert solve("5X5", "--count")["tilings"] == 856
    assert "area is 60, but there are 70" in solve("10x7", status=1)["reason"]


def test_a_solid_has_its_layers_bottom_first(solve, file, capsys):
    step = file("pieces: 3L 4O 2I\n###\n###\n---\n###\n...")
    answer = solve(step)
    assert [[re.sub(r"\w", "#", row) for row in rows] for rows in answer["layers"]] == [
        ["###", "###"],
        ["###", "..."],
    ]
    assert main(["solve", step]) == 0
    assert capsys.readouterr().out.split() == answer["rows"]
    assert answer["rows"] == [*answer["layers"][0], "---", *answer["layers"][1]]
    listed = solve("2x3x10", "--list", "100")["solutions"]
    assert (len({str(layers) for layers in listed}), len(listed[0]), len(listed[0][0])) == (
        96,
        10,
        3,
    )


def test_distinct_lists_one_of_each_set_of_like_tilings(solve):
    for name, distinct in (("20x3", 2), ("soma", 240)):
        answer = solve(name, "--list", "1000", "--distinct")
        assert (len(answer["solutions"]), answer["complete"]) == (distinct, True)


def test_laid_pieces_are_drawn_and_hold_still(solve, file):
    finish = file("pieces: P U V\naa###\na####\naa###")
    assert [row[:2].count("U") for row in solve(finish)["rows"]] == [2, 1, 2]
    counted = solve(finish, "--count")
    assert (counted["tilings"], counted["distinct"]) == (2, 1)


def test_a_solution_read_back_is_finished(solve, file):
    rows = solve("ladder-a-4")["rows"]
    assert solve(file("\n".join(rows)))["rows"] == rows


def test_jobs_share_a_count(solve):
    counted = solve("tetrominoes-8x5", "--count", "--jobs", "2")
    assert (counted["tilings"], counted["distinct"]) == (3106, 783)


def test_jobs_keep_to_dots_and_gaps(solve):
    assert solve("dots:0001", "--count", "--jobs", "2") == solve("dots:0001", "--count")


@pytest.mark.parametrize(
    ("most", "listed", "complete"), [(7, 7, False), (8, 8, True), (9, 8, True)]
)
def test_tilings_are_listed(solve, most, listed, complete):
    answer = solve("20x3", "--list", str(most))
    assert len({tuple(rows) for rows in answer["solutions"]}) == listed
    assert answer["complete"] == complete


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pieces: 4L 4J\nflips: no\n####\n####", "Flips are off; with flips: yes it can be solved"),
        ("pieces: 4S*\nflips: no\n####\n####", "Flips are off."),
        ("pieces: 4I 4O 4Z 4T\n" + "####\n" * 4, "chessboard"),
        ("pieces: 4I 4O 4L 4S\n" + "####\n" * 4, ""),
        ("pieces: 4T\n####\n####", "area is 4, but there are 8"),
        ("pieces: 5X 5P\n#####\n#####", "5X fits nowhere"),
        ("pieces: 2I*\n### ###", "cut-off region"),
    ],
)
def test_no_solution_has_its_reason(solve, file, text, words):
    answer = solve(file(text), status=1)
    assert (answer["solved"], answer["gave_up"]) == (False, False)
    assert words in answer["reason"]
    assert solve(file(text), "--list", "3", status=1)["solutions"] == []
    counted = solve(file(text), "--count")
    assert (counted["tilings"], counted["reason"]) == (0, answer["reason"])


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_count_that_times_out_gives_no_total(solve, jobs):
    answer = solve("10x9", "--count", "--timeout", "0.05", "--jobs", jobs, status=1)
    assert answer["gave_up"]
    assert not {"tilings", "distinct"} & set(answer)


def test_giving_up_is_not_called_impossible(file, capsys):
    assert main(["solve", file("pieces: 5Y*\n" + ("#" * 25 + "\n") * 25), "--timeout", "0.01"]) == 1
    assert capsys.readouterr().out == "Gave up: no answer within 0.01 s.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("duk", "did you mean duck"),
        ("33x2", "the limit is 32"),
        ("3x0x5", "a box is like"),
        ("10x6 --distinct", "--list"),
        ("rectangles", "folder"),
        ("10x6:0001", "no deals"),
        ("dominoes:z9", "a1 to h8"),
        ("missing.txt", "No such file"),
        ("10x6 --jobs 0", "--jobs"),
        ("10x6 --timeout nan", "--timeout"),
        ("10x6 --timeout 0", "--timeout"),
        ("10x6 --list 0", "--list"),
        ("10x6 --list 2 --count", "not both"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert main(["solve", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_bad_file_is_named_with_its_line(file, capsys):
    assert main(["solve", file("##\n" + "#" * 33)]) == 2
    assert "puzzle.txt:2: the board is 33 wide; the limit is 32" in capsys.readouterr().err


def test_a_users_text_cannot_steer_the_terminal(file, capsys):
    assert main(["solve", file("title: \x1b[2J[red]\x9b\npieces: 2I\n##")]) == 0
    assert main(["solve", file("#\x1b")]) == 2
    assert main(["solve", "\x1b[2J.txt"]) == 2
    shown = "".join(capsys.readouterr())
    assert shown.count("\\x1b") == 3
    assert shown.replace("\n", "").isprintable()


def test_a_title_survives_an_ascii_terminal(file, monkeypatch):
    out = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(out, "ascii"))
    assert main(["solve", file("title: Caf\u00e9\npieces: 2I\n##")]) == 0
    assert out.getvalue().split() == [rb"Caf\xe9", b"II"]


def test_a_terminal_gets_a_colour_for_each_piece(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["solve", "10x6"]) == 0
    out = capsys.readouterr().out
    assert len(set(re.findall(r"(48;2;[0-9;]+)m([A-Z])", out))) == 12
    assert len(set(re.findall(r"48;2;[0-9;]+", out))) == 12
    assert [len(line) for line in COLOUR.sub("", out).splitlines()[1:]] == [20] * 6


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_count_shows_progress_and_ends_cleanly_on_ctrl_c():
    ours, theirs = os.openpty()
    arguments = "-m sim solve 10x9 --count --jobs 2 --json --timeout 60"
    command = [sys.executable, *arguments.split()]
    options = {"cwd": ROOT, "env": os.environ | {"TERM": "xterm"}, "start_new_session": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs, **options) as process:
        os.close(theirs)
        shown = b""
        while b"Counting" not in shown:
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        while b"interrupted" not in shown:
            shown += os.read(ours, 4096)
        assert (process.stdout.read(), process.wait()) == (b"", 130)
    os.close(ours)
    assert b"Traceback" not in shown
    assert b"\x1b[?25h" in shown  # the cursor is back


def test_letters_tell_touching_pieces_apart_and_show_what_is_uncovered():
    puzzle = puzzle_of("###.|####", "3L 2I*")
    assert letter_rows(puzzle, [puzzle.move(0, 0, 0, 0)]) == ["L##.", "LL##"]
    puzzle = puzzle_of((32, 32), "1O*")
    rows = letter_rows(puzzle, [puzzle.move(0, 0, x, y) for x in range(32) for y in range(32)])
    assert len(set(rows[0] + rows[1][:30])) == 62
    for line in rows + list(zip(*rows, strict=True)):
        assert all(line[n] != line[n + 1] for n in range(31))


def plainly_lettered(puzzle, moves):
    grid, uses = {}, Counter()
    for move in sorted(set(moves) - set(), key=lambda move: (y_of(move), x_of(move))):
        cells = puzzle.cells(move)
        steps = (-1, 0, 1)
        near = {grid.get((x + dx, y + dy)) for x, y in cells for dx in steps for dy in steps}
        letters = [each for each in ascii_uppercase + ascii_lowercase + digits if each not in near]
        letter = min(letters, key=uses.__getitem__)
        uses[letter] += 1
        grid |= dict.fromkeys(cells, letter)
    return ["".join(grid[x, y] for x in range(puzzle.width)) for y in range(puzzle.height)]


@pytest.mark.parametrize(
    ("board", "pieces"), [((32, 6), "2I*"), ((31, 4), "1O*70 3L*18"), ((4, 4), "2I* 3L*")]
)
def test_a_tilings_letters_do_not_depend_on_those_drawn_before(board, pieces):
    puzzle = puzzle_of(board, pieces)
    lettering = Lettering(puzzle)
    for number, moves in enumerate(islice(solutions(puzzle), 600)):
        picture = lettering.picture(moves)
        if not number % 23:
            assert picture.splitlines() == plainly_lettered(puzzle, moves)


def test_a_list_is_the_same_as_text_in_colour_and_as_json(solve, capsys, monkeypatch):
    monkeypatch.setattr(solve_terminal, "_BATCH_CELLS", 150)
    pictures = ["\n".join(rows) for rows in solve("20x3", "--list", "9")["solutions"]]
    expected = "20x3\n" + "\n\n".join([*pictures, "8 tilings listed; there are no more\n"])
    assert main(["solve", "20x3", "--list", "9"]) == 0
    assert capsys.readouterr().out == expected
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["solve", "20x3", "--list", "9"]) == 0
    assert COLOUR.sub("", capsys.readouterr().out).replace(" ", "") == expected.replace(" ", "")


def test_a_list_shows_how_many_it_has_so_far(file, capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(solve_terminal, "_REFRESH_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["solve", file("pieces: 2I*\n####\n####"), "--list", "1000", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["solutions"]) == 5
    so_far = [int(number) for number in re.findall(r"(\d+) of 1,000", COLOUR.sub("", err))]
    assert so_far == sorted(so_far)
    assert so_far[0] == 0 < so_far[-1] <= 5


def test_the_benchmark_gives_its_rivals_the_same_symmetry_breaking():
    puzzle, (tilings, _) = cases()["pentominoes 8x8 centre hole"]
    cover = exact_cover(puzzle)
    assert min(Counter(option[0] for option in cover.options).values()) == 4  # of the X's 24
    assert RIVALS["miniexact"](cover) == tilings
