"""Copies the save to the drive. For boot.py, which has the heap to itself."""

from __future__ import annotations

from binascii import crc32

from hal.save_log import BACKUP_START, BACKUPS, SAVE_BYTES, nvm
from hal.save_recovery import (
    LATER_FORMAT,
    intact_end,
    last_backup,
    outlasts_nvm,
)


def back_up() -> None:
    """Overwrites the older backup, unless NVM has nothing better to offer."""
    image = nvm[:SAVE_BYTES]
    end = intact_end(image)
    backup = bytearray(SAVE_BYTES)
    place, serial, backup_end = last_backup(backup)
    if not end or LATER_FORMAT in (end, backup_end):
        return
    is_broken = image.count(b"\xff", end) < SAVE_BYTES - end
    if is_broken and outlasts_nvm(backup, backup_end, end):
        return
    copy = (serial + 1).to_bytes(4, "big") + image
    with open(BACKUPS[1 - place], "r+b") as file:  # in place, so that the FAT is not written
        file.seek(BACKUP_START)
        file.write(copy + crc32(copy).to_bytes(4, "little"))
