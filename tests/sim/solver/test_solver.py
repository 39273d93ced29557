import random
import tracemalloc
from collections import Counter
from contextlib import suppress
from itertools import islice

import pytest
from miniexact import miniexacts_m

from core.tiling.kinds import Kind
from core.tiling.piece_list import merged_kinds
from core.tiling.puzzle import Puzzle
from core.tiling.reasons import obstacle
from sim import ROOT
from sim.bench.solver_cases import cases
from sim.flash.payload import sources
from sim.solver import listing, search, shortcuts, sieve, walk
from sim.solver.probe import probes
from sim.solver.problem import Problem, TooLarge
from sim.solver.scan import WHOLE
from sim.solver.search import count, find, fixed_counts, solutions, totals
from tests.board_limits import floats_and_io, imports
from tests.tilings import PENTOMINOES, assert_solves, cells_of, puzzle_of

CASES = cases()
SLOW = ("pentominoes 8x8 four holes: four corners",)
ONE_SIDED = PENTOMINOES + " 5F' 5L' 5N' 5P' 5Y' 5Z'"
NAMES = "1O 2I 3I 3L 4I 4O 4T 4L 4J 4S 4Z 5P 5P' 5U 5X 5L ###|#.#|### ###|###"
SHAPES = NAMES.split()
VIEWS = [(swap, sx, sy) for swap in (0, 1) for sx in (1, -1) for sy in (1, -1)]


def unwatched(progress):
    pass


def test_the_known_counts():
    assert len(CASES) == 132
    quick = {name: case for name, case in CASES.items() if name not in SLOW}
    assert {name: count(case.puzzle) for name, case in quick.items()} == {
        name: case.counts for name, case in quick.items()
    }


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


def viewed(cells, view):
    swap, sx, sy = view
    return [(y * sx, x * sy) if swap else (x * sx, y * sy) for x, y in cells]


def corner(cells):
    return min(x for x, _ in cells), min(y for _, y in cells)


def normal(cells):
    left, top = corner(cells)
    return tuple(sorted((x - left, y - top) for x, y in cells))


def is_mirror(view):
    return (view[1] * view[2] < 0) != view[0]


def turns(cells, flips):
    return frozenset(normal(viewed(cells, view)) for view in VIEWS if flips or not is_mirror(view))


def shape(kind):
    return [(cell & 15, cell >> 4) for cell in kind.forms[0]]


