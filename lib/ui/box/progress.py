"""What is solved, how fast, and which of a book's solutions were found (docs/saves.md)."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store

HELPED = 0xFFFF  # in place of a time: solved, but only with hints

_FILES = 4  # the store's sections
_BOOKS = 8
_TIMES = 64
_PAGE_SLOTS = 32
_MOST_FILES = 24
_BOOK_NAMES = ("10x6.book", "12x5.book", "15x4.book", "20x3.book", "8x8.book")


def _digest(name: str) -> bytes:
    value = 0
    for byte in name.lower().encode():
        value = (value * 251 + byte) % 65521
    return value.to_bytes(2, "big")


class Progress:
    """A puzzle is a slot's number, or a file's name. Its best is in seconds; 0 is unsolved."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._key = 0
        self._data = b""

    def _find(self, puzzle: int | str) -> int:
        """Read its section, and give the place of its time there."""
        key = _FILES if isinstance(puzzle, str) else _TIMES + puzzle // _PAGE_SLOTS
        if key != self._key:
            self._key = key
            self._data = self._store.get(key)
        if isinstance(puzzle, int):
            return puzzle % _PAGE_SLOTS * 2
        digest = _digest(puzzle)
        at = 0
        while self._data[at : at + 2] not in (digest, b""):
            at += 4
        return at + 2

    def best(self, puzzle: int | str) -> int:
        at = self._find(puzzle)
        return int.from_bytes(self._data[at : at + 2], "big")

    def solved(self, slots: list[int]) -> int:
        """How many of them are. `best` for each would take 0.15 s at the top of the box."""
        count = 0
        page = -1
        for slot in slots:
            if slot // _PAGE_SLOTS != page:
                page = slot // _PAGE_SLOTS
                self._find(slot)
            at = slot % _PAGE_SLOTS * 2
            count += at < len(self._data) and self._data[at] | self._data[at + 1] > 0
        return count

    def enter(self, puzzle: int | str, seconds: int) -> None:
        at = self._find(puzzle)
        data = self._data + bytes(max(0, at - len(self._data)))
        time = min(self.best(puzzle) or HELPED, seconds).to_bytes(2, "big")
        if isinstance(puzzle, str):  # the latest last, so that the oldest is forgotten
            data = (data[: at - 2] + data[at + 2 :] + _digest(puzzle) + time)[-4 * _MOST_FILES :]
        else:
            data = data[:at] + time + data[at + 2 :]
        self._data = data
        self._store.put(self._key, data)

    def discover(self, book: str, number: int) -> tuple[bool, int]:
        """Whether this solution is new to the player, and how many have been found."""
        key = _BOOKS + _BOOK_NAMES.index(book)
        at = number - 1 >> 3
        bit = 1 << (number - 1 & 7)
        old = self._store.get(key)
        bits = bytearray(old + bytes(max(0, at + 1 - len(old))))
        is_new = not bits[at] & bit
        bits[at] |= bit
        self._store.put(key, bytes(bits))
        return is_new, sum([bin(byte).count("1") for byte in bits if byte])
