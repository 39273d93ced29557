"""Standard output and error, either of which may be full or closed."""

import io
import os
import sys
from typing import TextIO

from .errors import BadInput, printable


def prepare_streams() -> None:
    """Python has None for a closed stream, and `print` would then lose or misdirect its text."""
    if sys.stdout is None:  # opened for reading, so that a write fails as on the closed one
        sys.stdout = open(os.open(os.devnull, os.O_RDONLY), "w")  # noqa: SIM115
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):  # a title may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")


def discard(stream: TextIO) -> None:
    """What it holds and all that follows, or Python would fail on it again at exit."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def say(text: str, end: str = "\n") -> None:
    """Raises `BrokenPipeError` if the reader, such as `head`, has had enough."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise BadInput(f"cannot write to standard output: {error.strerror}") from error


def remark(text: str) -> None:
    """One line on standard error."""
    try:
        print(f"pocketomino: {printable(text)}", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)  # there is nowhere left to say so
