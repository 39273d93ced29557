"""Reads the shipped puzzles from the drive (docs/box.md)."""

from __future__ import annotations

from core.tiling.cards import Card
from ui.kit.data import read as read_data
from ui.kit.data import read_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def read(name: str, offset: int, length: int) -> bytes:
    return read_data("box/" + name, offset, length)


def cards(path: str) -> Iterator[tuple[Card, int, int]]:
    """Each card of a folder, and the offset and length of its line."""
    offset = 0
    for line in read_lines("box/" + path.rpartition("/")[2] + ".txt"):
        yield Card(line), offset, len(line)
        offset += len(line)


def card_at(path: str, offset: int, length: int) -> Card:
    return Card(read(path.rpartition("/")[2] + ".txt", offset, length).decode())
