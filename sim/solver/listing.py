"""Lists all of a puzzle's tilings: walks those with one piece pinned, and adds their images."""

from collections.abc import Callable, Iterator

from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

from .plan import best_scan
from .problem import Problem
from .sieve import Sieve, suits
from .sweep import MOST_BYTES, Sweep
from .symmetry import symmetries
from .walk import walk

View = dict[int, int]  # each move's image under a symmetry

# The sieve gives nothing until it is done, so it waits until the walk proves slow.
_PAUSES_BEFORE_SIEVE = 3
_TILINGS_A_PAUSE = 25


class Listing:
    """`pause` is called many times a second, and may raise to give up."""

    def __init__(self, puzzle: Puzzle, pause: Callable[[], None]) -> None:
        self.problem = problem = Problem(puzzle, pause)
        has_unique = any(kind.supply == 1 for kind in puzzle.kinds)
        self._group = symmetries(problem) if has_unique else []
        self.scan = best_scan(problem, self._group)

    def views(self) -> list[View]:
        """Besides the identity."""
        group = self._group or symmetries(self.problem)
        moves = [move for _, _, move in self.problem.options]
        return [{move: moves[n] for move, n in zip(moves, images)} for images in group]

    def _unpinning(self) -> dict[int, list[View]]:
        """For each place of the pinned piece, one view to each other place that it stands for."""
        views = self.views() if self._group else []
        unpinning = {}
        for options in (self.scan.openings, *self.scan.starting):
            for _, need, move in options:
                if self.problem.weight(need) > 1:
                    places = {view[move]: view for view in views if view[move] != move}
                    unpinning[move] = [
                        view for image, view in places.items() if kind_of(image) == kind_of(move)
                    ]
        return unpinning

    def _sieve(self) -> None:
        def watch(progress: int) -> None:
            self.problem.pause()

        openings = Sweep(self.scan, watch, MOST_BYTES).share(0, 1)
        self.scan.steps = Sieve(self.scan).steps(openings, watch, MOST_BYTES * 2 // 3)

    def tilings(self, most_pauses: int | None = None) -> Iterator[list[int]]:
        """Each once. With `most_pauses`, only those that so short a walk finds."""
        unpinning = self._unpinning()
        may_sieve = most_pauses is None and suits(self.scan)
        pauses = found = 0
        for moves in walk(self.scan):
            if moves is not None:
                found += 1
                yield moves
                for pinned in unpinning.keys() & moves:
                    for view in unpinning[pinned]:
                        found += 1
                        yield [view[move] for move in moves]
                continue
            self.problem.pause()
            pauses += 1
            if pauses == most_pauses:
                return
            if may_sieve and pauses > _PAUSES_BEFORE_SIEVE + found // _TILINGS_A_PAUSE:
                may_sieve = False
                self._sieve()
