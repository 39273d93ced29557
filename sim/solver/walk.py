"""Lists tilings depth first, never entering a dead end twice."""

from collections.abc import Iterator

from .problem import GAP
from .scan import HOPELESS, Scan

_MOST_BYTES = 300 << 20
_PAUSE_EVERY = 500


def walk(scan: Scan) -> Iterator[list[int] | None]:
    """Each tiling's moves, and None now and then so that the caller may do something else."""
    problem = scan.problem
    overdrawn = problem.overdrawn
    shift = problem.board.bit_length()
    most_dead = _MOST_BYTES // (120 + (shift + overdrawn.bit_length()) // 7)
    dead: set[int] = set()
    found = steps = 0
    stack = [(0, problem.board, problem.unused, iter(scan.openings), 0, GAP)]
    while stack:
        position, free, used, untried, found_before, _ = stack[-1]
        for cells, need, move in untried:
            after = used + need
            rest = free ^ cells
            if after & overdrawn or after << shift | rest in dead:
                continue
            later = scan.advance(position, rest)
            if later == HOPELESS or after & scan.due[later] != scan.due[later]:
                continue
            if rest:
                stack.append((later, rest, after, iter(scan.fitting(later, rest)), found, move))
                break
            found += 1
            yield [each for each in [frame[-1] for frame in stack] + [move] if each != GAP]
        else:
            stack.pop()
            if found == found_before:
                dead.add(used << shift | free)
            steps += 1
            if not steps % _PAUSE_EVERY:
                if len(dead) > most_dead:
                    dead.clear()
                yield None
