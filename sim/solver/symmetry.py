"""A puzzle's rotations and reflections, and the smaller searches that they allow."""

from core.tiling.kinds import Kind
from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

from .problem import GAP, Option, Problem, bits

Symmetry = list[int]  # for each option, the number of its image


def _mirror_kinds(puzzle: Puzzle) -> list[int] | None:
    """Each kind's mirror image; None if the set is not its own."""
    if puzzle.flips:
        return list(range(len(puzzle.kinds)))
    unpaired = {n: (min(kind.forms), kind.supply) for n, kind in enumerate(puzzle.kinds)}
    images = []
    for kind in puzzle.kinds:
        wanted = min(Kind(kind.name, 0, True).forms[4:]), kind.supply
        image = next((number for number, own in unpaired.items() if own == wanted), None)
        if image is None:
            return None
        del unpaired[image]
        images.append(image)
    return images


def _cell_images(problem: Problem, view: int) -> dict[int, int]:
    """Where each bit's cell goes. Bits 0 and 1 of `view` reverse x and y; bit 2 swaps them."""
    cells = {bit: divmod(bit, problem.stride) for bit in bits(problem.board)}
    top = min([y for y, _ in cells.values()])
    left = min([x for _, x in cells.values()])
    moved = {bit: (x, y) if view & 4 else (y, x) for bit, (y, x) in cells.items()}
    moved = {bit: (-y if view & 2 else y, -x if view & 1 else x) for bit, (y, x) in moved.items()}
    top -= min([y for y, _ in moved.values()])
    left -= min([x for _, x in moved.values()])
    return {
        bit: 1 << (y + top) * problem.stride + x + left if x + left < problem.stride else 0
        for bit, (y, x) in moved.items()
    }


def _image(cells: int, images: dict[int, int]) -> int:
    return sum([images[bit] for bit in bits(cells)])


def symmetries(problem: Problem) -> list[Symmetry]:
    """Those besides the identity that keep the board, the dots, the pieces and the bans."""
    puzzle = problem.puzzle
    dots = problem.cells_of(puzzle.dots) & problem.board
    numbers = {
        (cells, GAP if move == GAP else kind_of(move)): n
        for n, (cells, _, move) in enumerate(problem.options)
    }
    mirror_kinds = _mirror_kinds(puzzle)
    found = []
    for view in range(1, 8):
        kinds = mirror_kinds if view.bit_count() % 2 else list(range(len(puzzle.kinds)))
        problem.pause()
        images = _cell_images(problem, view)
        if kinds and all(_image(cells, images) == cells for cells in (problem.board, dots)):
            symmetry = [
                numbers.get(
                    (_image(cells, images), GAP if move == GAP else kinds[kind_of(move)]), -1
                )
                for cells, _, move in problem.options
            ]
            if -1 not in symmetry:
                found.append(symmetry)
    return found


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


def pinned_options(problem: Problem, group: list[Symmetry], order: list[int]) -> list[Option]:
    """The options, with one piece kept to the earliest of each set of like places.

    Such an option writes how many places it stands for above the counters of `used`.
    """
    options = problem.options
    by_kind: dict[int, list[int]] = {}
    for number, (_, need, move) in enumerate(options):
        if need and move != GAP and problem.puzzle.kinds[kind_of(move)].supply == 1:
            by_kind.setdefault(kind_of(move), []).append(number)
    if not by_kind:
        return options

    def keeping(kind: int) -> list[Symmetry]:
        return [each for each in group if kind_of(options[each[by_kind[kind][0]]][2]) == kind]

    positions = {bit: position for position, bit in enumerate(order)}

    def earliness(number: int) -> list[int]:
        return sorted([positions[bit] for bit in bits(options[number][0])])

    pinned = min(by_kind, key=lambda kind: (-len(keeping(kind)), len(by_kind[kind])))
    group = keeping(pinned)
    kept = [option for option in options if kind_of(option[2]) != pinned]
    for number in by_kind[pinned]:
        alike = {number} | {symmetry[number] for symmetry in group}
        if number == min(alike, key=earliness):
            cells, need, move = options[number]
            kept.append((cells, need | len(alike) << problem.overdrawn.bit_length(), move))
    return kept
