"""Writes the books of solutions: `python -m sim.generate.books`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from .. import ROOT
from ..board.importer import board_module

if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle

FOLDER = ROOT / "lib/ui/data/box"
SIZES = ((20, 3), (8, 8), (15, 4), (12, 5), (10, 6))
_LETTERS = "FILNPTUVWXYZ"
_P = _LETTERS.index("P")
_CENTRE = 0b00011000


def book_puzzle(width: int, height: int) -> Puzzle:
    rows = [(1 << width) - 1] * height
    if width == height:
        rows[3] = rows[4] = rows[0] ^ _CENTRE
    kinds = [board_module("core.tiling.kinds").Kind("5" + name, 1, True) for name in _LETTERS]
    puzzle: Puzzle = board_module("core.tiling.puzzle").Puzzle(rows, width, kinds, True)
    puzzle.book = f"{width}x{height}.book"
    return puzzle


def canonical(puzzle: Puzzle, moves: Sequence[int]) -> tuple[int, ...]:
    """The image whose P is the least move. P has no symmetry, so there is no tie."""
    image = board_module("core.tiling.book").image
    views = range(8 if puzzle.width == puzzle.height else 4)
    images = [tuple(sorted(image(puzzle, move, view) for move in moves)) for view in views]
    return min(images, key=lambda moves: moves[_P])


def book_bytes(puzzle: Puzzle, tilings: Iterable[Sequence[int]]) -> bytes:
    place_bytes = board_module("core.tiling.book").place_bytes
    entries = sorted({canonical(puzzle, moves) for moves in tilings})
    header = len(entries).to_bytes(2, "big")
    body = b""
    for kind in range(len(_LETTERS)):
        column = [entry[kind] for entry in entries]
        places = sorted(set(column))
        header += len(places).to_bytes(2, "big")
        body += b"".join(map(place_bytes, places)) + bytes(map(places.index, column))
    return header + body


def main() -> None:
    for size in SIZES:
        puzzle = book_puzzle(*size)
        data = book_bytes(puzzle, board_module("sim.solver.search").solutions(puzzle))
        (FOLDER / puzzle.book).write_bytes(data)
        print(f"{puzzle.book}: {int.from_bytes(data[:2], 'big')} solutions, {len(data)} bytes")


if __name__ == "__main__":
    main()
