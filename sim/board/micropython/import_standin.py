"""Makes imports tidy up as a board's do. This file runs under MicroPython."""

from __future__ import annotations

import builtins
import sys
from gc import collect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def collect_after_imports() -> None:
    """CircuitPython does, so that the next module's code does not land above this one's garbage."""
    plain_import = builtins.__import__

    def tidy_import(name: str, _g: Any = None, _l: Any = None, names: Any = (), _n: int = 0) -> Any:
        loaded = len(sys.modules)
        module = plain_import(name, None, None, names)
        if len(sys.modules) != loaded:
            collect()
        return module

    builtins.__import__ = tidy_import  # type: ignore[assignment]
