"""A drive's files, handled as FAT needs: in any letter case, and synced one by one."""

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from ..errors import BadInput
from ..files.whole import is_writable
from .mounting import fat_mounts
from .room import SMALL_CLUSTER, SMALL_DRIVE

_PARTIAL = ".pocketomino.part"
_USUAL_CLUSTER = _COMPANION_BYTES = 4096


def companion(name: str) -> str:
    """The file that macOS puts beside each one that it makes on FAT, to note who made it."""
    path = PurePosixPath(name)
    return str(path.with_name(f"._{path.name}"))


class Drive:
    """Names are paths from the drive's root, with forward slashes."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def locate(self, name: str) -> Path:
        path = str(self.root)  # as text, which is several times quicker
        for part in name.split("/"):
            if not os.path.exists(os.path.join(path, part)) and os.path.isdir(path):
                wanted = part.lower()
                part = next((n for n in os.listdir(path) if n.lower() == wanted), part)
            path = os.path.join(path, part)
        return Path(path)

    def read(self, name: str, afresh: bool = False) -> bytes | None:
        """`afresh` is from the drive and not from memory, where the system allows."""
        path = self.locate(name)
        if not path.is_file():
            return None
        with path.open("rb") as file:
            if afresh and hasattr(os, "posix_fadvise"):
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            return file.read()

    def can_be_read_afresh(self) -> bool:
        return self.root.resolve() in fat_mounts()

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
        for folder in reversed(PurePosixPath(name).parents[:-1]):
            self.locate(str(folder)).mkdir(exist_ok=True)
            self.locate(companion(str(folder))).unlink(missing_ok=True)
        partial = self.root / _PARTIAL
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
        for made in (_PARTIAL, name):
            self.locate(companion(made)).unlink(missing_ok=True)
        if self.read(name, afresh=True) != content:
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
        if not is_writable(self._existing_folder()):
            raise BadInput(
                f"{self.root} is read-only: a boot.py may keep it for the board, or it was not"
                " ejected cleanly. Reset the board into safe mode, and try again"
            )

    def cluster(self) -> int:
        folder = self._existing_folder()
        if hasattr(os, "statvfs"):
            return os.statvfs(folder).f_frsize
        return SMALL_CLUSTER if shutil.disk_usage(folder).total < SMALL_DRIVE else _USUAL_CLUSTER

    def passing_room(self) -> int:
        """What a write takes for a moment besides the file: a companion, on macOS."""
        return _COMPANION_BYTES * (sys.platform == "darwin")

    def free(self) -> int:
        return shutil.disk_usage(self._existing_folder()).free

    def _existing_folder(self) -> Path:
        return self.root if self.root.exists() else self.root.parent


def _is_empty(folder: Path) -> bool:
    return folder.is_dir() and not any(folder.iterdir())
