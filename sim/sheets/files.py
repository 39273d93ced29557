"""Writes the sheets: all or none, and over nothing but sheets as they were written."""

import os
import re
import secrets
import zlib
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from ..errors import BadInput

CREATOR = "Pocketomino sheet 00000000"  # the zeros become a checksum of the file

_SEAL = re.compile(rb"(?<=[(>]Pocketomino sheet )[0-9a-f]{8}(?=[)<])")
_LARGEST = 256 << 20


def page_path(first: Path, number: int) -> Path:
    """An SVG holds one page, so the others go beside it."""
    return first if number == 1 else first.with_name(f"{first.stem}-page{number}{first.suffix}")


def _sealed(content: bytes) -> bytes:
    return _SEAL.sub(b"%08x" % zlib.crc32(_SEAL.sub(b"", content)), content)


def _is_own(path: Path) -> bool:
    """An empty file counts, since scripts make one to get a name."""
    if path.is_symlink() or not path.is_file() or path.stat().st_size > _LARGEST:
        return False
    content = path.read_bytes()
    return not content or bool(_SEAL.search(content)) and _sealed(content) == content


def check_place(path: Path) -> None:
    try:
        if not path.parent.is_dir():
            raise BadInput(f"{path}: there is no folder {path.parent}")
        if os.path.lexists(path) and not _is_own(path):
            raise BadInput(
                f"{path} exists, and is no unchanged sheet from 'print'; remove it or choose "
                "another name"
            )
        if path.exists() and not os.access(path, os.W_OK):
            raise BadInput(f"{path} is read-only")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error


def _spare_name(path: Path) -> Path:
    return path.with_name(f".pocketomino-{secrets.token_hex(6)}")


def write_files(first: Path, contents: list[bytes]) -> list[Path]:
    """Also removes the further pages of a longer SVG that was there."""
    paths = [page_path(first, number) for number in range(1, len(contents) + 1)]
    for path in paths:
        check_place(path)
    fresh = {path: _spare_name(path) for path in paths}
    old: dict[Path, Path] = {}
    placed = []
    path = first
    try:
        further = (page_path(first, number) for number in count(len(paths) + 1))
        stale = list(takewhile(_is_own, further)) if len(paths) > 1 else []
        for path, content in zip(paths, contents, strict=True):
            with fresh[path].open("xb") as file:
                file.write(_sealed(content))
                file.flush()
                os.fsync(file.fileno())
        for path in paths + stale:
            if path.exists():
                old[path] = _spare_name(path)
                os.replace(path, old[path])
            if path in fresh:
                placed.append(path)
                os.replace(fresh[path], path)
    except BaseException as error:
        _remove([*fresh.values(), *placed])
        for original, spare in old.items():
            with suppress(OSError):
                os.replace(spare, original)
        if isinstance(error, OSError):
            raise BadInput(f"cannot write {path}: {error.strerror}") from error
        raise
    _remove(list(old.values()))
    return paths


def _remove(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
