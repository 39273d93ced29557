"""The box's puzzles and folders, as the generator describes them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.tiling.deal_table import move_over
from core.tiling.kinds import kinds_of
from core.tiling.puzzle import Puzzle
from core.tiling.solid import solid_of

PENTOMINOES = "FILNPTUVWXYZ"


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    blurb: str  # `{solutions}` becomes their distinct count, as in "7 solutions"
    board: Sequence[str]  # `.` is no cell; letters draw a solution in pentominoes
    pieces: str  # as in `5P 4T*2 2I*`
    flips: bool = True
    gaps: int = 0
    book: str = ""
    banned: Sequence[int] = ()
    mode: str = ""
    dealer: str = ""
    holes: int = 0
    help: str = ""  # if not its folder's
    depth: int = 0  # in a solid, the rows of a layer
    art: str = ""  # a dealt one's picture, of its board's size

    def puzzle(self) -> Puzzle:
        rows = [sum(1 << x for x, mark in enumerate(row) if mark != ".") for row in self.board]
        if self.depth:
            return solid_of(rows, len(self.board[0]), self.pieces, self.depth)
        puzzle = Puzzle(rows, len(self.board[0]), kinds_of(self.pieces, self.flips), self.flips)
        puzzle.gaps = self.gaps
        puzzle.banned = self.banned
        return puzzle

    def drawn_moves(self) -> list[int]:
        """The moves that the board's letters show, if it has any."""
        cells: dict[str, list[tuple[int, int]]] = {}
        for y, row in enumerate(self.board):
            for x, mark in enumerate(row):
                if mark.isalpha():
                    cells.setdefault(mark, []).append((x, y))
        puzzle = self.puzzle()
        names = [kind.name for kind in puzzle.kinds]
        moves = []
        for letter in sorted(cells):
            try:
                moves.append(move_over(puzzle, names.index("5" + letter), cells[letter]))
            except ValueError:
                raise ValueError(f"{self.id}: the cells marked {letter} are no {letter}") from None
        return moves


@dataclass(frozen=True)
class Folder:
    id: str
    title: str
    blurb: str
    entries: Sequence["Entry | Folder"]
    help: str = ""  # if not its folder's
    cover: int = 0  # the entry whose outline it shows,
    art: str = ""  # unless it has a picture of its own

    def puzzles(self) -> Iterator[Entry]:
        for entry in self.entries:
            yield from entry.puzzles() if isinstance(entry, Folder) else [entry]


def rectangle(width: int, height: int) -> list[str]:
    return ["#" * width] * height


def pentominoes(letters: str = PENTOMINOES) -> str:
    return " ".join("5" + letter for letter in PENTOMINOES if letter in letters)
