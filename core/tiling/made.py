"""A puzzle from the editor, as the store holds it (docs/saves.md) and as a card of the box."""

from __future__ import annotations

WIDTH = 12
HEIGHT = 10
MOST_MADE = 12
FIRST_SLOT = 448
PIECES = "1O 2I 3I 3L 4I 4O 4T 4L 4S 5F 5I 5L 5N 5P 5T 5U 5V 5W 5X 5Y 5Z"
PENTOMINOES = 9  # the place of the first
KINDS = 21
PLENTY = 15  # as a count: any number
_BYTES = 33


class Made:
    """Bit x of `rows[y]` is a cell, and `counts` go by `PIECES`. A new one has the pentominoes."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.flips = True
        self.rows = [0] * HEIGHT
        self.counts = bytearray([kind >= PENTOMINOES for kind in range(KINDS + 1)])
        self.counts[KINDS] = 0  # it only fills the last byte

    def packed(self) -> bytes:
        counts = self.counts
        data = bytes((self.number, self.flips)) + b"".join(
            [r.to_bytes(2, "big") for r in self.rows]
        )
        return data + bytes([counts[n] << 4 | counts[n + 1] for n in range(0, KINDS, 2)])

    def id(self) -> str:
        return "made-%d" % self.number

    def name(self) -> str:
        return "My puzzle %d" % self.number

    def pieces(self) -> str:
        words = []
        for name, count in zip(PIECES.split(), self.counts):
            supply = "*" if count == PLENTY else "*%d" % count if count > 1 else ""
            words += [name + supply] * (count > 0)
        return " ".join(words)

    def drawing(self) -> list[str]:
        """With no margin; `-` is a cell."""
        columns = [x for x in range(WIDTH) if any(row >> x & 1 for row in self.rows)]
        lines = [y for y in range(HEIGHT) if self.rows[y]]
        return [
            "".join([".-"[row >> x & 1] for x in range(columns[0], columns[-1] + 1)])
            for row in self.rows[lines[0] : lines[-1] + 1]
        ]

    def card_line(self) -> str:
        picture = "|".join(self.drawing())
        words = (self.id(), self.name(), FIRST_SLOT + self.number, picture.count("-"), picture)
        return "%s;%s;%d;%d cells;made;;;;%s;" % words + self.pieces() + ";1" * self.flips + "\n"


def made_in(data: bytes) -> list[Made]:
    found = []
    for at in range(0, len(data), _BYTES):
        made = Made(data[at])
        made.flips = data[at + 1] == 1
        made.rows = [data[at + 2 + 2 * y] << 8 | data[at + 3 + 2 * y] for y in range(HEIGHT)]
        for kind in range(KINDS):
            made.counts[kind] = data[at + 2 + 2 * HEIGHT + kind // 2] >> 4 * (~kind & 1) & 15
        found.append(made)
    return found


def free_number(data: bytes) -> int:
    """0 if there is no room for another."""
    taken = [data[at] for at in range(0, len(data), _BYTES)]
    return ([number for number in range(1, MOST_MADE + 1) if number not in taken] or [0])[0]


def with_made(data: bytes, made: Made) -> bytes:
    """In place of the one of its number. One with no cell or no piece is left out."""
    records = [data[at : at + _BYTES] for at in range(0, len(data), _BYTES)]
    records = [record for record in records if record[0] != made.number]
    return b"".join(sorted(records + [made.packed()] * (any(made.rows) and any(made.counts))))
