"""Lists the flashed files for `hal.drive_check`, which has no room to read their digests.

Each folder has a line: its path, its files' total size, and `NAME:SIZE` for each. An empty line
ends the list. Text may be shorter because it was edited, so it also has `:START:ENDING`: its first
bytes and a checksum of its last. A cut keeps the one and changes the other; an edit seldom does.
"""

import zlib
from collections import defaultdict
from pathlib import PurePosixPath

from . import manifest
from .saves import blank_backups

INVENTORY = "lib/flashed.txt"
_START_BYTES, _ENDING_BYTES = 6, 16  # as in hal.drive_check


def _ends(name: str, content: bytes) -> str:
    if not name.endswith((".py", ".txt")):
        return ""
    return f":{content[:_START_BYTES].hex()}:{zlib.crc32(content[-_ENDING_BYTES:]) & 0xFFFF:x}"


def with_inventory(payload: dict[str, bytes]) -> dict[str, bytes]:
    record = manifest.of(payload | {INVENTORY: b""})  # only its size counts
    folders: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, content in (payload | blank_backups() | {manifest.MANIFEST: record}).items():
        path = PurePosixPath(name)
        folders[str(path.parent)][path.name] = content
    text = ""
    for folder, files in sorted(folders.items()):
        each = (f"{name}:{len(data)}{_ends(name, data)}" for name, data in files.items())
        text += f"{folder} {sum(map(len, files.values()))} {' '.join(each)}\n"
    return payload | {INVENTORY: f"{text}\n".encode()}
