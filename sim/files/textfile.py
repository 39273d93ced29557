"""Opens the text files that the command line names."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.typed_text import NOT_UNICODE, Mistake

from ..errors import BadInput

MOST_BYTES = 16 << 20


def read_bytes(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    if len(data) > most_bytes:
        limit = f"{most_bytes >> 20} MB" if most_bytes >> 20 else f"{most_bytes >> 10} KB"
        raise BadInput(f"{path}: larger than the limit of {limit}")
    return data


def as_text(data: bytes, newline: str | None = "") -> io.TextIOWrapper:
    """Decoded as it is read: UTF-8, or the UTF-16 that Windows marks as such."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(io.BytesIO(data), "utf-16" if is_utf16 else "utf-8-sig", None, newline)


def place(path: Path, line: int) -> str:
    return f"{path}:{line}" if line else str(path)


@contextmanager
def mistakes_in(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise BadInput(f"{path}: {NOT_UNICODE}") from error
    except Mistake as error:
        line, cause = error.args
        raise BadInput(f"{place(path, line)}: {cause}") from error


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    with mistakes_in(path):
        return as_text(read_bytes(path, most_bytes)).read().removesuffix("\x1a")
