"""The player's own tilings of figures, as far as the store has room for them (docs/saves.md)."""

from __future__ import annotations

from ui.kit.settings import ALBUM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store

_HEAD_BYTES = 3  # a slot and a length
_MOST_BYTES = 640
_FIRST_LETTER = 65
_NO_CELL = b"./|"


def _records(store: Store) -> list[bytes]:
    data = store.get(ALBUM)
    records = []
    at = 0
    while at < len(data):
        records.append(data[at : at + _HEAD_BYTES + data[at + 2]])
        at += len(records[-1])
    return records


def keep_tiling(store: Store, slot: int, picture: str, stock: str) -> None:
    """The oldest make way. One that is the `stock` picture needs no room."""
    key = slot.to_bytes(2, "big")
    records = [record for record in _records(store) if record[:2] != key]
    if picture != stock:
        shades = [mark - _FIRST_LETTER & 15 for mark in picture.encode() if mark not in _NO_CELL]
        shades.append(0)
        pairs = bytes([shades[n] << 4 | shades[n + 1] for n in range(0, len(shades) - 1, 2)])
        records.append(key + bytes([len(pairs)]) + pairs)
    while sum(map(len, records)) > _MOST_BYTES:
        records.pop(0)
    store.put(ALBUM, b"".join(records))


def own_tiling(store: Store, slot: int, stock: str) -> str:
    for record in _records(store):
        if record[0] << 8 | record[1] == slot:
            marks = bytearray(stock.encode())
            cells = [at for at in range(len(marks)) if marks[at] not in _NO_CELL]
            for n in range(min(len(cells), record[2] * 2)):
                shade = record[_HEAD_BYTES + n // 2] >> 4 * (~n & 1) & 15
                marks[cells[n]] = _FIRST_LETTER + shade
            return marks.decode()
    return stock
