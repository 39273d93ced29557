"""Finds and lists tilings: walks those with one piece pinned, and adds their images."""

from array import array
from collections.abc import Callable, Iterator
from itertools import count

from core.tiling.puzzle import Puzzle

from . import bands
from .engines import compiled_walk, is_large
from .matching import is_matching, matching
from .plan import best_scan
from .probe import probes
from .problem import Problem
from .sieve import Sieve, suits
from .sweep import MOST_BYTES, Sweep
from .symmetry import Pin, Symmetry, symmetries
from .walk import walk

View = dict[int, int]  # each move's image under a symmetry
Steps = Iterator[list[int] | None]  # tilings, and None at each pause

# In pauses of the walk, each some milliseconds long. They count work, so every run is the same.
_HEAD_START = 10  # it settles most puzzles before any probe is needed
_PLAIN_FIND = 100
_PLAIN_LIST = 5
_TILINGS_A_PAUSE = 100  # at this pace, Python will do
_PROBES_A_COMPILED_PAUSE = 4


def _key(moves: list[int]) -> bytes:
    return array("i", sorted(moves)).tobytes()


class Listing:
    """`pause` is called many times a second, and may raise to give up."""

    def __init__(self, puzzle: Puzzle, pause: Callable[[], None]) -> None:
        self._problem = problem = Problem(puzzle, pause)
        has_unique = any(counter.supply == 1 for counter in problem.counters)
        self._group = symmetries(problem) if has_unique else None
        self._pin = Pin(problem, self._group or [])
        self._scan = best_scan(problem, self._pin)

    def first(self) -> list[int] | None:
        """A walk and the probes take turns. Each is a complete search, so either may end it."""
        problem = self._problem
        if is_matching(problem):
            return matching(problem)
        steady, lucky = walk(self._scan), probes(problem)
        turns = [steady]
        for pauses in count():
            if pauses == _HEAD_START:
                turns.append(lucky)
            elif pauses == _PLAIN_FIND and (compiled := compiled_walk(self._scan)):
                turns = [compiled] + [lucky] * _PROBES_A_COMPILED_PAUSE
            for search in turns:
                moves = next(search, False)
                if moves is not None:
                    return moves if isinstance(moves, list) else None
            problem.pause()
        return None

    def tilings(self, first: list[int], distinct: bool) -> Iterator[list[int]]:
        """Each once, starting with this one; or only one of each set of like tilings."""
        yield first
        views = self._views(self._group or symmetries(self._problem)) if distinct else []

        def like(moves: list[int]) -> bytes:
            return min([_key(moves), *(_key([view[move] for move in moves]) for view in views)])

        seen = {like(first)}
        if len(first) >= bands.LEAST_PIECES:
            found = bands.bands(self._problem, first)
            own = set(first)
            for moves in bands.combined(found):
                self._problem.pause()
                if not distinct and not own.issuperset(moves[len(found[0][0]) :]):
                    yield moves
                elif distinct and (key := like(moves)) not in seen:
                    seen.add(key)
                    yield moves
            seen.update(() if distinct else map(_key, bands.combined(found)))
        for moves in self._searched(first, distinct):
            if seen and (key := like(moves)) in seen:
                if not distinct:
                    seen.remove(key)
                continue
            if distinct:
                seen.add(key)
            yield moves

    def _searched(self, first: list[int], is_pinned: bool) -> Iterator[list[int]]:
        """All tilings, or only those with the pinned piece in one of its openings."""
        views = self._views(self._pin.group)
        places = {move for (_, _, move), _ in self._scan.openings} if views else set()
        images = [first] + [[view[move] for move in first] for view in views]
        self._scan.prefer(next((each for each in images if places & set(each)), first))
        others = {} if is_pinned else {move: _to_other_places(move, views) for move in places}
        for moves in self._walked():
            yield moves
            for view in others.get(moves[0], ()) if moves else ():
                yield [view[move] for move in moves]

    def _views(self, group: list[Symmetry]) -> list[View]:
        moves = [move for _, _, move in self._problem.options]
        return [{move: moves[n] for move, n in zip(moves, images)} for images in group]

    def _walked(self) -> Iterator[list[int]]:
        """Those of the pinned search. If Python proves slow, the sieve or Numba takes over."""
        scan = self._scan
        steps = walk(scan)
        found: list[list[int]] = []
        pauses = 0
        faster = None
        for moves in steps:
            self._problem.pause()
            if moves is not None:
                found.append(moves)
                yield moves
            elif (pauses := pauses + 1) > _PLAIN_LIST + len(found) // _TILINGS_A_PAUSE:
                if scan.size and not is_large(scan) and suits(scan):
                    self._sieve()
                elif faster := compiled_walk(scan):
                    break
                pauses = -1 << 62
        seen = set(map(_key, found)) if faster else set()
        for moves in faster or ():
            self._problem.pause()
            if moves is not None:
                if seen and (key := _key(moves)) in seen:
                    seen.remove(key)
                else:
                    yield moves

    def _sieve(self) -> None:
        def watch(progress: int) -> None:
            self._problem.pause()

        openings = Sweep(self._scan, watch).openings()
        self._scan.steps = Sieve(self._scan).steps(openings, watch, MOST_BYTES * 2 // 3)


def _to_other_places(move: int, views: list[View]) -> list[View]:
    """One view for each other place that the pinned piece's move stands for."""
    return list({view[move]: view for view in views if view.get(move, move) != move}.values())
