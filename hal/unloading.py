"""Gives back the heap of modules that have done their work. Only their names stay."""

from __future__ import annotations

import sys


def loaded_modules() -> list[str]:
    return list(sys.modules)


def unload_all_but(kept: list[str]) -> None:
    """One that is still in use lives on until it is not. The next import loads it anew."""
    for name in [name for name in sys.modules if name not in kept]:
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            setattr(sys.modules[package], child, None)  # after a mere `del` it would stay reachable
            delattr(sys.modules[package], child)
        sys.modules[name] = None  # type: ignore[assignment]
        del sys.modules[name]
