import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.named_shapes import named
from core.piece_file import read_pieces
from core.typed_text import Mistake
from tests.core.falling.playing import rules_for

T_AND_S = ["###|.#.", ".##|##."]


@pytest.mark.parametrize(
    "text",
    [
        "###\n.#.\n\n.##\n##.",
        "\ufeff\r\n  XXX\r\n   x \r\n \r\n\r\n\t ##\r\n\t##\r\n",
        "; mine\n■■■ ; a T\n□■·\n\n·■■\n■■",
        "###|.#. .##|##.",
        "4t, 4S",
        "###\n #\n4S\n",
        "###\r.#.\r\r.##\r##.\r",
    ],
)
def test_shapes_are_read_as_people_type_them(text):
    assert read_pieces(text) == T_AND_S


@pytest.mark.parametrize(
    ("text", "pictures"),
    [
        *((f"x{between}x{between}x", ["###"]) for between in (",", ";", "\t", " ", ", ", " ; ")),
        (";;x\n;;x\n;;;\nx;x;x", ["##", "###"]),
        (";x;x\nx;x;", [".##|##."]),
        ("1,1,1\n0,1,0\n\n011\n110", T_AND_S),
        ("Tee\n🟪🟪🟪\n⬛🟪⬛\n\nEss\n⬛🟩🟩\n🟩🟩⬛", T_AND_S),
        *((text, ["###|.#.", "###|#..", "##|##"]) for text in ("4T; 4L; 4O", "4T ; 4L ; 4O")),
        ("##; ###", ["##", "###"]),
        ("2I*2, 111|010", ["##", "##", "###|.#."]),
        ("4T; my tee\n###|.#. ; 4T\n4T ; T\n; 4T\n;###\n; pieces: 4T", ["###|.#."] * 3),
        ("#; I\n#;tall\n; T", ["##"]),
    ],
)
def test_commas_and_semicolons_part_cells_or_pieces_or_start_a_comment(text, pictures):
    assert read_pieces(text) == pictures


def test_a_prime_mirrors_and_a_tall_shape_lies_down():
    assert read_pieces("4S' 4s\u2019\n#\n#\n#") == ["##.|.##", "##.|.##", "###"]


def test_every_name_has_as_many_cells_as_it_says():
    names = (
        ["1O", "2I", "3I", "3L"] + [f"4{c}" for c in "IOTLJSZ"] + [f"5{c}" for c in "FILNPTUVWXYZ"]
    )
    assert [named(name).count("#") for name in names] == [int(name[0]) for name in names]
    assert len({named(name) for name in names}) == len(names)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 0, "0 shapes"),
        ("4T " * 31, 0, "31 shapes"),
        ("##\n\n#\n#?#", 4, "'?' could be a cell or a gap"),
        ("#\n\n\n#####\n####", 4, "9 cells"),
        ("#.#", 1, "in parts"),
        ("...", 1, "0 cells"),
        ("4T\n6Q", 2, "no piece is named '6Q'"),
        ("4", 1, "one cell, or a name"),
        ("T\n\nL", 1, "one cell, or a name"),
        ("4T\nsome words", 2, "a comment starts with ;"),
        ("Pentominoes\n##", 1, "a title, or pieces"),
        ("4T ; 4L", 1, "a comment, or more pieces"),
        ("###|.#. ; 4L", 1, "a comment, or more pieces"),
        ("4T; 4L; tee", 1, "a comment, or more pieces"),
        ("4T; 4L; 4Q", 1, "no piece is named '4Q'"),
        ("x,x,x\nxx", 2, "one mark a cell"),
        ("pieces: dominoes", 1, "how many"),
        ("#####|#....|#....|#.... " * 30, 0, "too many large"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(text, line, cause):
    with pytest.raises(Mistake) as error:
        read_pieces(text)
    assert (error.value.args[0], cause in error.value.args[1]) == (line, True)


@given(st.text("###..\n\n| ;,45TI'x", max_size=30))
def test_any_text_is_refused_or_playable(text):
    try:
        pictures = read_pieces(text)
    except Mistake as error:
        assert len(error.args[1]) <= 6 * 17  # a message wraps it on the narrowest screen
    else:
        rules = rules_for({"game": "pentix", "level": "1", "shapes": ",".join(pictures)})
        assert len(rules.pieces) == len(pictures)
