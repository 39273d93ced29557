import random
import subprocess
import sys
import tracemalloc
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest

from core.tiling.puzzle_file import read_puzzle
from core.tiling.reasons import obstacle
from sim import ROOT
from sim.bench.solver_boards import FINDS
from sim.bench.solver_cases import cases
from sim.flash.payload import sources
from sim.solver import bands, engines, listing, search, sieve, walk
from sim.solver.compiled import graph, meeting, runs, scan_search, side, tight_search
from sim.solver.probe import probes
from sim.solver.problem import Problem, TooLarge
from sim.solver.scan import WHOLE
from sim.solver.search import count, find, solutions
from tests.sim.solver import reference
from tests.tilings import PENTOMINOES, assert_solves, puzzle_of

CASES = cases()
ONE_SIDED = PENTOMINOES + " 5F' 5L' 5N' 5P' 5Y' 5Z'"


def read(text):
    return read_puzzle(text, 32, 32, 32)


def in_python(patch):
    patch.setattr(search, "compiled_count", lambda *_: None)
    patch.setattr(search, "is_loaded", lambda: False)
    patch.setattr(listing, "compiled_walk", lambda _: None)


def with_the_sieve(patch):
    in_python(patch)
    patch.setattr(sieve, "_CHOICES", range(1 << 13))
    patch.setattr(listing, "_PLAIN_LIST", 0)
    patch.setattr(walk, "_PAUSE_EVERY", 3)


def with_bands(patch):
    in_python(patch)
    for name, value in {"LEAST_PIECES": 3, "_LEAST_BAND": 2, "_BAND_TILINGS": 3}.items():
        patch.setattr(bands, name, value)


def by_meeting(patch):
    patch.setattr(engines, "suits_tight_search", lambda _: False)


def by_slices(patch):
    by_meeting(patch)
    for name, value in {"_KEPT_ENTRIES": 8, "_FIRST_SLICES": 3, "_EXACT": 3}.items():
        patch.setattr(meeting, name, value)
    patch.setattr(meeting, "_LARGEST_MODULUS", 101)
    patch.setattr(side, "_ENTRIES_A_PART", 4)
    patch.setattr(graph, "_STEPS_A_PART", 200)


def compiled(make, module):
    def choose(patch):
        patch.setattr(meeting, "count_by_meeting", lambda *_: None)
        patch.setattr(engines, "_search", make)
        patch.setattr(module, "_TASKS", 3)
        patch.setattr(module, "_WORK_A_PAUSE", 7)
        patch.setattr(scan_search, "_ENDGAME_PIECES", 0)
        patch.setattr(scan_search, "_LEAST_ENTRIES", 4)
        patch.setattr(runs, "_OUT_WORDS", 9)
        patch.setattr(listing, "_PLAIN_FIND", 0)
        patch.setattr(listing, "_PLAIN_LIST", 0)
        patch.setattr(listing, "suits", lambda _: False)
        patch.setattr(walk, "_PAUSE_EVERY", 2)

    return choose


# Their limits are scaled down, so that small boards take the paths of large ones.
METHODS = {
    "sweep": in_python,
    "sieve": with_the_sieve,
    "bands": with_bands,
    "meeting": by_meeting,
    "slices": by_slices,
    "scan": compiled(scan_search.ScanSearch, scan_search),
    "tight": compiled(tight_search.TightSearch, tight_search),
}


def test_the_known_counts():
    assert len(CASES) == 132
    assert {name: count(case.puzzle) for name, case in CASES.items()} == {
        name: case.counts for name, case in CASES.items()
    }


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("box: 2x3x10", (96, 12)),
        ("box: 5x2x6", (2112, 264)),
        ("box: 3x3x3\npieces: soma", (11520, 240)),
        ("box: 3x3x4\npieces: dominoes", (117805, 7650)),
        ("box: 6x1x10", (9356, 2339)),
        ("box: 18x5\npieces: one-sided-pentominoes", (2746512, 686628)),
    ],
)
def test_the_published_counts(text, counts):
    assert count(read(text), jobs=2) == counts


