"""The drive as board code sees it. What it writes stays in memory, never in the folder."""

import errno
import io
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from .. import ROOT
from ..flash.saves import blank_backups
from .nvm import Nvm


class _WrittenInPlace(io.BytesIO):
    def __init__(self, nvm: Nvm, content: bytearray) -> None:
        super().__init__(content)
        self._nvm, self._content = nvm, content

    def write(self, data: Any) -> int:
        self._content += bytes(max(0, self.tell() + len(data) - len(self._content)))
        self._nvm.change(self._content, self.tell(), bytes(data))
        return super().write(data)


class Filesystem:
    """Paths are relative to the drive, or made from a module's `__file__`.

    It also stands as the `storage` module. The source tree acts as a freshly flashed drive.
    """

    def __init__(self, root: Path, nvm: Nvm) -> None:
        self.readonly = True  # to the board; otherwise it is so to the computer
        self.usb_started = False
        self.hidden: set[str] = set()  # names in small letters, which are not listed
        self._root, self._nvm = root, nvm
        if root == ROOT:
            for name, content in blank_backups().items():
                nvm.files.setdefault(name, bytearray(content))

    def remount(self, path: str, readonly: bool = False) -> None:
        if path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        if self.usb_started:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.readonly = readonly

    def getmount(self, path: str) -> "Filesystem":
        if path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        return self

    def ilistdir(self, path: bytes) -> Iterator[tuple[bytes, int, int, int]]:
        """Each entry's name, kind, inode and size, in the folder as it was flashed."""
        for entry in list(os.scandir(os.path.join(os.fsencode(self._root), path))):
            if entry.is_dir():
                yield entry.name, stat.S_IFDIR, 0, 0
            else:
                yield entry.name, stat.S_IFREG, 0, entry.stat().st_size

    def listdir(self, path: str) -> list[str]:
        folder = "" if path == "." else path + "/"
        inside = [name.removeprefix(folder) for name in self._nvm.files if name.startswith(folder)]
        names = {name.partition("/")[0] for name in inside}
        if not names or (self._root / path).is_dir():
            names |= {entry.name for entry in (self._root / path).iterdir()}
        return [name for name in names if folder + name.lower() not in self.hidden]

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        files = self._nvm.files
        if mode in ("r", "rb"):
            if path not in files:
                return open(self._root / path, mode, encoding=None if "b" in mode else "utf-8")
            return io.BytesIO(files[path]) if "b" in mode else io.StringIO(files[path].decode())
        if self.readonly:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if mode != "r+b":
            raise ValueError(f"mode '{mode}' could change the FAT; write in place, with 'r+b'")
        if path not in files:
            files[path] = bytearray((self._root / path).read_bytes())
        return _WrittenInPlace(self._nvm, files[path])
