"""Reads a data file from a small drive's pack. `sim/flash/pack.py` has the format."""

from __future__ import annotations

import zlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BLOCK_BYTES = 2048
_OFFSET_BYTES = 3


def pieces(pack: str, name: str, offset: int, length: int) -> Iterator[bytes]:
    """That part of the file, a block at a time. It may end sooner."""
    with open(pack, "rb") as file:
        wanted = name.encode() + b" "
        place = None
        while line := file.readline().strip():
            if line.startswith(wanted):
                place = line.split()
        if not place:
            raise OSError("the drive lacks " + name)
        at = int(place[1]) + offset
        end = min(at + length, int(place[1]) + int(place[2]))
        table = file.tell()
        while at < end:
            block, start = divmod(at, _BLOCK_BYTES)
            file.seek(table + block * _OFFSET_BYTES)
            first = int.from_bytes(file.read(_OFFSET_BYTES), "big")
            size = int.from_bytes(file.read(_OFFSET_BYTES), "big") - first
            file.seek(table + first)
            yield bytes(memoryview(zlib.decompress(file.read(size), -15))[start : start + end - at])
            at += _BLOCK_BYTES - start


def lines(pack: str, name: str) -> Iterator[str]:
    rest = b""
    for piece in pieces(pack, name, 0, 1 << 20):
        start = 0
        while end := piece.find(b"\n", start) + 1:
            yield (rest + piece[start:end]).decode()
            rest, start = b"", end
        rest += piece[start:]
