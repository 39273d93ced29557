"""Winning moves for small boards, each position in one of its eight views.

A book is a count in two bytes, then sorted records: a position's key, and a move in two bytes.
"""

from __future__ import annotations

from core.table.views import MIRROR, TRANSPOSED, UPSIDE_DOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from core.table.thinker import Reader

KEY = 7  # bytes: the side to move plus twice the size, then the empty cells of six rows
RECORD = 9
MOST_CHOICES = 4


def view_key(free: Sequence[int], side: int, view: int) -> bytes:
    last = len(free) - 1
    key = bytearray(KEY)
    key[0] = len(free) * 2 + side
    for y in range(last + 1):
        row = free[last - y if view & UPSIDE_DOWN else y]
        for x in range(last + 1):
            if row >> (last - x if view & MIRROR else x) & 1:
                if view & TRANSPOSED:
                    key[x + 1] |= 1 << y
                else:
                    key[y + 1] |= 1 << x
    return bytes(key)


def look_up(read: Reader, name: str, key: bytes, moves: list[int]) -> Iterator[None]:
    """Adds the position's moves to the list. Yields after each read, which opens a file."""
    low = 0
    high = int.from_bytes(read(name, 0, 2), "big")
    while high - low > 2 * MOST_CHOICES:
        yield
        middle = (low + high) // 2
        if read(name, 2 + middle * RECORD, KEY) < key:
            low = middle + 1
        else:
            high = middle
    yield
    records = read(name, 2 + low * RECORD, 3 * MOST_CHOICES * RECORD)
    for at in range(0, len(records), RECORD):
        if records[at : at + KEY] == key:
            moves.append(records[at + KEY] << 8 | records[at + KEY + 1])
