"""The simulator's save: one file, in the board's format, behind any simulated board's NVM."""

import binascii
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from filelock import FileLock
from platformdirs import user_data_path

from .. import ROOT
from ..errors import BadInput
from ..files.whole import write_whole
from ..output import remark
from .filesystem import Filesystem
from .importer import BoardImporter
from .lookup import find_board
from .models import Board
from .nvm import Nvm

FILE_NAME = "pocketomino.sav"
_SAVE_BYTES = 4096
_KEYS = range(1, 255)
_LOCK_SECONDS = 2
_BACKUP_FOLDER = "pocketomino-saves"


def _store_on(nvm: Nvm) -> tuple[Any, BoardImporter]:
    firmware = {
        "microcontroller": SimpleNamespace(nvm=nvm),
        "os": SimpleNamespace(uname=lambda: SimpleNamespace(sysname="samd51")),
        "binascii": binascii,
    }
    importer = BoardImporter(ROOT, firmware)
    importer.builtins["open"] = Filesystem(ROOT, nvm).open
    return importer.load("hal.storage").Store(bytearray(_SAVE_BYTES)), importer


class _Save:
    """An image, read and written by the board's own code, so that the two cannot disagree."""

    def __init__(self, image: bytes) -> None:
        self.nvm = Nvm("SAMD51", image[:_SAVE_BYTES])  # on this chip, every write compacts
        self.store, importer = _store_on(self.nvm)
        self.is_newer = self.store.status == importer.load("hal.save_log").NEWER
        self.is_intact = self.store.end > 0 and len(image) <= _SAVE_BYTES


class _NvmInFile(Nvm):
    def __init__(self, chip: str, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._lock = FileLock(folder / f"{FILE_NAME}.lock", timeout=_LOCK_SECONDS)
        self._has_complained = False
        image = None
        try:
            image = self._read()
            if image is not None and not ((save := _Save(image)).is_intact or save.is_newer):
                with self._lock:
                    self._read_or_set_aside()
        except OSError as error:
            self._complain(error)
        # Even a damaged image goes in, so that the game tells the player, as on a board.
        super().__init__(chip, (image or b"")[:_SAVE_BYTES])

    def commit(self, content: bytes) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._lock:
                write_whole(self._path, self._merge(content[:_SAVE_BYTES]))
        except OSError as error:
            self._complain(error)
            raise RuntimeError("Unable to write to nvm.") from error

    def _merge(self, image: bytes) -> bytes:
        """The file, which another simulator may have changed, with this one's changes."""
        saved = self._read_or_set_aside()
        if saved is None:
            return image
        if saved.is_newer:
            raise OSError("a newer Pocketomino wrote it")
        before, after = _Save(bytes(self.cells[:_SAVE_BYTES])).store, _Save(image).store
        for key in _KEYS:
            if after.get(key) != before.get(key):
                saved.store.put(key, after.get(key))
        if not saved.store.save():
            raise OSError("with another simulator's changes, it would be too large")
        return bytes(saved.nvm.cells[:_SAVE_BYTES])

    def _read(self) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                return file.read(_SAVE_BYTES + 1)
        except FileNotFoundError:
            return None

    def _read_or_set_aside(self) -> _Save | None:
        image = self._read()
        if image is None:
            return None
        save = _Save(image)
        if save.is_intact or save.is_newer:
            return save
        names = (self._path.with_suffix(f".damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        self._path.rename(aside)
        remark(f"{self._path} is damaged; it is kept as {aside.name}")
        return None

    def _complain(self, error: OSError) -> None:
        if not self._has_complained:
            self._has_complained = True
            remark(f"cannot save to {self._path}: {error.strerror or error}")


def save_folder(named: Path | None) -> Path:
    return user_data_path("pocketomino", appauthor=False) if named is None else named


@contextmanager
def open_nvm(board: Board, folder: Path | None) -> Iterator[Nvm]:
    """Each write reaches the folder at once. Without a folder, it is the user's data folder."""
    if folder is not None:
        for path in (folder, *folder.parents):
            if os.path.exists(path) and not os.path.isdir(path):
                raise BadInput(f"--save-dir needs a folder, but {path} is a file")
    yield _NvmInFile(board.chip, save_folder(folder).absolute())


@contextmanager
def open_store(folder: Path | None) -> Iterator[Any]:
    """The sections of the simulator's save."""
    with open_nvm(find_board("pybadge"), folder) as nvm:
        yield _store_on(nvm)[0]


def store_of_backup(path: Path) -> Any:
    """From a board's drive, its folder of backups, or one of those."""
    folders = (path / _BACKUP_FOLDER, path)
    files = [folder / name for folder in folders for name in ("a.sav", "b.sav")] + [path]
    backups = []
    for file in filter(Path.is_file, files):
        try:
            with file.open("rb") as opened:
                content = opened.read(3 * _SAVE_BYTES)[_SAVE_BYTES : 2 * _SAVE_BYTES + 8]
        except OSError as error:
            raise BadInput(f"cannot read {file}: {error.strerror}") from error
        if any(content) and binascii.crc32(content[:-4]).to_bytes(4, "little") == content[-4:]:
            backups.append(content)
    if not backups:
        raise BadInput(f"{path} holds no backup of a save; a board writes one at power-on")
    save = _Save(max(backups)[4:-4])
    if not save.is_intact:
        raise BadInput(f"{path}: the backup is damaged, or from a newer Pocketomino")
    return save.store
