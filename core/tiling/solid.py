"""Puzzles of cubes. Their layers follow each other in `rows`, the bottom one first.

So a cell is (x, y) as in a flat puzzle, with y = layer * depth + row. A move is a flat one, with
the higher bits of its turn in bits 24 and 25, and those of its y from bit 26 on.
"""

from __future__ import annotations

from core.tiling.kinds import Kind, kinds_of
from core.tiling.moves import KIND_MASK, KIND_SHIFT, PLACE_MASK, TURN_MASK, TURN_SHIFT, Y_SHIFT
from core.tiling.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Which of a piece's own axes lie along x, y and z. Every second order mirrors the piece.
_AXES = b"\0\1\2\1\0\2\1\2\0\2\1\0\2\0\1\0\2\1"
_SPARE_SHADES = b"\x0d\x0f\x0e\x10\x11\x0c"  # in a solid, no piece with a name has these


class _Forms:
    """Reads like a list of tuples, in a quarter of the heap."""

    def __init__(self, forms: list[bytes]) -> None:
        self._size = len(forms[0])
        self._all = b"".join(forms)

    def __len__(self) -> int:
        return len(self._all) // self._size

    def __getitem__(self, turn: int) -> tuple[int, ...]:
        """Past the last, IndexError."""
        cubes = self._all
        start = turn * self._size
        return tuple([cubes[n] << 8 | cubes[n + 1] for n in range(start, start + self._size, 2)])


class SolidKind(Kind):
    """In a picture, `/` starts the next layer. `forms` holds each different one of the 24 turns,
    with its cubes as `z << 8 | y << 4 | x` in ascending order. Saves depend on their order.
    """

    def add_forms(self, picture: str, flips: bool) -> None:
        axes: list[list[int]] = [[], [], []]
        for z, layer in enumerate(picture.split("/")):
            for y, row in enumerate(layer.split("|")):
                for x, mark in enumerate(row):
                    if mark == "#":
                        axes[0].append(x)
                        axes[1].append(y)
                        axes[2].append(z)
        ways = []
        for axis in axes:
            last = max(axis)
            ways.append((axis, [last - n for n in axis]))
        forms: list[bytes] = []
        cubes = axes[0][:]  # these two are used again, to spare a board the garbage
        form = bytearray(len(cubes) * 2)
        for turn in range(24):
            order = turn % 6
            across = turn // 6 & 1
            down = turn // 12
            xs = ways[_AXES[order * 3]][across]
            ys = ways[_AXES[order * 3 + 1]][down]
            zs = ways[_AXES[order * 3 + 2]][(across + down + order) & 1]
            for n in range(len(cubes)):
                cubes[n] = zs[n] << 8 | ys[n] << 4 | xs[n]
            cubes.sort()
            for n in range(len(cubes)):
                form[n * 2] = cubes[n] >> 8
                form[n * 2 + 1] = cubes[n] & 255
            if form not in forms:
                forms.append(bytes(form))
        self.forms = _Forms(forms)  # type: ignore[assignment]
        self.turns = bytes(range(len(forms)))


class Solid(Puzzle):
    """`depth` is the rows of one layer."""

    is_solid = True

    def __init__(self, rows: list[int], width: int, kinds: list[Kind], depth: int) -> None:
        Puzzle.__init__(self, rows, width, kinds, True)
        self.depth = depth
        for n, kind in enumerate([kind for kind in kinds if kind.shade < 0]):
            kind.shade = _SPARE_SHADES[n % len(_SPARE_SHADES)]

    def move(self, kind: int, turn: int, x: int, y: int) -> int:
        low = kind << KIND_SHIFT | (turn & TURN_MASK) << TURN_SHIFT | (y & 31) << Y_SHIFT | x
        return y >> 5 << 26 | turn >> 3 << 24 | low

    def is_move(self, move: int) -> bool:
        kind = move >> KIND_SHIFT & 2047
        return move >= 0 and kind < len(self.kinds) and _turn(move) in self.kinds[kind].turns

    def form(self, move: int) -> bytes:
        return self.kinds[move >> KIND_SHIFT & KIND_MASK].forms[_turn(move)]

    def cells(self, move: int) -> list[tuple[int, int]]:
        x = move & PLACE_MASK
        y = _top(move)
        depth = self.depth
        return [(x + (c & 15), y + (c >> 4 & 15) + (c >> 8) * depth) for c in self.form(move)]

    def fits(self, move: int, free: Sequence[int]) -> bool:
        room = self.depth - _top(move) % self.depth
        for cube in self.form(move):
            if cube >> 4 & 15 >= room:
                return False
        return all(y < self.height and free[y] >> x & 1 for x, y in self.cells(move))

    def toggle(self, move: int, free: list[int]) -> None:
        for x, y in self.cells(move):
            free[y] ^= 1 << x


def solid_of(rows: list[int], width: int, pieces: str, depth: int) -> Puzzle:
    return Solid(rows, width, kinds_of(pieces, True, SolidKind), depth)


def _turn(move: int) -> int:
    return move >> 21 & 24 | move >> TURN_SHIFT & TURN_MASK


def _top(move: int) -> int:
    return move >> 26 << 5 | move >> Y_SHIFT & PLACE_MASK
