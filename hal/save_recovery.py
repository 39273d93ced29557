"""Finds the best save when NVM is blank, torn, damaged or newer. Loaded only then."""

from __future__ import annotations

import os
from binascii import crc32

from hal.save_log import (
    BACKUP_START,
    BACKUPS,
    CHUNK_BYTES,
    DAMAGED,
    ERASED,
    HEAD_BYTES,
    HEADER,
    HEADER_BYTES,
    NEWER,
    RESTORED,
    SAVE_BYTES,
    SEAL,
    SEALED,
    Log,
    find_sections,
    nvm,
    section_end,
)

LATER_FORMAT = 0xFFFF  # in place of an end


def intact_end(image: bytearray) -> int:
    """Where the last whole change ends: 0 if there is none, or `LATER_FORMAT`."""
    if image[:HEADER_BYTES] != HEADER:
        is_later = image[:4] == HEADER[:4] and image[4] > HEADER[4] and image[4] + image[5] == 255
        return LATER_FORMAT if is_later else 0
    view = memoryview(image)
    end = 0
    at = HEADER_BYTES
    while at < SAVE_BYTES - 2 and image[at] != ERASED:
        key = image[at]
        at = section_end(image, at)
        if key == SEAL:
            if at > SAVE_BYTES or crc32(view[end:at], SEALED if end else 0) != SEALED:
                break
            end = at
    return end


def _read_backup(path: str, image: bytearray) -> tuple[int, int]:
    """Its serial number and its `intact_end`; zeros if it is of no use."""
    try:
        with open(path, "rb") as file:
            file.seek(BACKUP_START)
            serial = file.read(4)
            if file.readinto(image) == SAVE_BYTES:
                end = intact_end(image)
                crc = crc32(file.read(4), crc32(image, crc32(serial)))
                if end == LATER_FORMAT or end and crc == SEALED:
                    return int.from_bytes(serial, "big"), end
    except OSError:
        pass
    return 0, 0


def last_backup(image: bytearray) -> tuple[int, int, int]:
    """Reads it into `image`. Gives its place in `BACKUPS`, its serial number and `intact_end`."""
    first = _read_backup(BACKUPS[0], image)
    second = _read_backup(BACKUPS[1], image)
    if LATER_FORMAT in (first[1], second[1]):
        return 0, 0, LATER_FORMAT
    if first > second:
        return (0,) + _read_backup(BACKUPS[0], image)
    return (1,) + second


def outlasts_nvm(backup: bytearray, backup_end: int, nvm_end: int) -> bool:
    """Whether the backup has all that is intact of a broken NVM, and more."""
    for at in range(0, nvm_end, CHUNK_BYTES):
        stop = min(nvm_end, at + CHUNK_BYTES)
        if nvm[at:stop] != backup[at:stop]:
            return False
    return backup_end > nvm_end


def _is_blank_esp32(image: bytearray) -> bool:
    return image.count(b"\0") == SAVE_BYTES and os.uname().sysname.lower().startswith("esp32")


def recover(store: Log) -> None:
    """`store.scratch` holds NVM. A backup is staged, so that it is written back as one change."""
    image = store.scratch
    end = intact_end(image)
    if end == LATER_FORMAT:
        store.status = NEWER
        return
    if end:
        store.places = find_sections(image, end)[0]
    elif image.count(b"\xff") < SAVE_BYTES and not _is_blank_esp32(image):
        store.status = DAMAGED
    backup_end = last_backup(image)[2]
    if backup_end == LATER_FORMAT:
        if not end:
            store.status = NEWER
    elif outlasts_nvm(image, backup_end, end):
        store.status = RESTORED
        store.places = {}
        for key, at in find_sections(image, backup_end)[0].items():
            # The seal comes too: it is never written, but makes even an empty backup a change.
            store.dirty[key] = bytes(image[at + HEAD_BYTES : section_end(image, at)])
