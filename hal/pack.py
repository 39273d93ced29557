"""Reads a file of the puzzle box from a small drive's pack. `sim/flash/pack.py` has the format."""

from __future__ import annotations

import zlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BLOCK_BYTES = 1024


def pieces(pack: str, name: str, offset: int, length: int) -> Iterator[bytes]:
    """That part of the file, a block at a time. It may end sooner."""
    with open(pack, "rb") as file:
        place = file.readline().partition(b" " + name.encode() + b" ")[2].split(None, 2)
        if not place:
            raise OSError("the drive lacks " + name)
        at = int(place[0]) + offset
        end = min(at + length, int(place[0]) + int(place[1]))
        del place
        offsets = [int(word) for word in file.readline().split()]
        first = file.tell()
        while at < end:
            block, start = divmod(at, _BLOCK_BYTES)
            file.seek(first + offsets[block])
            size = offsets[block + 1] - offsets[block]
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
