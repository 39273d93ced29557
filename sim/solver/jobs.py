"""Shares a count among processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait

from core.tiling.puzzle import Puzzle
from core.tiling.reasons import obstacle

from ..errors import GaveUp
from .problem import Problem
from .search import count, fixed_counts, totals

_POLL_SECONDS = 0.05


def _job(puzzle: Puzzle, share: int, shares: int, parent: Connection) -> None:
    """Sends progress, then its counts. If the parent has gone, sending fails and ends the job."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):
        parent.send(fixed_counts(puzzle, parent.send, share, shares))


def _gather(pipes: list[Connection], watch: Callable[[int], None]) -> list[list[int]]:
    progress = dict.fromkeys(pipes, 0)
    counts = {}
    while running := [pipe for pipe in pipes if pipe not in counts]:
        ready = wait(running, _POLL_SECONDS)
        for pipe in (pipe for pipe in running if pipe in ready):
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
    jobs = min(jobs, os.cpu_count() or 1)
    if jobs == 1 or obstacle(puzzle):
        return count(puzzle, watch)
    Problem(puzzle)  # if too large, fail here
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        # Jobs inherit this, so Ctrl-C cannot make one print a traceback while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for share in range(jobs):
                ours, theirs = context.Pipe(duplex=False)
                process = context.Process(target=_job, args=(puzzle, share, jobs, theirs))
                process.start()
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        finally:
            signal.signal(signal.SIGINT, handler)
        return totals(_gather(pipes, watch))
    finally:
        for process in processes:
            process.kill()
            process.join()
