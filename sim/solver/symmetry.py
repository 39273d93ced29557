"""A puzzle's rotations and reflections, and the smaller searches that they allow."""

from collections.abc import Iterator
from itertools import permutations, product
from math import prod

from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

from .problem import GAP, Option, Problem, bits

Symmetry = list[int]  # for each option, the number of its image
Opening = tuple[Option, int]  # a first step, and how many like ones it stands for

_EVEN_ORDERS = ((0, 1, 2), (1, 2, 0), (2, 0, 1))
_MOST_PINNED_CELLS = 128  # the compiled search sees no farther ahead


def _mirror_kinds(puzzle: Puzzle) -> list[int] | None:
    """Each kind's mirror image; None if the set is not its own."""
    unpaired = dict(enumerate(puzzle.kinds))
    images = []
    for kind in puzzle.kinds:
        right = max([cell & 15 for cell in kind.forms[0]])
        mirrored = sorted([cell & ~15 | right - (cell & 15) for cell in kind.forms[0]])
        twins = (
            number
            for number, other in unpaired.items()
            if (other.supply, other.least) == (kind.supply, kind.least)
            and mirrored in map(list, other.forms)
        )
        image = next(twins, None)
        if image is not None:
            del unpaired[image]
        elif kind.supply:
            return None
        images.append(GAP if image is None else image)
    return images


def _views(problem: Problem, cells: int) -> Iterator[tuple[dict[int, int], bool]]:
    """For each way to turn or reflect the cells onto themselves: the bits' images, and which."""
    places = {bit: problem.place(bit) for bit in bits(cells)}
    axes = list(zip(*places.values(), strict=True))
    ways = [
        {1: [n - low for n in axis], -1: [high - n for n in axis]}
        for axis in axes
        for low, high in [(min(axis), max(axis))]
    ]
    by_place = dict(zip(zip(*[way[1] for way in ways], strict=True), places, strict=True))
    for order, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        if problem.plane or (order[2], signs[2]) == (2, 1):
            moved = zip(*[ways[axis][sign] for axis, sign in zip(order, signs)], strict=True)
            images = [by_place.get(place, -1) for place in moved]
            if -1 not in images:
                yield dict(zip(places, images)), (prod(signs) < 0) == (order in _EVEN_ORDERS)


def symmetries(problem: Problem) -> list[Symmetry]:
    """Those besides the identity that keep the board, its dots and laid pieces, and the rules."""
    puzzle = problem.puzzle
    laid = {problem.cells_at(puzzle.cells(move)) for move in puzzle.laid}
    dots = problem.cells_of(puzzle.dots) & problem.board
    kinds = [GAP if move == GAP else kind_of(move) for _, _, move in problem.options]
    spots = [problem.spots[cells] for cells, _, _ in problem.options]
    numbers = {(option[0], kinds[n]): n for n, option in enumerate(problem.options)}
    mirror_kinds = _mirror_kinds(puzzle)
    whole = list(bits(problem.board | sum(laid)))
    group = {tuple(whole): list(range(len(kinds)))}  # by the cells' images
    generators = []
    for images, is_mirror in _views(problem, problem.board | sum(laid)):
        if tuple(images.values()) in group or (is_mirror and not mirror_kinds):
            continue
        problem.pause()
        image = {bit: 1 << other for bit, other in images.items()}.__getitem__
        if any({sum(map(image, bits(each))) for each in kept} != kept for kept in (laid, {dots})):
            continue
        turned = [*mirror_kinds, GAP] if is_mirror and mirror_kinds else None
        symmetry = [
            numbers.get((sum(map(image, cells)), turned[kind] if turned else kind), -1)
            for cells, kind in zip(spots, kinds)
        ]
        if -1 in symmetry:
            continue
        # Composing two is many times quicker than looking each option up.
        generators.append((images, symmetry))
        for key in (keys := list(group)):
            for cell_images, option_images in generators:
                if (both := tuple([cell_images[bit] for bit in key])) not in group:
                    group[both] = [option_images[number] for number in group[key]]
                    keys.append(both)
    return list(group.values())[1:]


def fixed_options(problem: Problem, symmetry: Symmetry) -> list[Option]:
    """Each option joined with its images: these build the tilings that the symmetry keeps."""
    joined = []
    for first, (cells, need, move) in enumerate(problem.options):
        number = symmetry[first]
        while number > first and not problem.unused + need & problem.overdrawn:
            image_cells, image_need, _ = problem.options[number]
            if cells & image_cells:
                break
            cells |= image_cells
            need += image_need
            number = symmetry[number]
        if number == first and not problem.unused + need & problem.overdrawn:
            joined.append((cells, need, move))
    return joined


class Pin:
    """A piece of which there is only one. A search starts with it, in one of each set of like
    places, and so covers only a share of the tilings. `need` is 0 if there is no such piece.
    """

    def __init__(self, problem: Problem, group: list[Symmetry]) -> None:
        self._problem = problem
        options = problem.options
        unique = {counter.one: counter.least for counter in problem.counters if counter.supply == 1}
        by_need: dict[int, list[int]] = {}
        for number, (_, need, move) in enumerate(options):
            if need in unique and move != GAP and problem.board.bit_count() <= _MOST_PINNED_CELLS:
                by_need.setdefault(need, []).append(number)
        keeping = {
            need: [each for each in group if options[each[numbers[0]]][1] == need]
            for need, numbers in by_need.items()
            if unique[need] or group
        }
        self.need = min(
            keeping,
            key=lambda need: (-len(keeping[need]), -unique[need], len(by_need[need])),
            default=0,
        )
        self.group = keeping.get(self.need, [])  # the symmetries that do not swap it for another
        self._numbers = by_need.get(self.need, [])
        self._is_needed = bool(unique.get(self.need))

    def openings(self, order: list[int]) -> list[Opening]:
        """Its earliest places in this order. An option with no cells leaves it out."""
        problem = self._problem
        positions = {bit: position for position, bit in enumerate(order)}
        earliness = {
            number: sorted([positions[bit] for bit in problem.spots[problem.options[number][0]]])
            for number in self._numbers
        }
        openings = []
        for number in self._numbers:
            alike = {number} | {symmetry[number] for symmetry in self.group}
            if number == min(alike, key=earliness.__getitem__):
                openings.append((problem.options[number], len(alike)))
        return openings + [((0, self.need, GAP), 1)] * (not self._is_needed)
