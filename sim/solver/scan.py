"""What can cover the first free cell, when the cells are taken in a given order."""

from collections import Counter

from .problem import GAP, Option, Problem, bits
from .symmetry import Opening

Steps = dict[int, list[Option]]  # by the free cells

HOPELESS = -1
WHOLE = 1000000  # progress is in millionths

_KEY_CELLS = 8
_MOST_REMEMBERED = 2000000  # in words of eight bytes
_ENTRY_WORDS = 40


class Scan:
    """A position is an index into the order; `end`, one past the last, is a covered board.

    A search begins with one of the `openings`, taken at position 0. Unless they are given, those
    are the options that start there.
    """

    def __init__(
        self,
        problem: Problem,
        order: list[int],
        options: list[Option],
        openings: list[Opening] | None = None,
    ) -> None:
        self.problem = problem
        self.order = order
        self.end = len(order)
        self.cells = [1 << bit for bit in order]
        self.positions = {bit: position for position, bit in enumerate(order)}
        self.starting: list[list[Option]] = [[] for _ in order]
        for option in options:
            self.starting[self.start_of(option)].append(option)
        self.openings = openings if openings is not None else [(o, 1) for o in self.starting[0]]
        self.size = 0  # about how many states the search has, if that was sampled
        self.steps: Steps | None = None  # once sieved, the only options worth taking
        self._candidates: list[dict[int, list[Option]]] = [{} for _ in order]
        self._pockets: dict[int, bool] = {}
        self._may_fill_one = problem.may_fill(1)
        self._remembered = 0
        self._keys = [-1] * self.end
        self._untouched = self._untouched_cells()
        self.due = self._due_counters()

    def start_of(self, option: Option) -> int:
        spots = self.problem.spots.get(option[0]) or bits(option[0])
        return min(map(self.positions.__getitem__, spots))

    def prefer(self, tiling: list[int]) -> None:
        """Puts its moves first, so that a walk starts with it and goes on from its last pieces."""
        moves = set(tiling)
        covered = self.problem.cells_at(c for m in moves for c in self.problem.puzzle.cells(m))

        def is_other(option: Option) -> bool:
            return bool(option[0] & covered) if option[2] == GAP else option[2] not in moves

        for options in self.starting:
            options.sort(key=is_other)
        self.openings.sort(key=lambda opening: is_other(opening[0]))
        self._forget()

    def _key_cells(self, position: int) -> int:
        """Those that most options need, so that they tell best which fit."""
        spots = self.problem.spots
        uses = Counter(
            [bit for cells, _, _ in self.starting[position] for bit in spots.get(cells, ())]
        )
        return sum([1 << bit for bit, _ in uses.most_common(_KEY_CELLS + 1)])

    def _untouched_cells(self) -> list[int]:
        """For each position, the cells that no option up to there covers."""
        rest = self.problem.board
        untouched = []
        for options in self.starting:
            for cells, _, _ in options:
                rest &= ~cells
            untouched.append(rest)
        return untouched

    def _due_counters(self) -> list[int]:
        """For each position, those of the problem's `due` that no later option adds to."""
        due = [self.problem.due]
        for options in reversed(self.starting):
            added = 0
            for _, need, _ in options:
                added |= need
            past = [carry for one, _, _, carry in self.problem.counters if not carry - one & added]
            due.append(due[-1] & sum(past))
        return due[::-1]

    def _remember(self, words: int) -> None:
        self._remembered += words + _ENTRY_WORDS
        if self._remembered > _MOST_REMEMBERED:
            self._forget()

    def _forget(self) -> None:
        self._remembered = 0
        self._pockets.clear()
        for candidates in self._candidates:
            candidates.clear()

    def _may_fill(self, pockets: int) -> bool:
        may_fill = self._pockets.get(pockets)
        if may_fill is None:
            self._remember(0)
            may_fill = self._pockets[pockets] = self.problem.may_fill(pockets)
        return may_fill

    def fitting(self, position: int, free: int) -> list[Option]:
        if self.steps is not None:
            return self.steps.get(free, [])
        key_cells = self._keys[position]
        if key_cells < 0:
            key_cells = self._keys[position] = self._key_cells(position)
        taken = key_cells & ~free
        candidates = self._candidates[position].get(taken)
        if candidates is None:
            candidates = [option for option in self.starting[position] if not option[0] & taken]
            self._remember(len(candidates))
            self._candidates[position][taken] = candidates
        return [option for option in candidates if option[0] & free == option[0]]

    def advance(self, position: int, free: int) -> int:
        """The first free position after an option at this one; HOPELESS if it left a bad pocket."""
        if not free:
            return self.end
        stride, plane = self.problem.stride, self.problem.plane
        # Most pockets are one cell, which shows without a flood fill.
        joined = free << 1 | free >> 1 | free << stride | free >> stride
        if plane:
            joined |= free << plane | free >> plane
        if joined & free != free and not self._may_fill_one:
            return HOPELESS
        seeds = self._untouched[position] & free or 1 << free.bit_length() - 1
        pockets = free ^ self.problem.spread(seeds, free)
        if pockets and not self._may_fill(pockets):
            return HOPELESS
        cells = self.cells
        while not cells[position] & free:
            position += 1
        return position
