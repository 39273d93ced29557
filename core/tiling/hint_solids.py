"""Completes a position of a solid, by filling its cubes in order along the longest side.

A state is the first free cube and two small integers. `near` has a bit for each of the next cubes
that is taken, and above those one for each kind that has run out. `far` has thirty more cubes.
"""

from __future__ import annotations

from core.tiling.bits import BIT_NUMBERS
from core.tiling.moves import kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from core.tiling.puzzle import Puzzle

    Choices = tuple[list[int], list[int]]  # each one's `near`, and its `far`

_STEP = 900
_MOST_KINDS = 20
_MOST_STORED = 560  # choices, of eight bytes
_NOWHERE = 255


class Solids:
    def __init__(self, puzzle: Puzzle, scratch: list[Any]) -> None:
        self.solution: list[int] | None = None
        self.has_given_up = False  # a piece reaches past `far`, or there are too many kinds
        self._puzzle = puzzle
        self._scratch = scratch
        sides = (puzzle.width, puzzle.depth, puzzle.height // puzzle.depth)
        # Cubes are ranked by these steps, with a spare row and column so that no piece wraps.
        self._steps = [0, 0, 0]
        size = 1
        for side, axis in sorted([(side, axis) for axis, side in enumerate(sides)]):
            self._steps[axis] = size
            size *= side + 1
        self._numbers = bytearray(size)
        self._spots: list[int] = []

    def complete(self, placed: list[int], rows: list[int]) -> Iterator[int]:
        """`rows` are the cells still free. Yields the work done.

        At its end `solution` holds `placed` and the rest, or is None if there is none.
        """
        puzzle = self._puzzle
        self.solution = None
        left = [kind.supply for kind in puzzle.kinds]
        for move in placed:
            left[kind_of(move)] -= 1
        # Awkward pieces first: those of the fewest turns. The bare cell is a kind, numbered -1.
        ranks = sorted([(len(kind.forms), n) for n, kind in enumerate(puzzle.kinds) if left[n]])
        self._kinds = kinds = [n for _, n in ranks] + [-1] * (puzzle.gaps > 0)
        spares = [puzzle.kinds[n].supply - puzzle.kinds[n].least if n >= 0 else 0 for n in kinds]
        supplies = [left[n] if n >= 0 else puzzle.gaps for n in kinds]
        self._width = 30 - len(kinds)
        self.has_given_up = len(kinds) > _MOST_KINDS
        yield from self._number(rows)
        path: list[int] = []
        if not self.has_given_up:
            yield from self._search(supplies, spares, path)
        if not path and (self._spots or any(a > b for a, b in zip(supplies, spares))):
            return
        self.solution = placed[:]
        for at in range(0, len(path), 3):
            rank = BIT_NUMBERS[(path[at + 1] >> self._width) % 37]
            self._list(path[at], rank, 0, path[at + 1], path[at + 2])
            yield 150 + 21 * len(self._shapes[rank][1])

    def _number(self, rows: list[int]) -> Iterator[int]:
        puzzle = self._puzzle
        across, down, up = self._steps
        spots = []
        for y, row in enumerate(rows):
            start = y // puzzle.depth * up + y % puzzle.depth * down
            spots += [start + x * across for x in range(puzzle.width) if row >> x & 1]
            yield 60 + 20 * puzzle.width
        # It starts at the end that the laid pieces are nearer to, where dead ends show soonest.
        last = len(self._numbers) - 1
        self._is_reversed = sum(spots) * 2 < (last - across - down - up) * len(spots)
        self._spots = sorted([last - spot for spot in spots] if self._is_reversed else spots)
        self._numbers[:] = bytes((_NOWHERE,)) * len(self._numbers)
        for number, spot in enumerate(self._spots):
            self._numbers[spot] = number
        yield 60 * len(spots)
        self._shapes = []  # for each form: its first cube, and the way from there to the others
        for n in self._kinds:
            shapes: list[int] = []
            for form in puzzle.kinds[n].forms if n >= 0 else [b"\0"]:
                cubes = [(c & 15) * across + (c >> 4 & 15) * down + (c >> 8) * up for c in form]
                first = max(cubes) if self._is_reversed else min(cubes)
                cubes.remove(first)
                shapes.append(first)
                shapes += [
                    abs(c - first) or 1 for c in cubes
                ]  # 0 only if it wraps, and fits nowhere
                yield 90 + 45 * len(form)
            self._shapes.append((len(form), bytes(shapes) if max(shapes) < 256 else tuple(shapes)))

    def _list(self, position: int, rank: int, count: int, its_near: int, its_far: int) -> int:
        """Adds to the `count` choices in the scratch list those of a kind that start at this cube.

        Returns how many there are then. One with that `near` and `far` goes into the solution.
        """
        scratch = self._scratch
        half = len(scratch) // 2
        numbers = self._numbers
        spot = self._spots[position]
        room = len(numbers) - spot
        width = self._width
        size, shapes = self._shapes[rank]
        for start in range(0, len(shapes), size):
            near = 1 << width + rank
            far = 0
            for n in range(start + 1, start + size):
                ahead = (numbers[spot + shapes[n]] if shapes[n] < room else _NOWHERE) - position - 1
                if ahead < width:
                    near |= 1 << ahead
                elif ahead < width + 30:
                    far |= 1 << ahead - width
                else:
                    self.has_given_up |= ahead + position + 1 != _NOWHERE
                    break
            else:
                scratch[count] = near
                scratch[half + count] = far
                count += count < half - 1
                self.has_given_up |= count == half - 1
                if near == its_near and far == its_far and self._kinds[rank] >= 0:
                    corner = (room - 1 if self._is_reversed else spot) - shapes[start]
                    self._add(self._kinds[rank], start // size, corner)
        return count

    def _add(self, kind: int, turn: int, corner: int) -> None:
        place = [0, 0, 0]
        for step, axis in sorted([(-step, axis) for axis, step in enumerate(self._steps)]):
            place[axis], corner = divmod(corner, -step)
        move = self._puzzle.move(kind, turn, place[0], place[2] * self._puzzle.depth + place[1])
        self.solution = (self.solution or []) + [move]

    def _search(self, supplies: list[int], spares: list[int], path: list[int]) -> Iterator[int]:
        """Leaves in `path` each step's position, `near` and `far`; or nothing."""
        end = len(self._spots)
        width = self._width
        cubes = (1 << width) - 1
        scratch = self._scratch
        half = len(scratch) // 2
        tables: list[Choices | None] = [None] * end
        stack = [0] * (6 * min(end, sum(supplies)))  # states, and choices
        top = position = near = far = at = work = stored = 0
        while end and not self.has_given_up:
            table = tables[position]
            if not table:
                # The first cubes are come back to least often, so their tables go first.
                for n in range(end):
                    if stored > _MOST_STORED and (table := tables[n]):
                        stored -= len(table[0])
                        tables[n] = None
                count = 0
                for rank in range(len(supplies)):
                    count = self._list(position, rank, count, 0, 0)
                    yield 150 + 21 * len(self._shapes[rank][1])
                table = tables[position] = scratch[:count], scratch[half : half + count]
                stored += count
            choices, beyond = table
            work += 7 * (len(choices) - at) + 45
            for at in range(at, len(choices)):  # noqa: B020 - it goes on where it left off
                if not (choices[at] & near or beyond[at] & far):
                    break
            else:
                if not top:
                    return
                top -= 6
                position = stack[top]
                near = stack[top + 1]
                far = stack[top + 2]
                at = stack[top + 3] + 1
                supplies[BIT_NUMBERS[(stack[top + 4] >> width) % 37]] += 1
                continue
            work += 135 - 7 * (len(choices) - at)
            if work > _STEP:
                yield work
                work = 0
            stack[top] = position
            stack[top + 1] = near
            stack[top + 2] = far
            stack[top + 3] = at
            stack[top + 4] = choice = choices[at]
            stack[top + 5] = beyond[at]
            top += 6
            rank = BIT_NUMBERS[(choice >> width) % 37]
            supplies[rank] -= 1
            spent = (near if supplies[rank] else near | choice) & ~cubes
            near = (near | choice) & cubes
            far |= beyond[at]
            step = width + 1
            while step > width:  # on to the next free cube
                step = BIT_NUMBERS[(~near & near + 1) % 37] + 1
                shift = min(step, width)
                near = near >> shift | (far & (1 << shift) - 1) << width - shift
                far >>= shift
                position += shift
            near |= spent
            at = 0
            if position == end:
                if all(left <= spare for left, spare in zip(supplies, spares)):
                    for n in range(0, top, 6):
                        path += (stack[n], stack[n + 4], stack[n + 5])
                    return
                position = stack[top - 6]
                at = len(choices)  # so that it backs up
