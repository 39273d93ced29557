"""The save: numbered sections in the microcontroller's NVM. docs/saves.md gives the format.

Only reading an intact save stays in memory. Writing and recovery are loaded when needed.
"""

from __future__ import annotations

from binascii import crc32

import microcontroller

from hal.system import load_module, unload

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
ERASED = 0xFF
SEALED = 0x2144DF1C  # the CRC-32 of any bytes that end in their own
CHUNK_BYTES = 128  # each slice of NVM is a new object, so keep them small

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


class Store:
    """Any call may overwrite `scratch`, which holds `SAVE_BYTES`.

    `dirty` holds the staged sections. For the modules that write and recover, `places` says where
    each key's section starts in NVM, and `end` where the next can be appended: 0 if none can.
    """

    def __init__(self, scratch: bytearray) -> None:
        self.scratch = scratch
        self.dirty: dict[int, bytes] = {}
        self.places: dict[int, int] = {}
        self.end = 0
        self.status = UNAVAILABLE
        if nvm and len(nvm) >= SAVE_BYTES:
            self.status = READY
            read_nvm(scratch, 0, 0, SAVE_BYTES)
            places, end = find_sections(scratch, SAVE_BYTES)
            if (
                scratch[:HEADER_BYTES] == HEADER
                and crc32(memoryview(scratch)[:end]) == SEALED
                and scratch.count(b"\xff", end) == SAVE_BYTES - end
            ):
                self.places = places
                self.end = end
            else:
                from hal.save_recovery import recover

                recover(self)
                unload("hal.save_recovery")
                self.save()

    def get(self, key: int) -> bytes:
        """Empty if there is no such section."""
        if key in self.dirty:
            return self.dirty[key]
        at = self.places.get(key)
        return bytes(nvm[at + HEAD_BYTES : section_end(nvm, at)]) if at else b""

    def put(self, key: int, data: bytes) -> None:
        """Stage a section for `save`. Empty data deletes it."""
        if not SEAL < key < ERASED:
            raise ValueError("key must be 1-254")
        self.dirty.pop(key, None)
        if data != self.get(key):
            self.dirty[key] = bytes(data)

    def save(self) -> bool:
        """Write all that is staged as one change; if that fails, it stays staged.

        Stop the sound first: this imports a module and halts the processor.
        """
        if self.dirty and self.status < NEWER:
            try:
                try:
                    load_module("hal.save_writer").write(self)
                finally:
                    unload("hal.save_writer")
            except Exception:  # play goes on, even with no memory to spare
                pass
        return not self.dirty
