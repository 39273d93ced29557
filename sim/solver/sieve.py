"""Finds the steps that lie on some tiling, so that a sweep need not count dead ends.

Where a sweep keeps a table of the pieces used, the sieve keeps one integer with a bit for each
possible choice of them. One shift then places a piece in all those states at once.
"""

from collections.abc import Callable

from .problem import Option
from .scan import HOPELESS, WHOLE, Scan, Steps
from .sweep import Part

_CHOICES = range(200, 8193)  # with fewer, tables are as quick; with more, most bits stay 0
_REPORT_EVERY = 1000


def _choices(scan: Scan) -> int:
    choices = 1
    for _, supply, _, _ in scan.problem.counters:
        choices *= supply + 1
    return choices


def suits(scan: Scan) -> bool:
    return _choices(scan) in _CHOICES


class Sieve:
    """A choice's number has a digit for each counter: how many of that kind are used."""

    def __init__(self, scan: Scan) -> None:
        self._scan = scan
        choices = _choices(scan)
        self._all = (1 << choices) - 1
        # By an option's need: the choices that have such a piece left, and the digit's unit.
        self._takes = {0: (self._all, 0)}
        unit = 1
        for one, supply, _, _ in scan.problem.counters:
            period = unit * (supply + 1)
            repeated = self._all // ((1 << period) - 1)
            self._takes[one] = ((1 << unit * supply) - 1) * repeated, unit
            unit = period
        # A dict entry, a tuple and a list of options; and the integers' digits.
        self._table_bytes = 500 + (choices + scan.problem.board.bit_length()) // 7

    def _number(self, used: int) -> int:
        problem = self._scan.problem
        counts = zip(problem.counters, problem.taken(used))
        return sum([count * self._takes[counter.one][1] for counter, count in counts])

    def _in_time(self, position: int) -> int:
        """The choices that have used up all that is due there, of the kinds that are all needed."""
        choices = self._all
        for one, supply, least, carry in self._scan.problem.counters:
            if self._scan.due[position] & carry and least == supply:
                choices &= ~self._takes[one][0]
        return choices

    def steps(self, part: Part, watch: Callable[[int], None], most_bytes: int) -> Steps | None:
        """Those that lead from these states to a tiling; None if that needs too much memory."""
        scan = self._scan
        takes = self._takes
        reached: dict[int, int] = {}  # the choices, by the free cells
        layers: list[list[int]] = [[] for _ in range(scan.end + 1)]
        for position, free, table in part:
            layers[position].append(free)
            reached[free] = 0
            for used in table:
                reached[free] |= 1 << self._number(used)
        visited: list[tuple[int, int, list[Option]]] = []
        for position in range(scan.end):
            in_time = self._in_time(position)
            hopeless = set()
            for free in layers[position]:
                choices = reached.pop(free) & in_time
                if not choices:
                    continue
                if not len(visited) % _REPORT_EVERY:
                    watch(WHOLE * position // scan.end)
                if (len(visited) + len(reached)) * self._table_bytes > most_bytes:
                    return None
                options = scan.fitting(position, free)
                visited.append((free, choices, options))
                last_need = -1
                for cells, need, _ in options:
                    if need != last_need:  # the options of one kind come together
                        last_need = need
                        having, unit = takes[need]
                        moved = (choices & having) << unit
                    if not moved:
                        continue
                    rest = free ^ cells
                    if rest in reached:
                        reached[rest] |= moved
                    elif rest not in hopeless:
                        later = scan.advance(position, rest)
                        if later == HOPELESS:
                            hopeless.add(rest)
                        else:
                            layers[later].append(rest)
                            reached[rest] = moved
        return self._traced_back(visited, reached.get(0, 0) & self._in_time(scan.end))

    def _traced_back(self, visited: list[tuple[int, int, list[Option]]], finished: int) -> Steps:
        winning = {0: finished}  # the choices that lead to a tiling, by the free cells
        steps: Steps = {}
        while visited:
            free, choices, options = visited.pop()
            for option in options:
                if free ^ option[0] in winning:
                    having, unit = self._takes[option[1]]
                    if leading := winning[free ^ option[0]] >> unit & having & choices:
                        winning[free] = winning.get(free, 0) | leading
                        steps.setdefault(free, []).append(option)
        return steps
