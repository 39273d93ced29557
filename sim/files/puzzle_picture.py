"""A puzzle and its placed pieces as text."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_letters, digits

from core.tiling.moves import kind_of, x_of, y_of
from core.tiling.puzzle import Puzzle

NO_CELL = "."
UNCOVERED = "#"
_LETTERS = ascii_letters.swapcase() + digits


def neighbours(cells: list[tuple[int, int]]) -> set[tuple[int, int]]:
    """The cells, and those that touch one by a side or a corner."""
    return {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def _own_letters(puzzle: Puzzle, moves: Sequence[int]) -> dict[int, str]:
    """The letter in a piece's name, for the first to claim it; a mirror image's is small."""
    letters: dict[int, str] = {}
    for move in sorted(moves):
        kind = puzzle.kinds[kind_of(move)]
        if kind.name[0].isdigit() and kind.supply <= 2:
            letter = kind.name[1].lower() if kind.name[2:] else kind.name[1]
            for choice in (letter, letter.swapcase()):
                if choice not in letters.values():
                    letters[move] = choice
                    break
    return letters


def letter_rows(puzzle: Puzzle, moves: Sequence[int]) -> list[str]:
    """One letter a piece, `#` for an uncovered cell and `.` for no cell.

    Letters and digits repeat only past 62 pieces, and never on pieces that touch.
    """
    grid = {
        (x, y): UNCOVERED if row >> x & 1 else NO_CELL
        for y, row in enumerate(puzzle.rows)
        for x in range(puzzle.width)
    }
    letters = _own_letters(puzzle, moves)
    for move, letter in letters.items():
        grid |= dict.fromkeys(puzzle.cells(move), letter)
    uses = Counter(letters.values())
    for move in sorted(set(moves) - set(letters), key=lambda move: (y_of(move), x_of(move))):
        cells = puzzle.cells(move)
        near = {grid.get(cell) for cell in neighbours(cells)}
        letter = min((each for each in _LETTERS if each not in near), key=uses.__getitem__)
        uses[letter] += 1
        grid |= dict.fromkeys(cells, letter)
    return ["".join(grid[x, y] for x in range(puzzle.width)) for y in range(puzzle.height)]
