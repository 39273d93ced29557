"""Shares a count among processes."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import TYPE_CHECKING, Any, cast

from ..board.importer import board_module
from ..errors import GaveUp

if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle

_POLL_SECONDS = 0.05


def _plain(puzzle: Puzzle) -> dict[str, Any]:
    """Board code has an import system of its own, so its classes cannot be pickled."""
    return vars(puzzle) | {"kinds": [(kind.name, kind.supply) for kind in puzzle.kinds]}


def _job(plain: dict[str, Any], share: int, shares: int, parent: Connection) -> None:
    """Sends progress, then its counts. If the parent has gone, sending fails and ends the job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    kind = board_module("core.tiling.kinds").Kind
    kinds = [kind(name, supply, plain["flips"]) for name, supply in plain.pop("kinds")]
    puzzle = board_module("core.tiling.puzzle").Puzzle([], 0, kinds, plain["flips"])
    vars(puzzle).update(plain)
    fixed_counts = board_module("sim.solver.search").fixed_counts
    with suppress(BrokenPipeError):
        parent.send(fixed_counts(puzzle, parent.send, share, shares))


def _gather(pipes: list[Any], watch: Callable[[int], None]) -> list[list[int]]:
    progress = dict.fromkeys(pipes, 0)
    counts = {}
    while running := [pipe for pipe in pipes if pipe not in counts]:
        ready: list[Any] = wait(running, _POLL_SECONDS)
        for pipe in ready:
            try:
                message = pipe.recv()
            except EOFError:
                raise GaveUp("a job was ended from outside, perhaps for lack of memory") from None
            if isinstance(message, list):
                counts[pipe] = message
            else:
                progress[pipe] = message
        watch(sum(progress.values()) // len(pipes))
    return list(counts.values())


def count_in_jobs(puzzle: Puzzle, jobs: int, watch: Callable[[int], None]) -> tuple[int, int]:
    """The tilings and the distinct ones. More jobs than cores would only repeat work."""
    solver = board_module("sim.solver.search")
    jobs = min(jobs, os.cpu_count() or 1)
    if jobs == 1 or board_module("core.tiling.reasons").obstacle(puzzle):
        return cast("tuple[int, int]", solver.count(puzzle, watch))
    board_module("sim.solver.problem").Problem(puzzle)  # if too large, fail here
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        # Jobs inherit this, so Ctrl-C cannot make one print a traceback while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for share in range(jobs):
                ours, theirs = context.Pipe(duplex=False)
                process = context.Process(target=_job, args=(_plain(puzzle), share, jobs, theirs))
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        finally:
            signal.signal(signal.SIGINT, handler)
        return cast("tuple[int, int]", solver.totals(_gather(pipes, watch)))
    finally:
        for process in processes:
            process.kill()
            process.join()
