"""Reads the shipped puzzles from the drive (docs/box.md), and the editor's from the store."""

from __future__ import annotations

from core.tiling.cards import Card
from ui.kit.data import read as read_data
from ui.kit.data import read_lines
from ui.kit.settings import MADE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from hal.storage import Store

MADE_PATH = "box/made"


def read(name: str, offset: int, length: int) -> bytes:
    return read_data("box/" + name, offset, length)


def _lines(path: str, store: Store) -> Iterable[str]:
    if path != MADE_PATH:
        return read_lines("box/" + path.rpartition("/")[2] + ".txt")
    from core.tiling.made import made_in

    return [made.card_line() for made in made_in(store.get(MADE))]


def cards(path: str, store: Store) -> Iterator[tuple[Card, int, int]]:
    """Each card of a folder, and the offset and length of its line."""
    offset = 0
    for line in _lines(path, store):
        yield Card(line), offset, len(line)
        offset += len(line)


def card_at(path: str, offset: int, length: int, store: Store) -> Card:
    if path == MADE_PATH:
        return Card("".join(_lines(path, store))[offset : offset + length])
    return Card(read(path.rpartition("/")[2] + ".txt", offset, length).decode())
