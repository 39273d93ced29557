"""A drive's files, handled as FAT needs: in any letter case, and synced one by one."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..errors import BadInput
from .room import SMALL_CLUSTER, SMALL_DRIVE

_PARTIAL = ".pocketomino.part"
_USUAL_CLUSTER = 4096


class Drive:
    """Names are paths from the drive's root, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def locate(self, name: str) -> Path:
        path = self.root
        for part in name.split("/"):
            if path.is_dir() and not (path / part).exists():
                part = next((n for n in os.listdir(path) if n.lower() == part.lower()), part)
            path /= part
        return path

    def read(self, name: str) -> bytes | None:
        path = self.locate(name)
        return path.read_bytes() if path.is_file() else None

    def size(self, name: str) -> int:
        """In bytes; 0 for anything but a file."""
        path = self.locate(name)
        return path.stat().st_size if path.is_file() else 0

    def files_at(self, name: str) -> Iterator[str]:
        """The file of that name, or every file in the folder of that name."""
        path = self.locate(name)
        for found in [path, *sorted(path.rglob("*"))] if path.is_dir() else [path]:
            if found.is_file():
                yield found.relative_to(self.root).as_posix()

    def write(self, name: str, content: bytes) -> None:
        """Whole or not at all, and read back to make sure."""
        path = self.locate(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.root / _PARTIAL
        with partial.open("wb") as file:  # plain bytes: a copy would bring macOS's ._ files
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            _drop_cache(file.fileno())
        os.replace(partial, path)
        if path.read_bytes() != content:
            raise OSError(f"{name} reads back differently")

    def remove(self, name: str) -> None:
        """Remove a file or an empty tree of folders, and the folders that this leaves empty."""
        path = self.locate(name)
        if path.is_dir():
            for folder in [*sorted(path.rglob("*"), reverse=True), path]:
                folder.rmdir()
        else:
            path.unlink(missing_ok=True)
        for folder in path.parents:
            if folder in (self.root, self.locate("lib")) or not _is_empty(folder):
                break
            folder.rmdir()

    def finish(self) -> None:
        (self.root / _PARTIAL).unlink(missing_ok=True)
        if hasattr(os, "sync"):  # Windows writes to removable drives at once
            os.sync()

    def check_writable(self) -> None:
        folder = self._existing_folder()
        if not os.access(folder, os.W_OK) or not folder.stat().st_mode & 0o222:
            raise BadInput(
                f"{self.root} is read-only: a boot.py may keep it for the board, or it was not"
                " ejected cleanly. Reset the board into safe mode, and try again"
            )

    def cluster(self) -> int:
        folder = self._existing_folder()
        if hasattr(os, "statvfs"):
            return os.statvfs(folder).f_frsize
        return SMALL_CLUSTER if shutil.disk_usage(folder).total < SMALL_DRIVE else _USUAL_CLUSTER

    def free(self) -> int:
        return shutil.disk_usage(self._existing_folder()).free

    def _existing_folder(self) -> Path:
        return self.root if self.root.exists() else self.root.parent


def _is_empty(folder: Path) -> bool:
    return folder.is_dir() and not any(folder.iterdir())


def _drop_cache(descriptor: int) -> None:
    """Where the system allows, make the read-back come from the drive and not from memory."""
    if hasattr(os, "posix_fadvise"):
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
