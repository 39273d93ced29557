"""The best times of the player's own puzzles (docs/saves.md).

A time belongs to the puzzle's content. The list cannot read sixty puzzles, so each time also
notes the checksum of the file that the puzzle was last read from.
"""

from __future__ import annotations

from binascii import crc32

from ui.box.job import FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.storage import Store
    from ui.box.job import Job

_BY_NAME = 4  # the store's sections; this one is only read, and moved to the other
_BY_CONTENT = 13
_MOST_TIMES = 24
_MOST_BYTES_SUMMED = 65536


def _name_keys(name: str) -> bytes:
    """What stands in for both keys of a time that was kept by name."""
    value = 0
    for byte in name.lower().encode():
        value = (value * 251 + byte) % 65521
    return value.to_bytes(2, "big") + bytes(4)


def _file_key(name: str) -> bytes:
    total = 0
    try:
        with open(FILES + "/" + name, "rb") as file:
            while file.tell() < _MOST_BYTES_SUMMED and (part := file.read(256)):
                total = crc32(part, total)
    except OSError:  # such as a folder; opening the puzzle will say so
        pass
    return bytes.fromhex("%08x" % total)[:3]


class FileTimes:
    """A best is in seconds, as in `Progress`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        old, new = store.get(_BY_NAME), store.get(_BY_CONTENT)
        self._rows = [old[n : n + 2] + bytes(4) + old[n + 2 : n + 4] for n in range(0, len(old), 4)]
        self._rows += [new[n : n + 8] for n in range(0, len(new), 8)]

    def listed(self, name: str) -> int:
        """The best of that file, if it is unchanged since it was last opened."""
        keys = (_file_key(name), _name_keys(name)) if self._rows else ()
        rows = [row for row in self._rows if row[:3] in keys or row[:6] in keys]
        return int.from_bytes(rows[-1][6:], "big") if rows else 0

    def enter(self, job: Job, seconds: int = 0) -> int:
        """Returns the best before. With no time, it only notes the file that the puzzle is in."""
        keys = _file_key(job.name) + bytes.fromhex(job.deal[1:7])
        rows = self._rows
        found = [row for row in rows if row[3:6] == keys[3:] or row[:6] == _name_keys(job.name)]
        best = min([int.from_bytes(row[6:], "big") for row in found] or [0])
        if seconds or (found and found != [keys + found[0][6:]]):
            time = min(best or seconds, seconds or best).to_bytes(2, "big")
            rows = [row for row in rows if row not in found] + [keys + time]
            if len(rows) > _MOST_TIMES:
                self._store.loss = "the oldest time"
            self._store.put(_BY_NAME, b"")
            self._store.put(_BY_CONTENT, b"".join(rows[-_MOST_TIMES:]))
        return best
