"""Writes the books of solutions: `python -m sim.generate.books`."""

from collections.abc import Iterable, Sequence

from core.tiling.book import image, place_bytes
from core.tiling.kinds import Kind
from core.tiling.puzzle import Puzzle

from .. import ROOT
from ..solver.search import solutions

FOLDER = ROOT / "lib/ui/data/box"
SIZES = ((20, 3), (8, 8), (15, 4), (12, 5), (10, 6))
_LETTERS = "FILNPTUVWXYZ"
_P = _LETTERS.index("P")
_CENTRE = 0b00011000


def book_puzzle(width: int, height: int) -> Puzzle:
    rows = [(1 << width) - 1] * height
    if width == height:
        rows[3] = rows[4] = rows[0] ^ _CENTRE
    kinds = [Kind("5" + name, 1, True) for name in _LETTERS]
    puzzle = Puzzle(rows, width, kinds, True)
    puzzle.book = f"{width}x{height}.book"
    return puzzle


def canonical(puzzle: Puzzle, moves: Sequence[int]) -> tuple[int, ...]:
    """The image whose P is the least move. P has no symmetry, so there is no tie."""
    views = range(8 if puzzle.width == puzzle.height else 4)
    images = [tuple(sorted(image(puzzle, move, view) for move in moves)) for view in views]
    return min(images, key=lambda moves: moves[_P])


def book_bytes(puzzle: Puzzle, tilings: Iterable[Sequence[int]]) -> bytes:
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
        data = book_bytes(puzzle, solutions(puzzle))
        (FOLDER / puzzle.book).write_bytes(data)
        print(f"{puzzle.book}: {int.from_bytes(data[:2], 'big')} solutions, {len(data)} bytes")


if __name__ == "__main__":
    main()
