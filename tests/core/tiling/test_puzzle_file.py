import contextlib
import io
import random

import pytest

from core.tiling.kinds import ANY
from core.tiling.puzzle_file import read_puzzle
from core.tiling.reasons import obstacle
from core.typed_text import Mistake

HOUSE = """title: Small house
pieces: 5P 5U 4T*2 2I* ###|.#.|.#.
flips: yes

..##..
######
######
"""


def read(text):
    return read_puzzle(text, 30, 20)


def supplies(puzzle):
    return " ".join(
        kind.name + {1: "", ANY: "*"}.get(kind.supply, f"*{kind.supply}") for kind in puzzle.kinds
    )


@pytest.mark.parametrize(
    "text",
    [
        HOUSE,
        "\ufeff" + HOUSE.replace("\n", "\r\n") + "\x1a",
        HOUSE.replace("\n", "\r"),
        HOUSE.replace("#", "x").replace(".", "·").replace("pieces", "PIECES ").replace("P ", "p,"),
        HOUSE.replace("#", "■").replace(".", "□").replace("yes", "YES"),
        "\n\n" + HOUSE.replace("..##..", "  ##").replace("\n", " \n\t  ") + "\n\n",
        "; mine\n" + HOUSE.replace("*2", " * 2").replace("5U", "u;").replace(" ", "\u00a0"),
    ],
)
@pytest.mark.parametrize("source", [str, lambda text: io.StringIO(text, newline="\n")])
def test_a_file_is_read_as_people_type_it(text, source):
    puzzle = read(source(text))
    assert (puzzle.title, puzzle.rows, puzzle.width) == ("Small house", [12, 63, 63], 6)
    assert (supplies(puzzle), puzzle.flips) == ("5P 5U 4T*2 2I* 5T", True)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("   #\n  ###\n    #", [2, 7, 4]),
        (".##\n.##", [6, 6]),
        ("##\n##\n\n##", [3, 3, 0, 3]),
        ("#" * 30 + "\n#" * 19, [2**30 - 1] + [1] * 19),
        (" " * 99 + "## #", [11]),
        ("# # # #\n# # # #", [15, 15]),
        ("# . #\n  # #", [5, 6]),
        ("# #\n###", [5, 7]),
        ("#\t#\n\t#", [3, 2]),
        (";;x;x\n;x;;x\n;;;;", [6, 5]),
        (";###\n;x\n;;;;\n##", [3]),
        ("000\n0.0", [7, 5]),
    ],
)
def test_only_the_common_indent_is_dropped(text, rows):
    assert read(text).rows == rows


@pytest.mark.parametrize(
    ("header", "cells", "expected", "flips"),
    [
        ("", 5, "5F 5I 5L 5N 5P 5T 5U 5V 5W 5X 5Y 5Z", True),
        ("pieces: Tetrominoes*2", 4, "4I*2 4O*2 4T*2 4L*2 4S*2", True),
        ("pieces: one-sided-tetrominoes", 4, "4I 4O 4T 4L 4S 4J 4Z", False),
        ("pieces: one sided tetrominos\nflips: yes", 4, "4I 4O 4T 4L*2 4S*2", True),
        ("pieces: 4L 4J ###|#.. 4L*", 4, "4L*", True),
        ("pieces: 4L 4J ###|..# 4S' 5T'\nflips: no", 4, "4L 4J*2 4Z 5T", False),
        ("pieces: ##.|.##|.#. f'\nflips: no", 5, "5F'*2", False),
        ("pieces: XX, xxx|xxx X 4O*0", 5, "2I ###|### 5X", True),
        ("pieces: I L T Z", 20, "5I 5L 5T 5Z", True),
        ("pieces: I L T Z", 16, "4I 4L 4T 4Z", True),
        ("pieces: I L T Z", 25, "5I 5L 5T 5Z", True),
        ("pieces: iotls", 20, "4I 4O 4T 4L 4S", True),
        ("pieces: P U V ; flip it", 15, "5P 5U 5V", True),
        ("pieces: P U V ; not one-sided", 15, "5P 5U 5V", True),
        ("pieces: P U V # a note", 15, "5P 5U 5V", True),
        ("pieces: 4T; 4L; 4O", 12, "4T 4L 4O", True),
        ("pieces: P ; U", 10, "5P 5U", True),
        ("pieces: 4T # 2I", 7, "4T 1O 2I", True),
        ("pieces: dominoes", 4, "2I*", True),
        ("pieces: Dominoes*3", 4, "2I*3", True),
        ('"pieces: P, U",,\nflips,no,', 10, "5P 5U", False),
        ("pieces: 2I*123456789012", 2, "2I*", True),
    ],
)
def test_pieces_are_named_and_merged(header, cells, expected, flips):
    puzzle = read(header + "\n" + "#" * cells)
    assert (supplies(puzzle), puzzle.flips) == (expected, flips)


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("House", "House"),
        ("Tulip", "Tulip"),
        ('"Tom, age 5",,', "Tom, age 5"),
        ("title: House ; by Tom", "House"),
        ('title: "Q" and A #3', '"Q" and A #3'),
        ("title: a = b: c;d", "a = b: c;d"),
    ],
)
def test_a_title_is_kept_as_typed(line, title):
    puzzle = read(line + "\n#####")
    assert (puzzle.title, puzzle.rows) == (title, [31])


