"""The save: numbered sections in the microcontroller's NVM. docs/saves.md gives the format."""

from __future__ import annotations

from binascii import crc32

from hal.save_log import (
    BACKUP_START,
    BACKUPS,
    ERASED,
    HEAD_BYTES,
    HEADER,
    HEADER_BYTES,
    NEWER,
    READY,
    SAVE_BYTES,
    SEAL,
    SEALED,
    Log,
    find_sections,
    nvm,
    read_nvm,
    section_end,
    write,
)


def _has_backup() -> bool:
    """Whether one was ever written. A new board is spared the code that looks closer."""
    for path in BACKUPS:
        try:
            with open(path, "rb") as file:
                file.seek(BACKUP_START)
                if any(file.read(4 + HEADER_BYTES)):
                    return True
        except OSError:
            pass
    return False


class Store(Log):
    """Any call may overwrite `scratch`."""

    loss = ""  # what had to make way, for the player to be told

    def __init__(self, scratch: bytearray) -> None:
        super().__init__(scratch)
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
            elif scratch.count(b"\xff") < SAVE_BYTES or _has_backup():
                from hal.save_recovery import recover

                recover(self)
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
        at = self.places.get(key)
        size = section_end(nvm, at) - at - HEAD_BYTES if at else 0
        # The size is asked first: beside a game, the heap may have no gap for the old data.
        if len(data) != size or data != self.get(key):
            self.dirty[key] = bytes(data)

    def save(self) -> bool:
        """Write all that is staged as one change; if that fails, it stays staged.

        Stop the sound first: this halts the processor.
        """
        if self.dirty and self.status < NEWER:
            write(self)
        return not self.dirty
