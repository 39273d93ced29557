"""A solid's leaflet, and the meshes for a 3D printer as trimesh sees them."""

import re
from pathlib import Path

import pytest
import trimesh

from tests.sim.solver.reference import turns
from tests.tilings import puzzle_of


def bodies(path):
    """The tray comes first, at the bed's corner."""
    mesh = trimesh.load_mesh(path)
    owner = list(range(len(mesh.faces)))

    def root(face):
        while owner[face] != face:
            owner[face] = face = owner[owner[face]]
        return face

    for a, b in mesh.face_adjacency.tolist():
        owner[root(a)] = root(b)
    groups = {}
    for face in range(len(owner)):
        groups.setdefault(root(face), []).append(face)
    return mesh.submesh(list(groups.values()), repair=False)


@pytest.mark.parametrize(
    ("name", "pieces"), [("soma", 7), ("8x8", 12), ("solid-chair", 6), ("calendar", 8), ("duck", 0)]
)
def test_every_body_is_watertight_and_stands_apart_on_the_bed(sheets, name, pieces):
    answer = sheets(name, to="out.stl")
    found = bodies("out.stl")
    assert len(found) == answer["pieces"] + 1 == (pieces or answer["pieces"]) + 1
    for body in found:
        assert (body.is_watertight, body.is_volume, body.bounds[0, 2]) == (True, True, 0)
        assert body.euler_number == 2
    for n, body in enumerate(found):
        for other in found[:n]:
            assert ((body.bounds[0] > other.bounds[1]) | (other.bounds[0] > body.bounds[1])).any()


@pytest.mark.parametrize("clearance", [0, 0.5])
def test_a_piece_is_short_of_its_cells_by_the_clearance_and_the_tray_is_wider(
    sheets, puzzle_file, clearance
):
    file = puzzle_file("3I*2", "###", "###")
    sheets(file, "--cell", "10", "--clearance", str(clearance), to="out.stl")
    tray, first, second = bodies("out.stl")
    assert first.extents == pytest.approx([30 - clearance, 10 - clearance, 10 - clearance], 1e-5)
    assert (tray.is_watertight, first.is_watertight) == (True, True)
    assert first.volume == pytest.approx(first.extents.prod()) == second.volume
    hollow = (30 + clearance) * (20 + clearance) * 5
    assert tray.extents.prod() - tray.volume == pytest.approx(hollow, 1e-5)


def test_a_tall_box_gets_a_tray_for_its_largest_side(sheets):
    sheets("2x3x10", "--cell", "10", "--clearance", "0", to="out.stl")
    assert bodies("out.stl")[0].extents == pytest.approx([104, 34, 7])


def test_a_piece_that_may_not_flip_is_not_mirrored(sheets, puzzle_file):
    sheets(puzzle_file("4L", "#.", "#.", "##", flips="no"), "--cell", "10", to="out.stl")
    piece = bodies("out.stl")[1]
    tops = piece.triangles_center[(piece.face_normals[:, 2] > 0.5) & (piece.area_faces > 20)]
    cells = {(int(x // 10), -int(y // 10), 0) for x, y, _ in tops - piece.bounds[0]}
    flat = puzzle_of("#", "4L", False)
    assert turns(flat, cells) == turns(flat, [(0, 0, 0), (0, 1, 0), (0, 2, 0), (1, 2, 0)])


def test_it_replaces_its_own_file_and_no_other(sheets):
    sheets("soma", to="out.stl")
    sheets("solid-step-1", to="out.stl")
    Path("out.stl").write_bytes(Path("out.stl").read_bytes() + b"!")
    assert "exists" in sheets("soma", to="out.stl", status=2)


@pytest.mark.parametrize(
    ("arguments", "to", "cause"),
    [
        ("soma duck", "out.stl", "one puzzle"),
        ("animals", "out.stl", "is a folder"),
        ("golomb", "out.stl", "no game"),
        ("soma --clearance 3", "out.stl", "from 0 to 2"),
        ("soma --clearance nan", "out.stl", "from 0 to 2"),
        ("soma --clearance 0.2", "out.pdf", "only for an STL"),
    ],
)
def test_bad_input_is_refused(sheets, arguments, to, cause):
    assert cause in sheets(*arguments.split(), to=to, status=2)


def test_a_leaflet_shows_every_layer_with_a_letter_on_each_cube(sheets):
    answer = sheets("3x4x5", to="out.svg")
    assert answer["pages"] == ["cards", "solutions"]
    card, steps = (re.findall(r">([^<>]+)</text>", Path(f).read_text()) for f in answer["files"])
    assert any("The 12 pieces take 60 cubes" in text for text in card)
    assert [text for text in steps if text.startswith("Layer")] == [
        f"Layer {n}" for n in range(1, 6)
    ]
    assert sorted(text for text in steps if len(text) == 1) == sorted("FILNPTUVWXYZ" * 5)


def test_solids_and_flat_puzzles_print_together(sheets):
    pages = sheets("duck", "solid-boxes")["pages"]
    assert (pages[0], pages[-4:]) == ("pieces", ["cards", *["solutions"] * 3])


def test_the_calendars_board_has_every_date(sheets):
    answer = sheets("calendar:1226", "--cell", "20", to="out.svg")
    board = Path(answer["files"][answer["pages"].index("board")]).read_text()
    assert {"Jan", "Dec", "26", "31"} <= set(re.findall(r">([^<>]+)</text>", board))
