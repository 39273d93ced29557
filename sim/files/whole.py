"""Writes a file whole or not at all, so that a full disk cannot cut the old one short."""

import os
import secrets
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():  # a pipe or a device must stay one
        path.write_bytes(content)
        return
    path = path.resolve()  # and so must a link
    partial = path.with_name(f".pocketomino-{secrets.token_hex(6)}")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def is_writable(path: Path) -> bool:
    """Its mode counts for the superuser too, whom the system would let write anyway."""
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)
