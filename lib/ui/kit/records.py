"""Where the store holds a game's records. docs/saves.md gives their sections."""

from __future__ import annotations

from ui.kit.settings import OWN_RECORDS, TABLE_RECORDS, WIDE_RECORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store
    from ui.kit.catalogue import Entry

TALLY_BYTES = 9
_OWN_HEAD_BYTES = 6  # the code of its file's name, its kind, and a length
_MOST_OWN_GAMES = 8


class Records:
    """The bytes that the store holds for one game."""

    def __init__(self, store: Store, entry: Entry) -> None:
        self._store = store
        self.entry = entry
        self._before = self._after = self.data = b""
        self._is_crowded = False
        if entry.is_own:
            self._find_own()
        elif entry.kind == "falling":
            self._section = WIDE_RECORDS + entry.number
            self.data = store.get(self._section)
        else:
            self._section = TABLE_RECORDS
            at = entry.number * TALLY_BYTES
            data = store.get(TABLE_RECORDS)
            data += bytes(max(0, at - len(data)))
            self._before, self._after = data[:at], data[at + TALLY_BYTES :]
            self.data = data[at : at + TALLY_BYTES]

    def write(self, data: bytes) -> None:
        self.data = data
        if self._is_crowded:
            self._is_crowded = False
            self._store.loss = "an old game's best"
        head = self._code + bytes([len(data)]) if self.entry.is_own else b""
        self._store.put(self._section, self._before + head + data + self._after)

    def _find_own(self) -> None:
        """The latest comes last, so that the oldest is forgotten."""
        self._section = OWN_RECORDS
        # With its kind, since a file may be rewritten as the other.
        self._code = bytes.fromhex(self.entry.id[-8:]) + self.entry.kind[0].encode()
        data = self._store.get(OWN_RECORDS)
        others = []
        while data:
            end = _OWN_HEAD_BYTES + data[_OWN_HEAD_BYTES - 1]
            if data[: len(self._code)] == self._code:
                self.data = data[_OWN_HEAD_BYTES:end]
            else:
                others.append(data[:end])
            data = data[end:]
        self._is_crowded = len(others) >= _MOST_OWN_GAMES
        self._before = b"".join(others[1 - _MOST_OWN_GAMES :])
