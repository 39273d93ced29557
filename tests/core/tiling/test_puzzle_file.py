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
    return read_puzzle(text, 30, 20, 10)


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


STEP = "title: Step\npieces: soma\n\n###\n###\n---\n###\n...\n"


@pytest.mark.parametrize(
    "text",
    [
        STEP,
        STEP.replace("...\n", ""),
        STEP.replace("---", "--------- ; the top").replace("\n", "\r\n"),
        STEP.replace("---", "\u2014").replace("#", "X"),
        STEP.replace("---\n", "\n---\n; layer 2\n").replace("\n###", "\n  ###")[:-4],
        "---\n" + STEP.replace("\n\n", "\n---\n\n") + "---\n",
        STEP.replace("###", "1,1,1").replace("...", "0,0,0").replace("---", "---,,"),
        STEP.replace("###", "# # #").replace("...", ". . .").replace("title: ", ""),
    ],
)
def test_layers_are_read_as_people_type_them(text):
    puzzle = read(text)
    assert (puzzle.is_solid, puzzle.rows, puzzle.depth) == (True, [7, 7, 7, 0], 2)
    assert (puzzle.title, [len(kind.turns) for kind in puzzle.kinds]) == (
        "Step",
        [12, 24, 12, 12, 8, 12, 12],
    )


@pytest.mark.parametrize(
    ("text", "rows", "depth", "is_solid"),
    [
        ("##\n##\n---\n\n.#", [3, 3, 0, 2], 2, True),
        ("#\n---\n---\n#", [1, 0, 1], 1, True),
        ("Rule\n---\n##\n---", [3], 1, False),
        ("box: 3 x 2", [7, 7], 2, False),
        ("Box = 2X1\xd73 ; tall", [3, 3, 3], 1, True),
        ("pieces: ##/#.\n##", [3], 1, True),
    ],
)
def test_rules_and_boxes(text, rows, depth, is_solid):
    puzzle = read(text)
    assert (puzzle.rows, puzzle.depth, puzzle.is_solid) == (rows, depth, is_solid)


def test_blank_lines_between_layers_get_a_remark():
    remarks = []
    read_puzzle("##\n##\n\n##\n##", 30, 20, 10, lambda *remark: remarks.append(remark))
    assert [(line, "---" in text) for line, text in remarks] == [(3, True)]


def test_an_x_that_looks_laid_gets_a_remark():
    remarks = []
    puzzle = read_puzzle("#X#\nXXX\n#X#", 30, 20, 10, lambda *remark: remarks.append(remark))
    assert (puzzle.rows, "X is a plain cell" in remarks[0][1]) == ([7] * 3, True)


def test_laid_pieces_leave_the_board_and_the_supply():
    puzzle = read("pieces: P U V 2I*\nmust: U 2I*2\naa###77\na#X##..\naa###..")
    assert (puzzle.rows, supplies(puzzle)) == ([28, 30, 28], "5P 5U*0 5V 2I*")
    assert [kind.least for kind in puzzle.kinds] == [0, 0, 0, 1]
    assert [puzzle.cells(move)[0] for move in puzzle.laid] == [(0, 0), (5, 0)]
    puzzle = read("pieces: soma\naa\na#\n---\na#\n##")
    assert (puzzle.rows, [kind.supply for kind in puzzle.kinds]) == (
        [0, 2, 2, 3],
        [1] * 4 + [0, 1, 1],
    )


def test_loose_uses_every_piece_and_leaves_the_rest_bare():
    puzzle = read("pieces: 4T*2 3L\nloose: yes\nbox: 4x4")
    assert (puzzle.gaps, [kind.least for kind in puzzle.kinds]) == (5, [2, 1])
    assert "need 11 cells, but there are 9" in obstacle(read("pieces: 4T*2 3L\nloose: y\nbox: 3x3"))


@pytest.mark.parametrize(("name", "kinds"), [("hexominoes", 35), ("one-sided-hexominoes", 60)])
def test_the_hexominoes_are_all_there(name, kinds):
    found = read(f"pieces: {name}\n#").kinds
    assert [(kind.size, kind.supply) for kind in found] == [(6, 1)] * kinds
    assert sum(len(kind.turns) for kind in found) == 216


def test_the_one_sided_pentominoes_are_eighteen():
    kinds = read("pieces: one-sided-pentominoes\n#").kinds
    assert (len(kinds), sum(len(kind.turns) for kind in kinds)) == (18, 63)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 0, "empty"),
        ("title: x\n\n", 0, "empty"),
        ("##\n#*", 2, "'*' could be a cell or a gap"),
        ("##\n#o", 2, "'o' draws none of the pieces. A gap is a dot"),
        ("colour: red\n#", 1, "'colour' is not"),
        ("flips: no\nflips: yes\n#", 2, "twice"),
        ("flips: maybe\n#", 1, "yes or no"),
        ("flips no\n#", 1, "colon"),
        ("pieces:\n#", 1, "no pieces"),
        ("\npieces: 5Q\n#", 2, "'5Q'"),
        ("pieces: heptominoes\n#", 1, "'HEPTOMINOES'"),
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
        ("#-#\n---\n###", 2, "a row of gaps, or the next layer"),
        ("##\n--\n##", 2, "--- for a layer"),
        ("pieces: 4T x4\n#", 1, "a count looks like 4T*2"),
        ("aa###\n#####", 1, "'a' draws none"),
        ("ab###\n#####", 1, "'a' draws none"),
        ("aabbc\n#####", 1, "a title needs title:"),
        ("#0#", 1, "'0' draws none"),
        ("pieces: P\naa.bb\naa.bb\na###b", 2, "'b' draws 5P, and none is left"),
        ("pieces: 4L\nflips: no\n#a\n#a\naa", 3, "'a' draws none"),
        ("must: 4T\n#", 1, "4T has to be used, but is not among"),
        ("must: 5X*2\n#", 1, "2 of 5X have to be used, but the pieces hold 1"),
        ("pieces: 4T 5T\nmust: T\n#", 2, "is T 4T or 5T"),
        ("pieces: dominoes\nmust: dominoes\n##", 2, "say how many"),
        ("pieces: dominoes\nloose: yes\n##", 2, "say how many"),
        ("loose: a bit\n#", 1, "loose is yes or no"),
        ("loose yes\n#", 1, "colon"),
        ("box 3x4x5", 1, "colon"),
        ("box: 3x4x5\n##", 2, "the box, or this drawing"),
        ("box: 60", 1, "a box is like"),
        ("box: 2x3x11", 1, "at most 10 long"),
        ("box: 99999999999x2", 1, "the limit is 30"),
        ("#\n---\n" * 11, 21, "at most 10 long"),
        ("##\n\n---\n\n##", 3, "blank lines around ---"),
        ("flips: no\nbox: 2x2x2", 1, "turned over"),
        ("pieces: #./.#\n#", 1, "in parts"),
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
            assert all(
                -bool(puzzle.laid) < kind.supply <= ANY and kind.size <= 8 for kind in puzzle.kinds
            )
            assert len({min(kind.forms) for kind in puzzle.kinds}) == len(puzzle.kinds)
            assert len(obstacle(puzzle)) < 110
            accepted += 1
    assert 300 < accepted < 2700
