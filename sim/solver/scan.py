"""What can cover the first free cell, when the cells are taken in a given order."""

from .problem import Option, Problem, bits

Steps = dict[int, list[Option]]  # by the free cells

HOPELESS = -1
WHOLE = 1000000  # progress is in millionths

_KEY_CELLS = 8
_MOST_REMEMBERED = 2000000  # in words of eight bytes
_ENTRY_WORDS = 40


class Scan:
    """A position is an index into the order; `end`, one past the last, is a covered board.

    A search begins with one of the `openings`, taken at position 0. A pinned piece that must be
    used goes first, wherever it lies: on 10x6 that saves a third of the states.
    """

    def __init__(self, problem: Problem, order: list[int], options: list[Option]) -> None:
        self.problem = problem
        self.order = order
        self.end = len(order)
        self.cells = [1 << bit for bit in order]
        positions = {bit: position for position, bit in enumerate(order)}
        self.starting: list[list[Option]] = [[] for _ in order]
        pinned = []
        required = sum(problem.required)
        for option in options:
            if option[1] > problem.overdrawn and option[1] & required:
                pinned.append(option)
            else:
                self.starting[min([positions[bit] for bit in bits(option[0])])].append(option)
        self.openings = pinned or self.starting[0]
        self.steps: Steps | None = None  # once sieved, the only options worth taking
        self._candidates: list[dict[int, list[Option]]] = [{} for _ in order]
        self._pockets: dict[int, bool] = {}
        self._may_fill_one = problem.may_fill(1)
        self._remembered = 0
        self._keys = [self._key_cells(position) for position in range(self.end)]
        self._untouched = self._untouched_cells()
        self.due = self._due_counters()

    def _key_cells(self, position: int) -> int:
        """Those that most options need, so that they tell best which fit."""
        self.problem.pause()
        uses: dict[int, int] = {}
        for cells, _, _ in self.starting[position]:
            for bit in bits(cells ^ self.cells[position]):
                uses[bit] = uses.get(bit, 0) + 1
        return sum([1 << bit for bit in sorted(uses, key=uses.__getitem__)[-_KEY_CELLS:]])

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
        """For each position, the required counters that no later option adds to."""
        due = [sum(self.problem.required)]
        for options in reversed(self.starting):
            added = 0
            for _, need, _ in options:
                added |= need
            due.append(due[-1] & sum([full for full in self.problem.required if not full & added]))
        return due[::-1]

    def _remember(self, words: int) -> None:
        self._remembered += words + _ENTRY_WORDS
        if self._remembered > _MOST_REMEMBERED:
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
        stride = self.problem.stride
        # Most pockets are one cell, which shows without a flood fill.
        joined = (free << 1 | free >> 1 | free << stride | free >> stride) & free
        if joined != free and not self._may_fill_one:
            return HOPELESS
        joined = self._untouched[position] & free or 1 << free.bit_length() - 1
        while joined != free:  # `Problem.spread`, but it stops a round sooner without pockets
            grown = (
                joined | joined << 1 | joined >> 1 | joined << stride | joined >> stride
            ) & free
            if grown == joined:
                if not self._may_fill(free ^ joined):
                    return HOPELESS
                break
            joined = grown
        cells = self.cells
        while not cells[position] & free:
            position += 1
        return position
