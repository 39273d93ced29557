"""Reads a data file from a small drive's pack. `sim/flash/pack.py` has the format."""

from __future__ import annotations

import zlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from io import BufferedIOBase

_BLOCK_BYTES = 2048
_OFFSET_BYTES = 3
_CODES = 256


def _page_lines(file: BufferedIOBase, start: int, length: int) -> Iterator[bytes]:
    file.seek(-_CODES * 2, 2)
    firsts = file.read(_CODES)
    seconds = file.read(_CODES)
    file.seek(start, 2)
    waiting = []
    while length > 0:
        line = file.readline()
        length -= len(line)
        text = bytearray()
        for code in line:
            waiting.append(code)
            while waiting:
                code = waiting.pop()
                while firsts[code]:
                    waiting.append(seconds[code])
                    code = firsts[code]
                text.append(code)
        yield bytes(text)


def pieces(pack: str, name: str, offset: int, length: int) -> Iterator[bytes]:
    """That part of the file, a block at a time. It may end sooner. A page comes whole, by lines."""
    with open(pack, "rb") as file:
        wanted = name.encode() + b" "
        place = None
        while line := file.readline().strip():
            if line.startswith(wanted):
                place = line.split()
        if not place:
            raise OSError("the drive lacks " + name)
        if int(place[1]) < 0:
            yield from _page_lines(file, int(place[1]), int(place[2]))
            return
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
