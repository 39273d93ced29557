"""What is printed of a puzzle's cubes: a solid's leaflet, and the bodies for a 3D printer."""

from collections.abc import Sequence
from string import ascii_uppercase

from core.tiling.moves import kind_of, pack
from core.tiling.puzzle import Puzzle
from ui.grid.shades import SHADES

from ..files.puzzle_picture import Lettering, spots_of
from .cells import from_rows
from .cubes import Cubes, cubes_at, resting
from .leaflet import Build, Part
from .stl import Body, piece_body, tray_body


def _figure(puzzle: Puzzle) -> Cubes:
    laid = [cell for move in puzzle.laid for cell in puzzle.cells(move)]
    return cubes_at(puzzle, [*from_rows(puzzle.rows), *laid])


def build_of(puzzle: Puzzle, title: str, moves: Sequence[int], counts: Sequence[int]) -> Build:
    """So many of each kind are needed."""
    picture = Lettering(puzzle).picture(moves)
    letters = {move: picture[spots_of(puzzle, move)[0]] for move in (*puzzle.laid, *moves)}
    spare = [letter for letter in ascii_uppercase if letter not in letters.values()]
    if spare:  # in print, a small L looks like an I
        letters = {move: letter.replace("l", spare[0]) for move, letter in letters.items()}

    def placed(some: Sequence[int]) -> list[Part]:
        return [
            Part(cubes_at(puzzle, puzzle.cells(m)), SHADES[puzzle.shade(m)], letters[m])
            for m in some
        ]

    supplies = []
    for number, (kind, count) in enumerate(zip(puzzle.kinds, counts, strict=True)):
        own = [letter for move, letter in letters.items() if kind_of(move) == number]
        name = f"×{count}" if count > 1 else own[0] if own else ""
        name += " (must)" * bool(kind.least and not puzzle.gaps)
        supplies.append(Part(resting(kind.forms), SHADES[puzzle.shade(pack(number))], name))
    figure = _figure(puzzle)
    cubes = sum(kind.size * count for kind, count in zip(puzzle.kinds, counts, strict=True))
    rules = [f"The {sum(counts)} pieces take {cubes} cubes."]
    rules += ["Fit them all in this shape." if puzzle.gaps else "Build this shape."]
    rules += ["Some stay unused."] * (cubes > len(figure))
    rules += ["The coloured ones are in place already."] * bool(puzzle.laid)
    return Build(title, " ".join(rules), figure, supplies, placed(puzzle.laid), placed(moves))


def bodies_of(
    puzzle: Puzzle, board: Puzzle, counts: Sequence[int], cell: float, clearance: float
) -> list[Body]:
    """The tray for that `board`, and the puzzle's pieces. A box lies on its largest side."""
    figure = _figure(board)
    sides = [len(set(axis)) for axis in zip(*figure, strict=True)]
    if len(figure) == sides[0] * sides[1] * sides[2] and sides[2] > min(sides):
        _, depth, width = sorted(sides)
        figure = frozenset((x, y, 0) for x in range(width) for y in range(depth))
    pieces = [piece_body(resting(kind.forms), cell, clearance) for kind in puzzle.kinds]
    copies = [piece for piece, count in zip(pieces, counts, strict=True) for _ in range(count)]
    return [tray_body(figure, cell, clearance), *copies]
