"""Memory, modules, files, chance and the serial console."""

from __future__ import annotations

import gc
import os
import random
import sys
import traceback
from binascii import crc32


def free_memory() -> int:
    """In bytes; 0 where there is no heap to measure."""
    return gc.mem_free()  # type: ignore[attr-defined, no-any-return]


def collect_garbage() -> None:
    gc.collect()


def fresh_seed() -> int:
    return random.getrandbits(30)


def list_folder(path: str) -> list[str]:
    """Sorted, and without hidden files. Nothing, if it is no folder."""
    try:
        return sorted([name for name in os.listdir(path) if name[0] != "."])
    except OSError:
        return []


def file_code(name: str) -> str:
    """Eight characters that stand for a file's name, which may be too long for a ticket."""
    return "%08x" % crc32(name.lower().encode())


def print_traceback(error: BaseException) -> None:
    traceback.print_exception(error)


def report(error: BaseException) -> str:
    """Print its traceback on the serial console. Returns a few short lines for the screen.

    They name the last line of the player's own game that ran, or else the last line of all.
    """
    print_traceback(error)
    text = "".join(traceback.format_exception(error))
    at = text.rfind('File "games/')
    path, _, rest = text[at if at >= 0 else text.rfind('File "') :][6:300].partition('", line ')
    line = rest.split()[0].rstrip(",") if rest else "?"
    text = "%s, line %s\n%s: %s" % (path.split("/")[-1][-40:], line, type(error).__name__, error)
    return bytes(
        [byte if byte == 10 or 31 < byte < 127 else 63 for byte in text.encode()[:160]]
    ).decode()


def is_loaded(name: str) -> bool:
    return name in sys.modules


def load_module(name: str) -> dict[str, object]:
    """What it defines."""
    __import__(name)
    return sys.modules[name].__dict__
