"""How soon the editor knows whether a random shape can be solved, and whether it is right."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from core.tiling.kinds import kinds_of
from core.tiling.made import HEIGHT, PENTOMINOES, PIECES, WIDTH
from core.tiling.puzzle import Puzzle
from core.tiling.verdict import SOLVABLE, TOO_HARD, UNDECIDED, WRONG_AREA, verdicts

from ..solver.search import find
from .figures import Figure

_SHAPES = 200
_FRAMES = 3 * 60 - 9  # less its rest after the last press
_LONGEST = 60 * 60
STYLES = {"ragged": 0, "rounded": 2, "compact": 5}  # how strongly a cell's neighbours attract it


def _shape(chance: Random, cells: int, pull: int) -> list[int]:
    drawn = {(WIDTH // 2, HEIGHT // 2)}
    while len(drawn) < cells:
        beside = [
            (x + u, y + v) for x, y in sorted(drawn) for u, v in ((1, 0), (0, 1), (-1, 0), (0, -1))
        ]
        free = [
            (x, y) for x, y in beside if 0 <= x < WIDTH and 0 <= y < HEIGHT and (x, y) not in drawn
        ]
        drawn |= set(chance.choices(free, [free.count(cell) ** (pull - 1) for cell in free]))
    return [sum(1 << x for x, y in drawn if y == row) for row in range(HEIGHT)]


def random_puzzles(chance: Random, pull: int) -> Iterator[Puzzle]:
    """Two in three have the pentominoes. One whose area tells at once is left out."""
    names = PIECES.split()
    while True:
        pieces = names[PENTOMINOES:]
        if not chance.randrange(3):
            chosen = chance.sample(names, chance.randint(1, 8))
            pieces = [name + chance.choice(("", "*2", "*4", "*")) for name in chosen]
        flips = chance.randrange(5) > 0
        cells = chance.randint(10, 60)
        puzzle = Puzzle(
            [(1 << WIDTH) - 1] * (cells // WIDTH) + [(1 << cells % WIDTH) - 1],
            WIDTH,
            kinds_of(" ".join(pieces), flips),
            flips,
        )
        if next(verdicts(puzzle)) != WRONG_AREA:
            yield Puzzle(_shape(chance, cells, pull), WIDTH, puzzle.kinds, flips)


def judged(puzzle: Puzzle, frames: int) -> tuple[int, int]:
    """The verdict within so many frames, and the frames that it took."""
    answers = list(islice(verdicts(puzzle), frames))
    return answers[-1], len(answers)


def editor() -> list[Figure]:
    figures = []
    for style, pull in STYLES.items():
        prompt = wrong = solvable = 0
        for puzzle in islice(random_puzzles(Random(1), pull), _SHAPES):
            verdict, frames = judged(puzzle, _LONGEST)
            has_solution = find(puzzle) is not None
            is_told = verdict not in (UNDECIDED, TOO_HARD)
            prompt += is_told and frames <= _FRAMES
            wrong += is_told and (verdict == SOLVABLE) != has_solution
            solvable += has_solution
        figures += [
            Figure(f"{style}: judged within 3 s", 100 * prompt / _SHAPES, "%", at_least=90),
            Figure(f"{style}: judged wrongly within a minute", wrong, "", 0),
            Figure(f"{style}: can be solved", 100 * solvable / _SHAPES, "%"),
        ]
    return figures
