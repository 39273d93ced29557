"""Pieces and a tray for a 3D printer, as closed meshes in one STL file. Lengths are millimetres.

Each body is a set of blocks on an uneven grid, in which a thin joint lies between two cells. A
piece has a joint only inside itself, so it ends short of its cells; a tray's hollow has every joint
that it touches.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from itertools import product

from .cubes import Cube, Cubes

Corner = tuple[float, ...]
Body = list[tuple[Corner, list[Corner]]]  # each face's normal, and its corners anticlockwise

_WALL = 2.0
_BETWEEN = 4.0  # bodies on the bed
_BED = 200.0
_ROUND = ((0, 0), (1, 0), (1, 1), (0, 1))


def _faces(blocks: set[Cube], edge: Callable[[int, int], float]) -> Body:
    """Along an axis, block n starts at `edge(axis, n)`."""
    body: Body = []
    for block, axis, side in product(sorted(blocks), range(3), (0, 1)):
        normal = tuple((side * 2 - 1) * (n == axis) for n in range(3))
        if tuple(map(sum, zip(block, normal, strict=True))) not in blocks:
            corners = []
            for u, v in _ROUND if side else reversed(_ROUND):
                steps = {axis: side, (axis + 1) % 3: u, (axis + 2) % 3: v}
                corners.append(tuple(edge(n, block[n] + steps[n]) for n in range(3)))
            if len(set(corners)) == 4:  # with no clearance, a joint has no width
                body.append((normal, corners))
    return body


def _seen_from_above(cubes: Cubes) -> Cubes:
    """A drawing's y runs down, and a printer's away."""
    (left, _), (_, front), (bottom, _) = ((min(a), max(a)) for a in zip(*cubes, strict=True))
    return frozenset((x - left, front - y, z - bottom) for x, y, z in cubes)


def _around(cubes: Cubes) -> set[Cube]:
    """The blocks of the cubes and of their joints. Odd numbers are cells."""
    near = list(product(range(3), repeat=3))
    return {(x * 2 + a, y * 2 + b, z * 2 + c) for x, y, z in cubes for a, b, c in near}


def _edge(number: int, cell: float, clearance: float) -> float:
    return number // 2 * cell + (number % 2 - 0.5) * clearance


def piece_body(cubes: Cubes, cell: float, clearance: float) -> Body:
    cubes = _seen_from_above(cubes)
    blocks = {
        block
        for block in _around(cubes)
        if cubes.issuperset(product(*({(n - 1) // 2, n // 2} for n in block)))
    }
    return _faces(blocks, lambda _, number: _edge(number, cell, clearance))


def tray_body(figure: Cubes, cell: float, clearance: float) -> Body:
    """A slab with a hollow for the bottom layer, half a cell deep so that pieces can be gripped."""
    hollow = {(x, y) for x, y, z in _around(_seen_from_above(figure)) if z == 0}
    ends = [max(axis) + 1 for axis in zip(*hollow, strict=True)]
    starts = [min(axis) for axis in zip(*hollow, strict=True)]
    plan = product(*(range(start - 1, end + 1) for start, end in zip(starts, ends, strict=True)))
    blocks = {(x, y, z) for x, y in plan for z in (0, 1) if not z or (x, y) not in hollow}

    def edge(axis: int, number: int) -> float:
        if axis == 2:
            return (0, _WALL, _WALL + cell / 2)[number]
        inner = max(starts[axis], min(number, ends[axis]))
        return _edge(inner, cell, clearance) + (number - inner) * _WALL

    return _faces(blocks, edge)


def _on_the_bed(bodies: Sequence[Body]) -> Iterator[tuple[Body, Corner]]:
    """In rows, each with how far to move it."""
    x = y = depth = 0.0
    for body in bodies:
        axes = list(zip(*(corner for _, corners in body for corner in corners), strict=True))
        low, size = [min(axis) for axis in axes], [max(axis) - min(axis) for axis in axes]
        if x and x + size[0] > _BED:
            x, y, depth = 0, y + depth + _BETWEEN, 0
        yield body, (x - low[0], y - low[1], -low[2])
        x, depth = x + size[0] + _BETWEEN, max(depth, size[1])


def stl_file(bodies: Sequence[Body], creator: str) -> bytes:
    triangles = []
    for body, shift in _on_the_bed(bodies):
        for normal, corners in body:
            a, b, c, d = ([n + by for n, by in zip(each, shift, strict=True)] for each in corners)
            triangles += [struct.pack("<12f2x", *normal, *a, *u, *v) for u, v in ((b, c), (c, d))]
    return struct.pack("<80sI", f"({creator})".encode(), len(triangles)) + b"".join(triangles)
