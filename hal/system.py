"""Memory, modules, chance and the serial console."""

from __future__ import annotations

import gc
import os
import random
import sys
import traceback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LARGEST_CLAIM = 256 * 1024
_LEFT_TO_FIRMWARE = 16 * 1024  # for its sound and drive buffers; the heap may still grow into it
_CLAIM_STEP = 4096

_anchors: list[list[None]] = []


def free_memory() -> int:
    """In bytes."""
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def claim_heap() -> None:
    """Grow the heap in one piece. Left to itself it doubles piece by piece, and the collector
    searches the pieces for each word that it scans.
    """
    size = min(free_memory() - _LEFT_TO_FIRMWARE, _LARGEST_CLAIM)
    while size > _CLAIM_STEP and not _anchors:
        try:
            _anchors.append([None] * (size // 4))
        except MemoryError:
            size -= _CLAIM_STEP
    # The firmware gives an empty piece back, so a little stays: each pop halves a list in place.
    for anchor in _anchors:
        del anchor[24:]
        while len(anchor) > 12:
            anchor.pop()


def collect_garbage() -> None:
    gc.collect()


def fresh_seed() -> int:
    return random.getrandbits(30)


def setting(name: str) -> str:
    """A value from settings.toml, or an empty string."""
    try:
        return str(os.getenv(name) or "")
    except ValueError:  # the owner's file is malformed, which is no reason not to play
        return ""


def list_folder(path: str) -> list[str]:
    """Nothing, if it is no folder."""
    try:
        return os.listdir(path)
    except OSError:
        return []


def print_traceback(error: Exception) -> None:
    traceback.print_exception(error)


def is_loaded(name: str) -> bool:
    return name in sys.modules


def load_module(*names: str) -> Any:
    """Import each in turn, so that imports do not nest deep. Returns the last."""
    if [name for name in names if name not in sys.modules]:
        gc.collect()  # or their code would land above the garbage, and split the last large gaps
    for name in names:
        try:
            __import__(name)
        except MemoryError:  # what it did import stays, and the rest may fit among the new gaps
            gc.collect()
            __import__(name)
    return sys.modules[name]


def _empty(module: object, name: str) -> None:
    """The collector takes stale words on the stack for pointers. One such must not keep it all."""
    for attribute, value in module.__dict__.items():
        if isinstance(value, type) and getattr(value, "__module__", "") == name:
            for method in list(value.__dict__):
                if method[:2] != "__" or method == "__init__":
                    setattr(value, method, None)
        if attribute[:2] != "__":
            setattr(module, attribute, None)


def unload(*prefixes: str, but: tuple[str, ...] = ()) -> None:
    """Forget the modules whose names start so, so that their memory can be collected."""
    modules = sys.modules
    doomed = [name for name in modules for prefix in prefixes if name.startswith(prefix)]
    for name in doomed:
        if name in modules and name not in but:
            parent, _, child = name.rpartition(".")
            _empty(modules[name], name)
            # On a board, deleting an entry leaves its value in the table, alive: overwrite it.
            modules[name] = None  # type: ignore[assignment]
            del modules[name]
            if hasattr(modules.get(parent), child):
                setattr(modules[parent], child, None)
                delattr(modules[parent], child)