@pytest.mark.parametrize(
    ("board", "pieces", "flips", "counts"),
    [
        ((4, 4), "4I 4O 4Z 4T", True, (0, 0)),
        ((4, 2), "4L 4J", False, (0, 0)),
        ((4, 2), "4L*2", True, (2, 1)),
        ((3, 2), "2I*3", True, (3, 2)),
        ("###|#.#|###", "2I*", True, (2, 1)),
        ("##.##", "2I*", True, (1, 1)),
        ("...|..#", "1O", True, (1, 1)),
        ("...", "1O", True, (0, 0)),
        ((32, 1), "4I*", True, (1, 1)),
        ((1, 32), "4I*", True, (1, 1)),
        ((4, 2), "4L*2 4J*2", False, (2, 1)),
        ((4, 2), "4L*2 4J*3", False, (2, 2)),
        ((4, 2), "4L*2 4J*2 5F", False, (2, 2)),  # F fits nowhere, yet the set is not its image
        ((12, 12), "2I*", True, (53060477521960000, 6632560613086062)),
    ],
)
def test_small_facts(board, pieces, flips, counts):
    assert count(puzzle_of(board, pieces, flips)) == counts


@pytest.mark.parametrize(
    ("board", "pieces", "words"),
    [
        ((5, 4), "4T 4L", "area is 8, but there are 20"),
        ("..", "2I", "0 cells"),
        ((5, 2), "5X 5P", "5X fits nowhere"),
        ((3, 3), "2I*", "area is 9"),
        ("###.###", "2I*", "region at row 1, column 1 has an area of 3"),
        (".###|####|####|###.", "2I*", "6 dark cells and 8 light"),
        ((5, 4), "4I 4O 4T 4L 4S", "like a chessboard"),
    ],
)
def test_quick_reasons_give_the_numbers(board, pieces, words):
    assert words in obstacle(puzzle_of(board, pieces))


@pytest.fixture(scope="module")
def random_puzzles():
    """Each with its tilings, and the sets of like ones."""
    rng = random.Random(4)
    found = []
    while len(found) < 260:
        puzzle = reference.random_puzzle(rng)
        tilings = set(islice(reference.tilings(puzzle), 151))
        if len(tilings) <= 150 and (tilings or rng.random() < 0.3):
            found.append((puzzle, tilings, reference.classes(puzzle, tilings)))
    return found


def test_the_random_puzzles_are_varied(random_puzzles):
    solved = [puzzle for puzzle, tilings, _ in random_puzzles if tilings]
    assert 150 < len(solved) < 240
    assert sum(len(tilings) > len(like) for _, tilings, like in random_puzzles) > 50
    for name in ("is_solid", "laid", "gaps", "dots"):
        assert sum(bool(getattr(puzzle, name)) for puzzle in solved) > 3, name
    assert sum(any(kind.least for kind in puzzle.kinds) for puzzle in solved) > 20


@pytest.mark.parametrize("method", METHODS)
def test_every_method_agrees_with_the_plain_counter(monkeypatch, random_puzzles, method):
    METHODS[method](monkeypatch)
    for puzzle, tilings, like in random_puzzles:
        assert count(puzzle, jobs=2) == (len(tilings), len(like))
        if method not in ("meeting", "slices"):
            listed = [reference.as_cubes(puzzle, moves) for moves in solutions(puzzle)]
            assert Counter(listed) == Counter(tilings)


@pytest.mark.parametrize("method", ["sweep", "bands"])
def test_a_distinct_list_has_one_of_each_set_of_like_tilings(monkeypatch, random_puzzles, method):
    METHODS[method](monkeypatch)
    for puzzle, _, like in random_puzzles:
        listed = [reference.as_cubes(puzzle, moves) for moves in solutions(puzzle, distinct=True)]
        assert len(listed) == len(like)
        assert all(each & set(listed) for each in like)


def test_the_probes_find_a_tiling_if_there_is_one(random_puzzles):
    for puzzle, tilings, _ in random_puzzles:
        if any(puzzle.rows) and not obstacle(puzzle):
            probed = [moves for moves in probes(Problem(puzzle)) if moves is not None]
            assert len(probed) == bool(tilings)
            assert all(reference.as_cubes(puzzle, moves) in tilings for moves in probed)


def test_a_count_too_long_for_a_word_is_exact_by_every_way(monkeypatch):
    puzzle = puzzle_of((32, 3), "1O* 2I* 3L*")
    counts = count(puzzle)
    assert counts[0] > 1 << 80
    monkeypatch.setattr(graph, "_MOST_WAITING", 1)  # so the scan overflows, and Python counts
    assert count(puzzle) == counts


@pytest.mark.parametrize("name", list(FINDS)[:2])
def test_hard_boards_are_solved(name):
    puzzle = read(FINDS[name][0])
    assert_solves(puzzle, find(puzzle))


