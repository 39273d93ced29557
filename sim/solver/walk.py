"""Lists tilings depth first. In a state met before, it takes only the options that led to one."""

from collections.abc import Iterator, Sequence

from .problem import GAP, Option
from .scan import HOPELESS, Scan

_MOST_BYTES = 300 << 20
_PAUSE_EVERY = 500


def walk(scan: Scan) -> Iterator[list[int] | None]:
    """Each tiling's moves, and None now and then so that the caller may do something else."""
    problem = scan.problem
    overdrawn = problem.overdrawn
    due, top_up = scan.due, problem.top_up
    shift = problem.board.bit_length()
    most_known = _MOST_BYTES // (160 + (shift + overdrawn.bit_length()) // 7)
    known: dict[int, Sequence[Option]] = {}  # by state; a dead end has no options
    positions: dict[int, int] = {}  # by the free cells
    steps = 0
    path: list[Option] = []
    stack: list[tuple[int, int, int, Iterator[Option], list[Option]]] = [
        (0, problem.board, problem.unused, (option for option, _ in scan.openings), [])
    ]
    while stack:
        position, free, used, untried, fruitful = stack[-1]
        for option in untried:
            after = used + option[1]
            if after & overdrawn:
                continue
            rest = free ^ option[0]
            later = positions.get(rest)
            if later is None:
                later = positions[rest] = scan.advance(position, rest)
            if later == HOPELESS or due[later] & ~(after + top_up):
                continue
            if not rest:
                fruitful.append(option)
                yield [move for _, _, move in [*path, option] if move != GAP]
                continue
            options = known.get(after << shift | rest)
            if options is None:
                options = scan.fitting(later, rest)
            elif not options:
                continue
            path.append(option)
            stack.append((later, rest, after, iter(options), []))
            break
        else:
            stack.pop()
            known[used << shift | free] = fruitful or ()
            if stack:
                option = path.pop()
                if fruitful:
                    stack[-1][-1].append(option)
            steps += 1
            if not steps % _PAUSE_EVERY:
                if len(known) + len(positions) > most_known:
                    known.clear()
                    positions.clear()
                yield None
