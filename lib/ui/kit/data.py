"""Reads the files of `data/`. On a small drive, most of them are in one pack."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DATA = __file__.rsplit("/", 2)[0] + "/data/"
_PACK = "box.pack"
_PIECE_BYTES = 512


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


def read_pieces(name: str) -> Iterator[bytes]:
    """Much quicker than by lines."""
    try:
        with open(DATA + name, "rb") as file:
            while piece := file.read(_PIECE_BYTES):
                yield piece
    except OSError:
        from hal.pack import pieces

        yield from pieces(DATA + _PACK, name, 0, 1 << 20)
