"""The path through the box, from its easiest puzzle to its hardest (docs/box.md)."""

from __future__ import annotations

from ui.box.progress import Progress
from ui.box.shelf import card_at, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.tiling.cards import Card
    from hal.storage import Store

_STOP_BYTES = 7
_STOPS_A_READ = 64
_FIGURE = 128


def _stops() -> Iterator[tuple[int, int, bool]]:
    """Each one's number and slot, and whether it is a figure."""
    number = 0
    while data := read("path.stops", number * _STOP_BYTES, _STOPS_A_READ * _STOP_BYTES):
        for at in range(0, len(data), _STOP_BYTES):
            yield number, data[at] << 8 | data[at + 1], data[at + 2] >= _FIGURE
            number += 1


def suggested(store: Store, after: int = -1) -> int:
    """The first stop that is unsolved, past that slot's if one is. -1 if none is."""
    progress = Progress(store)
    first = -1
    is_past = after < 0
    for number, slot, _ in _stops():
        if (is_past or first < 0) and not progress.best(slot):
            if is_past:
                return number
            first = number
        is_past = is_past or slot == after
    return first


def solved_figures(store: Store) -> bytes:
    progress = Progress(store)
    return bytes(
        [number for number, slot, is_figure in _stops() if is_figure and progress.best(slot)]
    )


def stop(store: Store, number: int) -> tuple[str, Card]:
    """Its folder's path, and its card."""
    data = read("path.stops", number * _STOP_BYTES, _STOP_BYTES)
    path = read("path-folders.txt", 0, 1000).split()[data[2] % _FIGURE].decode()
    return path, card_at(path, data[3] << 8 | data[4], data[5] << 8 | data[6], store)