def test_the_one_sided_pentominoes_are_eighteen():
    kinds = read("pieces: one-sided-pentominoes\n#").kinds
    assert (len(kinds), sum(len(kind.turns) for kind in kinds)) == (18, 63)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 0, "empty"),
        ("title: x\n\n", 0, "empty"),
        ("##\n#o", 2, "'o' could be a cell or a gap"),
        ("colour: red\n#", 1, "'colour' is not"),
        ("flips: no\nflips: yes\n#", 2, "twice"),
        ("flips: maybe\n#", 1, "yes or no"),
        ("flips no\n#", 1, "colon"),
        ("pieces:\n#", 1, "no pieces"),
        ("\npieces: 5Q\n#", 2, "'5Q'"),
        ("pieces: hexominoes\n#", 1, "'HEXOMINOES'"),
        ("pieces: *2\n#", 1, "no piece is named"),
        ("pieces: 4T*-1\n#", 1, "no count"),
        ("pieces: 4T*²\n#", 1, "no count"),
        ("pieces: F O\n#", 1, "mix"),
        ("pieces: #####|####\n#", 1, "9 cells; use 1 to 8"),
        ("pieces: #.#\n#", 1, "in parts"),
        ("#" * 31, 1, "limit is 30"),
        ("#\n" + " " * 30 + "#", 2, "limit is 30"),
        ("#\n" * 21, 21, "limit of 20"),
        ("\t#\n    #", 1, "tab"),
        ("##\t#", 1, "tab"),
        ("###\n#\t#", 1, "one mark a cell"),
        ("x;x;x\nxx;x", 2, "one mark a cell"),
        ("# # #\n# #  #", 1, "are the spaces gaps"),
        ("##\n---\n##", 2, "a row of gaps, or a rule"),
        ("aa###\n#####", 1, "'a' could be"),
        ("ab###\n#####", 1, "'a' could be"),
        ("aabbc\n#####", 1, "start a title with title:"),
        ("#0#", 1, "'0' could be"),
        ("5P 5U 5V\n#####", 1, "a title, or the pieces"),
        ("dominoes\n##", 1, "a title, or the pieces"),
        ("title: A\nHouse\n##", 2, "a second title"),
        (";pieces: 2I*;\n;x;x", 1, "a comment, or a setting"),
        ("pieces: P U V ; L\n#", 1, "a comment, or more pieces"),
        ("pieces: P U V; flip it\n#", 1, "a comment, or more pieces"),
        ("pieces: P U V ; FLIP IT\n#", 1, "a comment, or more pieces"),
        ("pieces: P U V # FLIP IT\n#", 1, "a comment, or more pieces"),
        ("pieces: 4T - 4L\n#", 1, "no piece is named '-'"),
        ("##\n\0", 0, "UTF-8"),
        ("##\n\n##\n\n##", 2, "every other line"),
        ("#\n;" + "x" * 65536, 0, "64 KB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_names_its_line_and_cause(text, line, cause):
    with pytest.raises(Mistake) as error:
        read(text)
    assert error.value.args[0] == line
    assert cause in error.value.args[1]


def test_a_damaged_file_is_read_or_refused():
    rng = random.Random(1)
    scraps = [*"#.xX|*,;:' \t\n\r0459FOLß²٣■□\0\ufeffİ", "pieces:", "one-sided-", "tetrominoes"]
    accepted = 0
    for _ in range(3000):
        text = HOUSE
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(scraps) + text[at + rng.choice((0, 0, 1, 5)) :]
        with contextlib.suppress(Mistake):
            puzzle = read(text)
            assert max(puzzle.rows) < 1 << puzzle.width <= 1 << 30
            assert all(0 < kind.supply <= ANY and kind.size <= 8 for kind in puzzle.kinds)
            assert len({min(kind.forms) for kind in puzzle.kinds}) == len(puzzle.kinds)
            assert len(obstacle(puzzle)) < 110
            accepted += 1
    assert 300 < accepted < 2700
