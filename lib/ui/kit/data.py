"""Reads the files of `data/`. On a small drive, the help and most of the box are in one pack."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DATA = __file__.rsplit("/", 2)[0] + "/data/"
_PACK = "box.pack"


def read(name: str, offset: int, length: int) -> bytes:
    try:
        with open(DATA + name, "rb") as file:
            file.seek(offset)
            return file.read(length)
    except OSError:
        from hal.pack import pieces

        return b"".join(pieces(DATA + _PACK, name, offset, length))


def read_lines(name: str) -> Iterator[str]:
    try:
        with open(DATA + name) as file:
            yield from file
    except OSError:
        from hal.pack import lines

        yield from lines(DATA + _PACK, name)
