"""A hint: one more piece that leads to a solution, or how many to take back.

A job is a generator that yields the work done, counted in a board's microseconds. The plan yields
jobs for `step` to run, instead of running them, which keeps the calls shallow.
"""

from __future__ import annotations

from core.tiling.moves import PLACE_MASK, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    from core.tiling.book import Book
    from core.tiling.hint_dominoes import Matching
    from core.tiling.hint_search import Search
    from core.tiling.hint_solids import Solids
    from core.tiling.puzzle import Puzzle

    Job = Iterable[int]
    Completer = Matching | Search | Solids

PLACE = 1
TAKE_BACK = 2
UNSURE = 3
IMPOSSIBLE = 4

STACK_SIZE = 448

_SLICE = 10700
_PATIENCE = 640  # slices: 8 s
_PROMPT = 115  # slices: under 2 s, with the loading of the code
_BLIND_PATIENCE = 3  # with no solution to fall back on, giving up leaves nothing to say
_SEARCH_PARTS = ("corners", "moves", "search")


def hint_modules(puzzle: Puzzle) -> tuple[str, ...]:
    """What a hint without a book imports, for callers that import ahead, in this order."""
    parts = ("dominoes",) if _is_dominoes(puzzle) else _SEARCH_PARTS
    parts = ("solids",) if puzzle.is_solid else parts
    return tuple(["core.tiling.hint_" + part for part in parts])


class Hint:
    """Call `step` until it returns True, then read `verdict`. docs/hints.md has the promises.

    `stack` is a list of `STACK_SIZE` for the search to work in. A board takes it at start-up.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        placed: list[int],
        known: Sequence[int],
        book: Book | None,
        patience: int = 1,
        stack: list[Any] | None = None,
    ) -> None:
        self.verdict = UNSURE
        self.move = -1  # stays so if the puzzle is already finished
        self.take_back = 0
        self.is_least = False
        self.solution: Sequence[int] = ()
        self._puzzle = puzzle
        self._stack = stack
        self._placed = list(placed)
        self._free = list(puzzle.rows)
        self._laid = 0  # so many of the first moves are taken out of `_free`
        self._safe = -1  # so many are part of `solution`
        self._dead = len(placed) + 1  # so many are proved to be part of none
        self._slices = 0
        self._last_slice = 0  # if not 0, the job is abandoned after it
        self._job: Job = ()
        self._plan = self._think(known, book, patience)

    def step(self) -> bool:
        self._slices += 1
        if 0 < self._last_slice < self._slices:
            self._job = ()
        total = 0
        while True:
            for work in self._job:
                total += work
                if total > _SLICE:
                    return False
            total += 100
            for job in self._plan:
                self._job = job
                break
            else:
                self._job = ()  # a board's finished generators keep all that they used
                self._plan = iter(())
                return True

    def _think(self, known: Sequence[int], book: Book | None, patience: int) -> Iterator[Job]:
        count = len(self._placed)
        yield self._consider(known)
        yield self._consider(self._puzzle.solution)
        if self._safe < count and book:
            solution: list[int] = []
            yield book.nearest(self._placed, solution)
            yield self._consider(solution)
            self._dead = self._safe + 1
        elif self._safe < count:
            yield from self._search(max(patience, _BLIND_PATIENCE * (self._safe < 0)) * _PATIENCE)
        if self._safe == count:
            self.verdict = PLACE
            yield self._choose()
        elif self._dead == 0:
            self.verdict = IMPOSSIBLE
        elif self._safe >= 0 or self._dead <= count:
            self.verdict = TAKE_BACK if self._dead <= count else UNSURE
            self.take_back = count - (self._safe if self._safe >= 0 else self._dead - 1)
            self.is_least = self._dead == self._safe + 1

    def _consider(self, solution: Sequence[int]) -> Iterator[int]:
        kept = 0
        for move in self._placed:
            if move not in solution:
                break
            kept += 1
            yield 50 + len(solution)
        if solution and kept > self._safe:
            self._safe = kept
            self.solution = solution

    def _lay(self, count: int) -> Iterator[int]:
        """Bring `_free` to the position after so many moves."""
        for move in self._placed[min(count, self._laid) : max(count, self._laid)]:
            self._puzzle.toggle(move, self._free)
            yield 100 + 25 * len(self._puzzle.form(move))
        self._laid = count

    def _search(self, patience: int) -> Iterator[Job]:
        """Try the position; and if that finds no solution, bisect for its longest good start."""
        if self._puzzle.is_solid:
            from core.tiling.hint_solids import Solids

            search: Completer = Solids(self._puzzle, self._stack or [None] * STACK_SIZE)
        elif _is_dominoes(self._puzzle):
            from core.tiling.hint_dominoes import Matching

            search = Matching(self._puzzle)
        else:
            from core.tiling.hint_search import Search

            search = Search(self._puzzle, self._stack or [None] * STACK_SIZE)
        count = len(self._placed)
        yield from self._attempt(search, count, patience)
        deadline = max(_PROMPT, self._slices * 5 // 4)
        ceiling = count  # the fewest moves that were dead or too hard
        kept = count - 1  # most often only the last piece is wrong
        while self._safe + 1 < ceiling and self._slices < deadline:
            later = 0 if ceiling == self._safe + 2 else (deadline - self._slices) // 2
            yield from self._attempt(search, kept, deadline - later)
            if self._safe < kept:
                ceiling = kept
            elif self._safe >= ceiling:  # its solution settled those that were too hard
                ceiling = min(count, self._dead)
            kept = (self._safe + ceiling) // 2

    def _attempt(self, search: Completer, kept: int, last_slice: int) -> Iterator[Job]:
        """Find whether the first `kept` moves lead to a solution, unless that takes too long."""
        yield self._lay(kept)
        self._last_slice = last_slice
        yield search.complete(self._placed[:kept], self._free)
        self._last_slice = 0
        if self._slices > last_slice or (search.has_given_up and search.solution is None):
            return
        if search.solution is None:
            self._dead = kept
        else:
            self._safe = kept
            self.solution = search.solution
            yield self._consider(search.solution)

    def _choose(self) -> Iterator[int]:
        """The piece with the most of its outline against the edge and, better, laid pieces.

        In a solid it is the lowest, so that it rests on something.
        """
        puzzle = self._puzzle
        rows = puzzle.rows
        free = self._free
        yield from self._lay(len(self._placed))
        best = -1
        for move in self.solution:
            yield 50 + len(self._placed)
            if move in self._placed:
                continue
            snug = 0
            form = puzzle.form(move)
            if puzzle.is_solid:
                snug = (1024 - min([y for _, y in puzzle.cells(move)])) * len(form)
            for cell in b"" if puzzle.is_solid else form:
                x = (move & PLACE_MASK) + (cell & 15)
                y = (move >> Y_SHIFT & PLACE_MASK) + (cell >> 4)
                for way in range(4):
                    u = x + (way == 0) - (way == 1)
                    v = y + (way == 2) - (way == 3)
                    if u < 0 or not 0 <= v < puzzle.height or not rows[v] >> u & 1:
                        snug += 16
                    elif not free[v] >> u & 1:
                        snug += 24
            if snug // len(form) > best:
                best = snug // len(form)
                self.move = move
            yield 200 * len(form)


def _is_dominoes(puzzle: Puzzle) -> bool:
    kinds = puzzle.kinds
    is_plain = not (puzzle.gaps or puzzle.dots or puzzle.banned)
    return is_plain and len(kinds) == 1 and kinds[0].size == 2
