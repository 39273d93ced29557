"""What is solved, how fast, and which of a book's solutions were found (docs/saves.md)."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store

HELPED = 0xFFFF  # in place of a time: solved, but only with hints

_BOOKS = 8  # the store's sections
_TIMES = 64
_PAGE_SLOTS = 32
_PAGES = 15
_BOOK_NAMES = ("10x6.book", "12x5.book", "15x4.book", "20x3.book", "8x8.book")


class Progress:
    """A slot's best is in seconds; 0 is unsolved."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._key = 0
        self._data = b""

    def _find(self, slot: int) -> int:
        """Read its section, and give the place of its time there."""
        key = _TIMES + slot // _PAGE_SLOTS
        if key != self._key:
            self._key = key
            self._data = self._store.get(key)
        return slot % _PAGE_SLOTS * 2

    def best(self, slot: int) -> int:
        at = self._find(slot)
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

    def stars(self) -> int:
        """One for each puzzle that was solved with no hint."""
        count = 0
        for key in range(_TIMES, _TIMES + _PAGES):
            data = self._store.get(key)
            for at in range(0, len(data), 2):
                count += 0 < data[at] << 8 | data[at + 1] < HELPED
        return count

    def forget(self, slot: int) -> None:
        if self.best(slot):
            at = self._find(slot)
            self._data = self._data[:at] + bytes(2) + self._data[at + 2 :]
            self._store.put(self._key, self._data)

    def enter(self, slot: int, seconds: int) -> int:
        """Returns the best before."""
        best = self.best(slot)
        at = self._find(slot)
        data = self._data + bytes(max(0, at - len(self._data)))
        self._data = data[:at] + min(best or HELPED, seconds).to_bytes(2, "big") + data[at + 2 :]
        self._store.put(self._key, self._data)
        return best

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
