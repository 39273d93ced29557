"""Counts by sweeping over the board once, merging all the ways that reach the same state.

States are grouped by their free cells, so that which pieces fit is worked out once for a group.
"""

from collections.abc import Callable

from .scan import HOPELESS, WHOLE, Scan

Table = dict[int, int]  # the number of ways, by the pieces used
Layer = dict[int, Table]  # by the free cells
Front = list[Layer]  # by position
Part = list[tuple[int, int, Table]]  # of a front: each table after its position and free cells

MOST_BYTES = 600 << 20

_TABLE_STATES = 4  # an empty table weighs as much as so many states
_PARTS = 4
_LEAST_ROOM = 200
_REPORT_EVERY = 20000


def _weight(front: Front) -> int:
    return sum([len(layer) * _TABLE_STATES + sum(map(len, layer.values())) for layer in front])


def _split(front: Front, number: int) -> list[Part]:
    """Empties it into equal parts. Like states stay together, as they merge most."""
    parts: list[Part] = [[] for _ in range(number)]
    total = sum([len(table) for layer in front for table in layer.values()])
    dealt = 0
    for position, layer in enumerate(front):
        for free in sorted(layer):
            table = layer.pop(free)
            while table:
                part = dealt * number // total
                room = -(-(part + 1) * total // number) - dealt
                if room < len(table):
                    taken = dict([table.popitem() for _ in range(room)])
                else:
                    taken, table = table, {}
                parts[part].append((position, free, taken))
                dealt += len(taken)
    return parts


class Sweep:
    """`watch` is told the progress, and may raise to end the count."""

    def __init__(
        self, scan: Scan, watch: Callable[[int], None], most_bytes: int = MOST_BYTES
    ) -> None:
        self._scan = scan
        self._watch = watch
        problem = scan.problem
        # A dict entry with its slack, two integers, and their digits: a count has about as many
        # bits as the board.
        digits = (problem.board.bit_length() * 3 + problem.overdrawn.bit_length()) // 7
        self._most_states = most_bytes // (120 + digits)

    def first_states(self, room: int) -> Part:
        """The states that it has reached once they fill so much room."""
        front = self._front(self.openings())
        self._advance(front, room * _TABLE_STATES, 0, 0)
        return _split(front, 1)[0]

    def count(self, part: Part, start: int = 0) -> int:
        """The tilings that these states lead to. Progress goes on from `start`."""
        total = 0
        waiting = [(part, 0, start, WHOLE - start)]  # with the weight below it, and its progress
        while waiting:
            part, below, start, span = waiting.pop()
            front = self._front(part)
            room = max(_LEAST_ROOM, (self._most_states - below) * 2 // 3)
            stop = self._advance(front, room, start, span)
            if stop is None:
                total += self._finished(front[-1].get(0, {}))
                continue
            # Parts are counted one after another: slower, as states in different parts never merge.
            span = (start + span - stop) // _PARTS
            for number, part in enumerate(_split(front, _PARTS), 1):
                waiting.append((part, below, stop + (_PARTS - number) * span, span))
                below += sum([len(table) + _TABLE_STATES for _, _, table in part])
        return total

    def openings(self) -> Part:
        scan = self._scan
        tables: Layer = {}
        for (cells, need, _), ways in scan.openings:
            table = tables.setdefault(scan.problem.board ^ cells, {})
            table[scan.problem.unused + need] = table.get(scan.problem.unused + need, 0) + ways
        part = [(scan.advance(0, free), free, table) for free, table in tables.items()]
        return [entry for entry in part if entry[0] != HOPELESS]

    def _front(self, part: Part) -> Front:
        """Empties the part, so that each table is freed once it has been swept."""
        front: Front = [{} for _ in range(self._scan.end + 1)]
        while part:
            position, free, table = part.pop()
            front[position][free] = table
        return front

    def _finished(self, table: Table) -> int:
        return sum([n for used, n in table.items() if self._scan.problem.is_enough(used)])

    def _advance(self, front: Front, room: int, start: int, span: int) -> int | None:
        """Sweeps to the end; or, if the front outgrows its room, returns the progress so far."""
        scan = self._scan
        overdrawn = scan.problem.overdrawn
        tables = {free: table for layer in front for free, table in layer.items()}
        first = next((position for position, layer in enumerate(front) if layer), scan.end)
        at_most = _weight(front)
        report_at = 0
        for position in range(first, scan.end):
            progress = start + span * (position - first) // (scan.end - first)
            layer = front[position]
            due, top_up = scan.due[position], scan.problem.top_up
            hopeless: set[int] = set()
            while layer:
                free, table = layer.popitem()
                del tables[free]
                if due:
                    table = {used: n for used, n in table.items() if used + top_up & due == due}
                    if not table:
                        continue
                options = scan.fitting(position, free)
                growth = len(options) * (len(table) + _TABLE_STATES)
                at_most += growth
                if at_most > room:
                    weight = _weight(front) + len(hopeless)
                    at_most = weight + growth
                    if at_most > room * 3 // 4 and (weight or len(table) > 1):
                        layer[free] = table
                        return progress
                report_at -= growth + 1
                if report_at < 0:
                    report_at = _REPORT_EVERY
                    self._watch(progress)
                last_need = -1
                for cells, need, _ in options:
                    if need != last_need:  # the options of one kind come together
                        last_need = need
                        moved = {
                            after: n
                            for used, n in table.items()
                            if not (after := used + need) & overdrawn
                        }
                    if not moved:
                        continue
                    rest = free ^ cells
                    target = tables.get(rest)
                    if target is not None:
                        for used, n in moved.items():
                            target[used] = target.get(used, 0) + n
                    elif rest not in hopeless:
                        later = scan.advance(position, rest)
                        if later != HOPELESS:
                            front[later][rest] = tables[rest] = moved.copy()
                        else:
                            hopeless.add(rest)
        return None
