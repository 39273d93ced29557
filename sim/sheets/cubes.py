"""Sets of cubes, and their isometric pictures. Seen from above, x runs right and y down."""

from collections.abc import Iterable, Mapping
from math import sqrt

from core.tiling.puzzle import Puzzle
from ui.kit.colors import mix

from .page import INK, WHITE, Box, Mark, Pen, Point, Shape

Cube = tuple[int, int, int]
Cubes = frozenset[Cube]

_ACROSS = sqrt(3) / 2
# The faces that show: where the next cube would hide each, its corners, and how pale it is.
_FACES = (
    ((0, 0, 1), ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)), 72),
    ((0, 1, 0), ((0, 1, 0), (1, 1, 0), (1, 1, 1), (0, 1, 1)), 45),
    ((1, 0, 0), ((1, 0, 0), (1, 1, 0), (1, 1, 1), (1, 0, 1)), 15),
)


def cubes_at(puzzle: Puzzle, cells: Iterable[tuple[int, int]]) -> Cubes:
    return frozenset((x, y % puzzle.depth, y // puzzle.depth) for x, y in cells)


def resting(forms: Iterable[bytes]) -> Cubes:
    """The turn of a piece that lies lowest, with nothing hanging in the air if it can."""
    turns = [frozenset((c & 15, c >> 4 & 15, c >> 8) for c in form) for form in forms]

    def rank(cubes: Cubes) -> tuple[int, int, int]:
        hanging = sum(z > 0 and (x, y, z - 1) not in cubes for x, y, z in cubes)
        return hanging, sum(z for _, _, z in cubes), max(y for _, y, _ in cubes)

    return min(turns, key=rank)


def _projected(x: float, y: float, z: float) -> Point:
    return (x - y) * _ACROSS, (x + y) / 2 - z


def isometric(
    colours: Mapping[Cube, int], box: Box, largest: float, whole: Iterable[Cube] = ()
) -> list[Mark]:
    """Centred, and as large as fits; or as the `whole` that they are part of would be."""
    steps = [step for _, corners, _ in _FACES for step in corners]
    points = [_projected(x + a, y + b, z + c) for x, y, z in whole or colours for a, b, c in steps]
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*points, strict=True))
    size = min(largest, box.width / (right - left), box.height / (bottom - top))
    origin = box.middle[0] - (left + right) * size / 2, box.middle[1] - (top + bottom) * size / 2
    pen = Pen(INK, min(0.3, size * 0.035))
    marks: list[Mark] = []
    for x, y, z in sorted(colours, key=sum):
        for (dx, dy, dz), corners, paleness in _FACES:
            if (x + dx, y + dy, z + dz) not in colours:
                loop = [_projected(x + a, y + b, z + c) for a, b, c in corners]
                placed = [(origin[0] + u * size, origin[1] + v * size) for u, v in loop]
                marks.append(Shape([placed], pen, mix(colours[x, y, z], WHITE, paleness)))
    return marks