def test_dominoes_that_cannot_pair_up_are_told_at_once():
    rows = ["#" * 30] * 27 + ["#" * 3 + "." + "#" * 22 + "." + "#" * 3, "###" + "." * 24 + "###"]
    puzzle = puzzle_of("|".join([*rows, ".#." + "." * 24 + ".#.", "###" + "." * 24 + "###"]), "2I*")
    assert (obstacle(puzzle), find(puzzle), count(puzzle)) == ("", None, (0, 0))


@pytest.mark.parametrize(
    ("board", "pieces", "tilings"),
    [((6, 6), "2I*", 6728), ((15, 4), PENTOMINOES, 1472)],
)
def test_a_whole_list_is_as_long_as_the_count(board, pieces, tilings):
    listed = [frozenset(moves) for moves in solutions(puzzle_of(board, pieces))]
    assert len(listed) == len(set(listed)) == tilings


def test_a_list_goes_on_from_a_tiling_that_only_a_probe_finds():
    puzzle = puzzle_of((20, 20), "4I*20 4O*20 4T*20 4L*20 4S*20")
    tilings = list(islice(solutions(puzzle), 1000))
    assert len(set(map(frozenset, tilings))) == 1000
    for moves in tilings[::111]:
        assert_solves(puzzle, moves)


def test_a_ban_removes_its_tilings_and_the_symmetries_that_move_it():
    puzzle = puzzle_of((3, 2), "2I*")
    puzzle.banned = [puzzle.move(0, 0, 0, 0)]
    assert count(puzzle) == (2, 2)


@pytest.mark.parametrize(
    ("board", "pieces", "flips"),
    [
        ((10, 9), ONE_SIDED, False),
        ((32, 32), "2I*", True),
        ("|".join(["#" * 16] * 9 + ["#####.##########"] + ["#" * 16] * 6), "3L*", True),
        ((20, 20), "4I*20 4O*20 4T*20 4L*20 4S*20", True),
    ],
    ids=lambda value: str(value)[:12],
)
def test_large_boards_are_solved(board, pieces, flips):
    puzzle = puzzle_of(board, pieces, flips)
    assert_solves(puzzle, find(puzzle))


def test_listing_starts_at_once_where_there_are_too_many_to_finish():
    puzzle = puzzle_of((16, 16), "2I*")
    assert len({frozenset(moves) for moves in islice(solutions(puzzle), 50)}) == 50


@pytest.mark.parametrize("name", ["tetrominoes two free sets 5x8", "pentomino subsets 5x6"])
@pytest.mark.parametrize("most_bytes", [100000, 1])
def test_little_memory_gives_the_same_counts(monkeypatch, name, most_bytes):
    in_python(monkeypatch)
    puzzle, counts = CASES[name]
    assert count(puzzle, most_bytes=most_bytes) == counts


def test_an_endless_count_keeps_to_its_memory_and_its_progress_rises(monkeypatch):
    in_python(monkeypatch)
    seen = []

    def watch(progress):
        if progress:
            seen.append(progress)
        if len(seen) == 60:
            raise TimeoutError

    most_bytes = 2 << 20
    tracemalloc.start()
    with suppress(TimeoutError):
        count(puzzle_of((20, 20), "2I*"), watch, 1, most_bytes)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(seen) == 60
    assert peak < most_bytes * 2  # the rest is the set-up
    assert seen == sorted(seen)
    assert seen[0] < seen[-1] < WHOLE


def test_too_many_placements_are_refused():
    with pytest.raises(TooLarge, match="the limit is 300,000"):
        find(puzzle_of((32, 32), "5P* " * 45 + "4O"))


def test_the_solver_stays_off_boards():
    paths = set(ROOT.glob("sim/solver/**/*.py"))
    assert paths and not paths & set(sources().values())


def test_play_flash_and_small_puzzles_do_without_numba(tmp_path):
    (tmp_path / "script").write_text("wait 1")
    program = f"""
import sys
from sim.cli import main
assert not main(["play", "15x4", "--script", {str(tmp_path / "script")!r}])
assert not main(["flash", {str(tmp_path / "drive")!r}, "--board", "pybadge", "--source"])
assert not main(["solve", "10x6", "--count"]) and not main(["solve", "4x15", "--list", "999"])
assert not {{"numba", "llvmlite"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True, capture_output=True)
