"""The ticket: a few words that one program leaves for the next, across a reload.

It lies in memory that a reload keeps and that never wears: its length, its CRC-32, and
`word=value` pairs with tabs between them.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

OPTIONAL = "+"  # this word is left out if the ticket has no room for it

_HEAD = "<II"
_HEAD_BYTES = 8
_LEAST_BYTES = 256  # an RP2040 has no more
_END_OF_USB_RAM = 0x50101000  # of an RP2350; the firmware fills its 4 KB from the start, not half


def _kept_memory() -> Any:
    try:
        from alarm import sleep_memory
    except ImportError:
        if not os.uname().sysname.startswith("rp2"):
            return None
        from memorymap import AddressRange

        return AddressRange(start=_END_OF_USB_RAM - _LEAST_BYTES, length=_LEAST_BYTES)
    return sleep_memory


def _text(words: dict[str, str]) -> bytes:
    return "\t".join([word + "=" + value for word, value in words.items()]).encode()


def write_ticket(memory: Any, words: dict[str, str]) -> None:
    text = _text(words)
    memory[: _HEAD_BYTES + len(text)] = struct.pack(_HEAD, len(text), crc32(text)) + text


def read_ticket(memory: Any) -> dict[str, str]:
    """Empty if it is damaged."""
    length, crc = struct.unpack(_HEAD, memory[:_HEAD_BYTES])
    if not 0 < length <= len(memory) - _HEAD_BYTES:
        return {}
    text = bytes(memory[_HEAD_BYTES : _HEAD_BYTES + length])
    if crc32(text) != crc:
        return {}
    pairs = [pair.partition("=") for pair in text.decode().split("\t")]
    return {word: value for word, _, value in pairs}


def take_ticket() -> dict[str, str]:
    """It counts once, and only after the reload that it was written for."""
    memory = _kept_memory()
    if memory is None:
        return {}
    words = read_ticket(memory)
    write_ticket(memory, {})
    is_ours = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
    return words if is_ours else {}


def reload_with(words: dict[str, str], tidy_up: Callable[[], None]) -> None:
    """Start `code.py` again on an empty heap. Returns only if no ticket would survive that."""
    memory = _kept_memory()
    if memory is not None:
        if _HEAD_BYTES + len(_text(words)) > len(memory):
            words.pop(OPTIONAL, "")
        write_ticket(memory, words)
        tidy_up()
        supervisor.reload()
        while True:  # the firmware acts on it at the next jump
            pass


def spare_memory(size: int) -> bytearray:
    """At least so many bytes, to use one at a time until a reload; off the heap if it can."""
    memory: bytearray | None = _kept_memory()
    return memory if memory is not None and len(memory) >= size else bytearray(size)


def restart_on_drive_writes(on: bool) -> None:
    """Whether the firmware starts `code.py` anew when a computer writes to the drive."""
    supervisor.runtime.autoreload = on
