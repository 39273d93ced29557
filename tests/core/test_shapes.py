import pytest

from core import shapes
from core.falling.pieces import forms_of
from core.named_shapes import named, names
from core.tiling.kinds import Kind


def test_a_picture_is_moved_to_the_corner():
    assert shapes.parse("....|..#.|.###") == ((0, 1), (1, 0), (1, 1), (2, 1))


@pytest.mark.parametrize("picture", ["", "..|..", "#x#", "# #"])
def test_what_is_no_picture_is_refused(picture):
    with pytest.raises(ValueError, match="not a picture"):
        shapes.parse(picture)


def test_turning_is_clockwise():
    assert shapes.turned(shapes.parse("#.|#.|##")) == shapes.parse("###|#..")


def test_the_one_sided_tetrominoes_have_19_orientations():
    seen = set()
    for picture in ("####", "##|##", "###|.#.", "#.|#.|##", ".#|.#|##", ".##|##.", "##.|.##"):
        cells = shapes.parse(picture)
        for _ in range(4):
            cells = shapes.turned(cells)
            seen.add(cells)
        assert cells == shapes.parse(picture)
    assert len(seen) == 19


@pytest.mark.parametrize("picture", ["#", "##.|.##", "########", "#####|#....|#....|#...."])
def test_a_falling_pieces_forms_are_the_same_turns(picture):
    cells = shapes.parse(picture)
    for form in forms_of(picture):
        assert tuple((cell & 15, cell >> 4) for cell in form.cells) == cells
        assert (form.width, form.height) == shapes.size(cells)
        cells = shapes.turned(cells)


@pytest.mark.parametrize(("picture", "count"), [("##|##", 1), (".##|##.", 2), ("###|.#.", 4)])
def test_turns_that_look_alike_share_one_form(picture, count):
    assert len(set(map(id, forms_of(picture)))) == count


@pytest.mark.parametrize("name", [name for size in range(1, 6) for name in names(size)])
def test_a_kinds_forms_are_the_turns_of_its_picture(name):
    cells = shapes.parse(named(name))
    for form in Kind(name, 1, False).forms:
        assert list(form) == sorted(y << 4 | x for x, y in cells)
        cells = shapes.turned(cells)
    assert Kind(name[:2], 1, True).forms[4 * len(name[2:])] == Kind(name, 1, False).forms[0]
