"""Keeps the system's libraries quiet while SDL tries its drivers."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_driver_chatter() -> Iterator[None]:
    """With no sound card or screen, ALSA and Wayland complain straight to standard error."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
