"""A plain, slow solver on sets of cubes. It shares no method with the real one."""

from itertools import permutations, product

from core.tiling.piece_list import merged_kinds
from core.tiling.position import Position
from core.tiling.puzzle import Puzzle
from core.tiling.solid import Solid, SolidKind
from tests.tilings import cells_of

FLAT = "1O 2I 3I 3L 4I 4O 4T 4L 4J 4S 4Z 5P 5P' 5U 5X 5L ###|#.#|### ###|###"
SOLID = "1O 2I 3I 3L 4O 4T 4L 4S 5P ##|#./#.|.. ##|#./.#|.. ##|#./..|#."
VIEWS = list(product(permutations(range(3)), product((1, -1), repeat=3)))


def viewed(cubes, view):
    order, signs = view
    return [
        tuple(cube[axis] * sign for axis, sign in zip(order, signs, strict=True)) for cube in cubes
    ]


def moved(cubes, start, end):
    return [tuple(n - a + b for n, a, b in zip(cube, start, end, strict=True)) for cube in cubes]


def corner(cubes):
    return tuple(map(min, zip(*cubes, strict=True)))


def is_mirror(view):
    (a, b, c), (u, v, w) = viewed([(1, 0, 0), (0, 1, 0)], view)
    return viewed([(0, 0, 1)], view)[0] != (b * w - c * v, c * u - a * w, a * v - b * u)


def views_of(puzzle):
    return [view for view in VIEWS if puzzle.is_solid or (view[0][2], view[1][2]) == (2, 1)]


def turns(puzzle, cubes):
    may_mirror = puzzle.flips and not puzzle.is_solid
    turned = [viewed(cubes, view) for view in views_of(puzzle) if may_mirror or not is_mirror(view)]
    return frozenset(frozenset(moved(each, corner(each), (0, 0, 0))) for each in turned)


def shape(kind):
    return [(cell & 15, cell >> 4 & 15, cell >> 8) for cell in kind.forms[0]]


def cubes_of(puzzle, cells):
    return frozenset((x, y % puzzle.depth, y // puzzle.depth) for x, y in cells)


def as_cubes(puzzle, moves):
    return frozenset(cubes_of(puzzle, puzzle.cells(move)) for move in moves)


def tilings(puzzle):
    """Each as a set of pieces, and each of those a set of cubes."""
    dots = cubes_of(puzzle, cells_of(puzzle.dots))
    board = cubes_of(puzzle, cells_of(puzzle.rows))
    starting = {cube: [] for cube in board}
    for n, kind in enumerate(puzzle.kinds):
        for form, first in product(turns(puzzle, shape(kind)), board):
            piece = frozenset(moved(form, min(form), first))
            if piece <= board and (not puzzle.dots or len(piece & dots) == 1):
                starting[first].append((n, piece))
    used = [0] * len(puzzle.kinds)

    def completions(free, gaps):
        if not free:
            if not gaps and all(used[n] >= kind.least for n, kind in enumerate(puzzle.kinds)):
                yield frozenset()
            return
        first = min(free)
        if gaps:
            yield from completions(free - {first}, gaps - 1)
        for n, piece in starting[first]:
            if piece <= free and used[n] < puzzle.kinds[n].supply:
                used[n] += 1
                for rest in completions(free - piece, gaps):
                    yield rest | {piece}
                used[n] -= 1

    return completions(board, puzzle.gaps) if board or puzzle.laid else iter(())


def classes(puzzle, tilings):
    """The sets of tilings that are images of each other."""
    laid = as_cubes(puzzle, puzzle.laid)
    board = sorted(cubes_of(puzzle, cells_of(puzzle.rows)).union(*laid))
    dots = {cubes_of(puzzle, cells_of(puzzle.dots))}

    def supplies(view):
        kinds = [kind for kind in puzzle.kinds if kind.supply]
        return {(turns(puzzle, viewed(shape(k), view)), k.supply, k.least) for k in kinds}

    def image_of(pieces, image):
        return frozenset(frozenset(map(image.get, piece)) for piece in pieces)

    group = []
    for view in views_of(puzzle) if tilings else ():
        turned = viewed(board, view)
        image = dict(zip(board, moved(turned, corner(turned), corner(board)), strict=True))
        is_kept = sorted(image.values()) == board and supplies(view) == supplies(VIEWS[0])
        if is_kept and image_of(laid, image) == laid and image_of(dots, image) == dots:
            group.append(image)
    return {frozenset(image_of(tiling, image) for image in group) for tiling in tilings}


def random_puzzle(rng):
    """Holes come in symmetric sets half of the time, and supplies are often just enough."""
    is_solid = rng.random() < 0.35
    width = rng.randint(1, 3) if is_solid else rng.randint(2, 6)
    depth = (
        width
        if width < (3 if is_solid else 5) and rng.random() < 0.5
        else rng.randint(1, (8 if is_solid else 18) // width)
    )
    height = depth * (rng.randint(2, 16 // (width * depth)) if is_solid else 1)
    rows = [(1 << width) - 1] * height
    for _ in range(rng.choice((0, 0, 1, 2, 4))):
        x, y = rng.randrange(width), rng.randrange(height)
        rows[y] &= ~(1 << x)
        if rng.random() < 0.5:
            rows[height - 1 - y] &= ~(1 << width - 1 - x)
    names = (SOLID if is_solid else FLAT).split()
    sizes = {name: name.count("#") or int(name[0]) for name in names}
    gaps = rng.choice((0, 0, 0, 0, 1, 2))
    supplies = [(rng.choice(names[1:]), 9999)] * (rng.random() < 0.3)
    left = len(cells_of(rows)) - gaps + rng.choice((0, 0, 3, 9))
    while left > 0 or not supplies:
        name = rng.choice([each for each in names if sizes[each] <= max(left, 1)])
        supplies.append((name, 1))
        left -= sizes[name]
    if is_solid:
        puzzle = Solid(rows, width, merged_kinds(supplies, True, SolidKind), depth)
    else:
        flips = rng.random() < 0.5
        puzzle = Puzzle(rows, width, merged_kinds(supplies, flips), flips)
    puzzle.gaps = gaps
    n = rng.randrange(len(puzzle.kinds))
    kind = puzzle.kinds[n]
    move = puzzle.move(n, rng.choice(kind.turns), rng.randrange(2), rng.randrange(2))
    if rng.random() < 0.3 and Position(puzzle).can_lay(move):
        puzzle.toggle(move, rows)
        puzzle.laid = [move]
        kind.supply -= 1
    elif not is_solid and rng.random() < 0.3:
        puzzle.dots = [row & rng.getrandbits(6) & rng.getrandbits(6) for row in rows]
    if rng.random() < 0.3:
        kind.least = min(kind.supply, rng.randint(1, 2))
    return puzzle
