"""Finds a pin by its name."""

from __future__ import annotations

import board
import microcontroller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def pin(name: str) -> Any:
    """As the board names it, or else the chip; None for no name."""
    if not name:
        return None
    pins = board if hasattr(board, name) else microcontroller.pin  # type: ignore[attr-defined]
    if not hasattr(pins, name):
        raise ValueError("this board has no pin " + name)
    return getattr(pins, name)
