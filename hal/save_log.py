"""The save's format in NVM, and how a change is written to it. docs/saves.md describes both."""

from __future__ import annotations

import os
from binascii import crc32

import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

READY = 0
RESTORED = 1  # from the drive's backup
DAMAGED = 2  # and no backup: a fresh start
NEWER = 3  # a later format, which is left alone
UNAVAILABLE = 4

SAVE_BYTES = 4096
HEADER = b"PKTO\x01\xfe"  # the version and its complement, so that a torn 1 is no later version
HEADER_BYTES = 6
HEAD_BYTES = 3  # of a section: its key and length
SEAL = 0  # the key of the section that completes a change: the CRC-32 of all before it
SEAL_BYTES = 7
ERASED = 0xFF
SEALED = 0x2144DF1C  # the CRC-32 of any bytes that end in their own
CHUNK_BYTES = 128  # each slice of NVM is a new object, so keep them small
BACKUPS = ("pocketomino-saves/a.sav", "pocketomino-saves/b.sav")
# In a backup file. Flash is erased 4 KB at a time: with a margin on each side, no other file
# shares those blocks.
BACKUP_START = 4096

nvm: Any = microcontroller.nvm


def section_end(image: bytearray, at: int) -> int:
    return at + HEAD_BYTES + image[at + 1] + (image[at + 2] << 8)


def find_sections(image: bytearray, end: int) -> tuple[dict[int, int], int]:
    """Where the last section of each key starts, and where they all end. Checks nothing."""
    places = {}
    at = HEADER_BYTES
    while at < end - 2 and image[at] != ERASED:
        places[image[at]] = at
        at = section_end(image, at)
    return places, at


def read_nvm(image: bytearray, to: int, start: int, end: int) -> None:
    for at in range(start, end, CHUNK_BYTES):
        chunk = nvm[at : min(end, at + CHUNK_BYTES)]
        image[to : to + len(chunk)] = chunk
        to += CHUNK_BYTES


class Log:
    """`dirty` holds the staged sections. `places` says where each key's section starts in NVM, and
    `end` where the next can be appended: 0 if none can. `scratch` holds `SAVE_BYTES`.
    """

    def __init__(self, scratch: bytearray) -> None:
        self.scratch = scratch
        self.dirty: dict[int, bytes] = {}
        self.places: dict[int, int] = {}
        self.end = 0
        self.status = UNAVAILABLE


def write(store: Log) -> None:
    """Empties `store.dirty` once NVM reads back as it should."""
    size = SEAL_BYTES
    for data in store.dirty.values():
        size += HEAD_BYTES + len(data)
    # Other chips erase at every write, and a log half written back would pass for an old save.
    if 0 < store.end <= SAVE_BYTES - size and os.uname().sysname.startswith("rp2"):
        _append(store)
    else:
        _rewrite(store)


def _append(store: Log) -> None:
    image = store.scratch
    start = at = store.end
    places = store.places.copy()
    for key in sorted(store.dirty):
        places[key] = at
        at = _add(image, at, key, store.dirty[key])
    at = _seal(image, start, at, SEALED)
    store.end = 0  # should this fail, what follows the log is no longer blank
    if _burn(image, start, at):
        store.places, store.end, store.dirty = places, at, {}


def _rewrite(store: Log) -> None:
    """Keeps only the last section of each key."""
    image = store.scratch
    image[:HEADER_BYTES] = HEADER
    at = HEADER_BYTES
    for key in range(SEAL + 1, ERASED):
        if store.dirty.get(key):
            if at + HEAD_BYTES + len(store.dirty[key]) > SAVE_BYTES - SEAL_BYTES:
                return
            at = _add(image, at, key, store.dirty[key])
        elif key in store.places and key not in store.dirty:
            start = store.places[key]
            size = section_end(nvm, start) - start
            if size > HEAD_BYTES:
                if at + size > SAVE_BYTES - SEAL_BYTES:
                    return
                read_nvm(image, at, start, start + size)
                at += size
    end = _seal(image, 0, at, 0)
    for at in range(end, SAVE_BYTES, CHUNK_BYTES):
        size = min(CHUNK_BYTES, SAVE_BYTES - at)
        image[at : at + size] = b"\xff" * size
    places = find_sections(image, end)[0]
    # Until NVM or `dirty` is known to hold every section again, a further save would lose some.
    status = store.status
    store.places, store.end, store.status = {}, 0, UNAVAILABLE
    if _burn(image, 0, SAVE_BYTES):
        store.places, store.end, store.dirty = places, end, {}
    else:
        for key, at in places.items():  # the seal too, so that `dirty` stays so whatever is put
            store.dirty[key] = bytes(image[at + HEAD_BYTES : section_end(image, at)])
    store.status = status


def _add(image: bytearray, at: int, key: int, data: bytes) -> int:
    end = at + HEAD_BYTES + len(data)
    image[at : at + HEAD_BYTES] = bytes((key, len(data) & 0xFF, len(data) >> 8))
    image[at + HEAD_BYTES : end] = data
    return end


def _seal(image: bytearray, start: int, at: int, crc_so_far: int) -> int:
    end = _add(image, at, SEAL, bytes(4))
    crc = crc32(memoryview(image)[start : end - 4], crc_so_far)
    image[end - 4 : end] = crc.to_bytes(4, "little")
    return end


def _burn(image: bytearray, start: int, end: int) -> bool:
    try:
        nvm[start:end] = memoryview(image)[start:end]  # in one piece: each write may erase
    except RuntimeError:
        return False
    for at in range(start, end, CHUNK_BYTES):
        stop = min(end, at + CHUNK_BYTES)
        if nvm[at:stop] != image[at:stop]:
            return False
    return True
