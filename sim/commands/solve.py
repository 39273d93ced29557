"""The `solve` command."""

import gc
import math
import sys
from argparse import Namespace
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from core.tiling.piece_list import merged_kinds
from core.tiling.puzzle import Puzzle
from core.tiling.reasons import obstacle

from ..errors import BadInput, GaveUp, printable
from ..files.puzzle_input import named_puzzle
from ..files.puzzle_picture import Lettering, as_json, json_picture
from ..output import say
from ..solver.problem import TooLarge
from ..solver.search import count, find, solutions
from .solve_terminal import draw, watching

_Answer = tuple[dict[str, Any], list[str], int]  # for --json, for people, the exit status

_MOST_LISTED = 50_000
_FLIPPED_SECONDS = 1


def _solvable_with_flips(puzzle: Puzzle) -> bool:
    """After a short search, so False proves nothing."""
    supplies = [(kind.name, kind.supply) for kind in puzzle.kinds]
    flipped = Puzzle(puzzle.rows, puzzle.width, merged_kinds(supplies, True), True)
    flipped.gaps = puzzle.gaps
    for kind in puzzle.kinds:
        next(each for each in flipped.kinds if kind.forms[0] in each.forms).least += kind.least
    try:
        with watching("Trying flips", _FLIPPED_SECONDS, has_total=False) as watch:
            return find(flipped, watch) is not None
    except (GaveUp, TooLarge):
        return False


def why_unsolvable(puzzle: Puzzle) -> str:
    """Why a puzzle that is known to have no solution has none."""
    reason = obstacle(puzzle) or "Every way to place the pieces fails."
    if puzzle.flips:
        return reason
    would_help = "; with flips: yes it can be solved" * _solvable_with_flips(puzzle)
    return f"{reason} Flips are off{would_help}."


def _plural(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def _count(puzzle: Puzzle, args: Namespace) -> _Answer:
    with watching("Counting", args.timeout, has_total=True) as watch:
        tilings, distinct = count(puzzle, watch, args.jobs)
    data: dict[str, Any] = {"tilings": tilings, "distinct": distinct}
    lines = [f"{_plural(tilings, 'tiling')}, {distinct:,} distinct"]
    if not tilings:
        data["reason"] = why_unsolvable(puzzle)
        lines.append(data["reason"])
    return data, lines, 0


def _unsolved(puzzle: Puzzle, data: dict[str, Any]) -> _Answer:
    reason = why_unsolvable(puzzle)
    return (
        {"solved": False, **json_picture(puzzle), "reason": reason, **data},
        [f"No solution. {reason}"],
        1,
    )


def _find(puzzle: Puzzle, args: Namespace) -> _Answer:
    with watching("Searching", args.timeout, has_total=False) as watch:
        moves = puzzle.solution or find(puzzle, watch)
    if moves is None:
        return _unsolved(puzzle, {})
    picture = Lettering(puzzle).picture(moves)
    if "json" not in args:
        draw(puzzle, [moves], [picture])
    return {"solved": True, **json_picture(puzzle, picture)}, [], 0


@contextmanager
def _no_collecting() -> Iterator[None]:
    """A listing makes no cycles, and looking for them would take a quarter of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_no_collecting()
def _list(puzzle: Puzzle, args: Namespace) -> _Answer:
    found: list[str] = []
    to_colour: list[Sequence[int]] = []
    in_colour = "json" not in args and sys.stdout.isatty()
    lettering = Lettering(puzzle)
    timed_out = False
    try:
        with watching("Listing", args.timeout, has_total=True, wanted=args.list) as watch:
            tilings = solutions(puzzle, lambda _: watch(len(found)), args.distinct)
            for moves in islice(tilings, args.list):
                found.append(lettering.picture(moves))
                if in_colour:  # as an array, since it may have a thousand moves
                    to_colour.append(array("i", moves))
            complete = next(tilings, None) is None
    except GaveUp:
        if not found:
            raise
        timed_out = len(found) < args.list
        complete = False
    if not found:
        return _unsolved(puzzle, {"solutions": [], "complete": True})
    data: dict[str, Any] = {"solved": True, "complete": complete, "gave_up": timed_out}
    if "json" in args:
        data["solutions"] = [as_json(puzzle, picture) for picture in found]
        data |= json_picture(puzzle, found[0])
    else:
        draw(puzzle, to_colour, found, "\n")
    ending = "; then time ran out" if timed_out else "; there are no more" * complete
    return (
        data,
        [f"{_plural(len(found), 'distinct ' * args.distinct + 'tiling')} listed{ending}"],
        int(timed_out),
    )


def _check_flags(args: Namespace) -> None:
    if args.jobs < 1:
        raise BadInput(f"--jobs must be 1 or more, not {args.jobs}")
    if args.timeout is not None and not 0 < args.timeout < math.inf:
        raise BadInput(f"--timeout must be a number of seconds above 0, not {args.timeout:g}")
    if args.list is not None and not 1 <= args.list <= _MOST_LISTED:
        raise BadInput(f"--list must be from 1 to {_MOST_LISTED:,}, not {args.list}")
    if args.distinct and not (args.list or args.count):
        raise BadInput("--distinct goes with --list N")
    if args.list and args.count:
        raise BadInput("use --count or --list, not both")


def solve(args: Namespace) -> _Answer:
    _check_flags(args)
    puzzle = named_puzzle(args.puzzle)
    if puzzle.title and "json" not in args:
        say(printable(puzzle.title))
    answer = _count if args.count else _list if args.list else _find
    try:
        data, lines, status = answer(puzzle, args)
    except GaveUp as error:
        reason = f"Gave up: {error}."
        data = {"reason": reason, "gave_up": True}
        data |= {} if args.count else {"solved": False, **json_picture(puzzle)}
        lines, status = [reason], 1
    except TooLarge as error:
        raise BadInput(f"{args.puzzle}: {error}") from error
    return {"title": puzzle.title, "gave_up": False} | data, lines, status
