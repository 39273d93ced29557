"""Shows how far long work has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """One line on a terminal, rewritten in place and wiped at the end, even by Ctrl-C."""

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:60}\r", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
