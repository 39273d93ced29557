"""Imports modules from archives, on a board whose drive is too small for plain files.

There, flashing has the `hal` package import this module. `sim/flash/archives.py` has the format.
"""

from __future__ import annotations

import builtins
import sys
import zlib

from hal.system import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PIECE = 224  # bytes

_modules = sys.modules
_firmware_import: Any = __import__


def _read(path: str, name: str, pieces: list[bytes]) -> bytes:
    """Put a module's source in `pieces`; return its line of imports, or nothing if it is absent."""
    with open(path, "rb") as file:
        index = file.read(int(file.read(6)))
        at = index.find((" " + name + ":").encode())
        if at < 0:
            return b""
        at += len(name) + 2
        file.seek(int(index[at : at + 6]), 1)
        size = int(index[at + 6 : at + 12])
        needs = file.readline()
        source = zlib.decompress(file.read(size - len(needs)))
    # The compiler takes no bytearray, and a full heap seldom has a second gap of this size.
    for at in range(0, len(source), _PIECE):
        pieces.append(bytes(source[at : at + _PIECE]))
    return needs


def _interned(text: str) -> str:
    """The firmware's own copy, so that no second one is kept."""
    hasattr(sys, text)  # makes that copy
    return "%s" % text


def _begin(name: str, begun: list[Any]) -> bool:
    """Compile it, and leave it in `begun` to be run. False if it is in no archive."""
    if not (name.startswith("core.") or name.startswith("ui.") or name.startswith("hal.")):
        return False
    name = _interned(name)
    package, _, child = name.rpartition(".")
    _firmware_import(package)
    folder = _modules[package].__file__.rpartition("/")[0]  # type: ignore[union-attr]
    pieces: list[bytes] = []
    needs = _read(folder + "/modules.pack", child, pieces)
    if not needs:
        return False
    source = b"".join(pieces)
    while pieces:  # so that no stale pointer to the list keeps them
        pieces.pop()
    path = _interned(folder + "/" + child + ".py")
    begun.append((name, needs.decode().split(), compile(source, path, "exec")))
    source = b""
    # Only an import can make a module. It also collects the garbage of compiling.
    _firmware_import("hal.blank")
    module = _modules["hal.blank"]
    unload("hal.blank")
    module.__name__, module.__file__ = name, path
    _modules[name] = module
    return True


def _end(name: str) -> None:
    package, _, child = name.rpartition(".")
    setattr(_modules[package], child, _modules[name])


def _load(name: str) -> None:
    """With a list in place of nested imports, which would take two more calls each."""
    begun: list[Any] = []
    try:
        _begin(name, begun)
        while begun:
            name, needs, code = begun[-1]
            if not needs:
                exec(code, _modules[name].__dict__)
                _end(begun.pop()[0])
                continue
            name = needs.pop(0)
            if name not in _modules and not _begin(name, begun):
                _firmware_import(name)
    finally:
        _abandon(begun)


def _abandon(begun: list[Any]) -> None:
    for name, _, _ in begun:
        _modules[name] = None  # type: ignore[assignment]  # or the table would keep it alive
        del _modules[name]


def _import(name: str, scope: Any = None, _: Any = None, names: Any = None, level: int = 0) -> Any:
    if name not in _modules:
        _load(name)
    return _firmware_import(name, scope, None, names, level)


builtins.__import__ = _import  # type: ignore[assignment]