def random_puzzle(rng):
    """Holes come in symmetric sets half of the time, and supplies are often just enough."""
    width = rng.randint(2, 6)
    height = width if width < 5 and rng.random() < 0.5 else rng.randint(1, 22 // width)
    rows = [(1 << width) - 1] * height
    for _ in range(rng.choice((0, 0, 1, 2, 4))):
        x, y = rng.randrange(width), rng.randrange(height)
        rows[y] &= ~(1 << x)
        if rng.random() < 0.5:
            rows[height - 1 - y] &= ~(1 << width - 1 - x)
    flips = rng.random() < 0.5
    gaps = rng.choice((0, 0, 0, 0, 1, 2))
    supplies = [(rng.choice(SHAPES[1:]), 9999)] * (rng.random() < 0.3)
    left = len(cells_of(rows)) - gaps + rng.choice((0, 0, 3, 9))
    while left > 0 or not supplies:
        name = rng.choice([each for each in SHAPES if Kind(each, 1, False).size <= max(left, 1)])
        supplies.append((name, 1))
        left -= Kind(name, 1, False).size
    puzzle = Puzzle(rows, width, merged_kinds(supplies, flips), flips)
    puzzle.gaps = gaps
    if rng.random() < 0.15:
        puzzle.dots = [row & rng.getrandbits(6) & rng.getrandbits(6) for row in rows]
    return puzzle


def tilings_by_miniexact(puzzle):
    """Each as a set of pieces, each of those a set of cells."""
    board = cells_of(puzzle.rows)
    dots = cells_of(puzzle.dots)
    options = [("gap", frozenset([cell])) for cell in board if puzzle.gaps]
    for kind in puzzle.kinds:
        for form in turns(shape(kind), puzzle.flips):
            for left, top in board:
                cells = frozenset((x - form[0][0] + left, y - form[0][1] + top) for x, y in form)
                if cells <= board and (not puzzle.dots or len(cells & dots) == 1):
                    options.append((kind.name, cells))
    if not board or {cell for _, cells in options for cell in cells} != board:
        return set()
    solver = miniexacts_m()
    items = {cell: solver.primary(f"x{cell[0]}y{cell[1]}") for cell in sorted(board)}
    bounds = {kind.name: (0, kind.supply) for kind in puzzle.kinds} | {"gap": (puzzle.gaps,) * 2}
    for name in sorted({name for name, _ in options}):
        items[name] = solver.primary(name, *bounds[name])
    added = {
        solver.add([items[n] for n in (name, *cells)]): (name, cells) for name, cells in options
    }
    found = set()
    while solver.solve() == 10:
        chosen = [added[number] for number in solver.selected_options()]
        found.add(frozenset(cells for name, cells in chosen if name != "gap"))
    return found


def distinct(puzzle, tilings):
    """By comparing each tiling's images, which the solver never does."""
    board = sorted(cells_of(puzzle.rows))
    dots = cells_of(puzzle.dots)

    def pieces(view):
        return Counter(
            (turns(viewed(shape(kind), view), puzzle.flips), kind.supply) for kind in puzzle.kinds
        )

    group = []
    for view in VIEWS if tilings else ():
        moved = viewed(board, view)
        dx, dy = (a - b for a, b in zip(corner(board), corner(moved), strict=True))
        image = {cell: (x + dx, y + dy) for cell, (x, y) in zip(board, moved, strict=True)}
        keeps_board = sorted(image.values()) == board and {image[dot] for dot in dots} == dots
        if keeps_board and pieces(view) == pieces(VIEWS[0]):
            group.append(image)
    return len(
        {
            frozenset(frozenset(frozenset(map(g.get, piece)) for piece in tiling) for g in group)
            for tiling in tilings
        }
    )


def test_random_boards_agree_with_miniexact(monkeypatch):
    rng = random.Random(4)
    solvable = symmetric = 0
    for _ in range(300):
        puzzle = random_puzzle(rng)
        if count(puzzle)[0] > 1500:
            continue
        expected = tilings_by_miniexact(puzzle)
        counts = len(expected), distinct(puzzle, expected)
        assert count(puzzle) == counts
        with monkeypatch.context() as patch:  # these boards are too small for the sieve's choosing
            patch.setattr(sieve, "_CHOICES", range(1 << 13))
            assert count(puzzle) == counts
        listed = [frozenset(map(frozenset, map(puzzle.cells, each))) for each in solutions(puzzle)]
        assert (len(listed), set(listed)) == (len(expected), expected)
        if not obstacle(puzzle):
            probed = [moves for moves in probes(Problem(puzzle)) if moves is not None]
            assert len(probed) == bool(expected)
            for moves in probed:
                assert_solves(puzzle, moves)
        solvable += bool(expected)
        symmetric += counts[0] != counts[1]
    assert solvable > 100
    assert symmetric > 40


@pytest.mark.parametrize(("most_cut", "most_tilings"), [(25, 60000), (0, 60000), (0, 3), (25, 3)])
def test_every_way_of_listing_gives_each_tiling_once(monkeypatch, most_cut, most_tilings):
    """The limits are scaled down, so that small boards take the paths of large ones."""
    for module, limits in {
        shortcuts: {"_FEW_PIECES": 2, "_REST_PIECES": 2, "_MIXED_REST_PIECES": 2, "_LEAST_BAND": 2}
        | {"_BAND_TILINGS": 2, "_MOST_CUT_PIECES": most_cut, "MOST_TILINGS": most_tilings},
        search: {"MOST_TILINGS": most_tilings},
        listing: {"_PAUSES_BEFORE_SIEVE": 1},
        sieve: {"_CHOICES": range(1 << 13)},
        walk: {"_PAUSE_EVERY": 5},
    }.items():
        for name, value in limits.items():
            monkeypatch.setattr(module, name, value)
    rng = random.Random(most_cut + most_tilings)
    several = 0
    while several < 15:
        puzzle = random_puzzle(rng)
        if not 1 < count(puzzle)[0] < 300:
            continue
        several += 1
        tilings = list(solutions(puzzle))
        assert tilings[0] == find(puzzle)
        listed = [frozenset(map(frozenset, map(puzzle.cells, each))) for each in tilings]
        assert Counter(listed) == Counter(tilings_by_miniexact(puzzle))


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
@pytest.mark.parametrize(("shares", "most_bytes"), [(3, 1 << 30), (1, 100000), (2, 1)])
def test_shares_and_little_memory_give_the_same_counts(name, shares, most_bytes):
    puzzle, counts = CASES[name]
    parts = [fixed_counts(puzzle, unwatched, share, shares, most_bytes) for share in range(shares)]
    assert totals(parts) == counts
    assert all(part[0] for part in parts)


def test_an_endless_count_keeps_to_its_memory_and_its_progress_rises():
    seen = []

    def watch(progress):
        if progress:
            seen.append(progress)
        if len(seen) == 60:
            raise TimeoutError

    most_bytes = 2 << 20
    tracemalloc.start()
    with suppress(TimeoutError):
        fixed_counts(puzzle_of((20, 20), "2I*"), watch, 0, 1, most_bytes)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(seen) == 60
    assert peak < most_bytes * 2  # the rest is the set-up
    assert seen == sorted(seen)
    assert seen[0] < seen[-1] < WHOLE


def test_too_many_placements_are_refused():
    with pytest.raises(TooLarge, match="the limit is 300,000"):
        find(puzzle_of((32, 32), "5P* " * 45 + "4O"))


def test_the_solver_needs_only_core_and_stays_off_boards():
    paths = list(ROOT.glob("sim/solver/*.py"))
    assert len(paths) > 1
    for path in set(paths) - {ROOT / "sim/solver/jobs.py"}:  # which runs the processes
        source = path.read_text("utf-8")
        assert imports(source) <= {"core", "collections", *(path.stem for path in paths)}
        assert not floats_and_io(source)
    assert not set(paths) & set(sources().values())
