"""`microcontroller.nvm`, erased and programmed in the order that each chip's firmware does it."""

from collections.abc import Callable
from typing import overload

ERASED = 0xFF
_SIZES = {"SAMD51": 8192, "RP2040": 4096, "RP2350": 4096, "ESP32S3": 8192}


class Nvm:
    """All of a board that outlasts a power cycle.

    `cells` is the memory itself, and `files` what the board has written to its drive. If `watch`
    is set, writes go a byte at a time, and it is called at each state that a power cut could leave.
    """

    def __init__(self, chip: str, content: bytes = b"") -> None:
        self.chip = chip
        self.cells = bytearray(content.ljust(_SIZES[chip], b"\0" if chip == "ESP32S3" else b"\xff"))
        self.files: dict[str, bytearray] = {}
        self.writes = self.erases = 0
        self.watch: Callable[[], None] | None = None

    def __len__(self) -> int:
        return len(self.cells)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> bytearray: ...
    def __getitem__(self, index: int | slice) -> int | bytearray:
        return self.cells[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        after = self.cells.copy()
        after[index] = value  # type: ignore[index, assignment]
        if len(after) != len(self):
            raise ValueError("Slice and value different lengths.")
        target = self.cells[index] if isinstance(index, slice) else [self.cells[index]]
        self.commit(bytes(after))
        self.writes += 1
        if self.chip == "ESP32S3":  # one blob is deleted, and another appears whole
            self.erases += 1
            for state in (bytes(len(self)), after):
                self.cells[:] = state
                if self.watch:
                    self.watch()
        elif self.chip == "SAMD51" or target.count(ERASED) < len(target):
            self.erases += 1
            self.change(self.cells, 0, b"\xff" * len(self))
        self.change(self.cells, 0, bytes(after))

    def commit(self, content: bytes) -> None:
        """Called with what NVM is about to hold. A RuntimeError refuses the write."""

    def change(self, memory: bytearray, start: int, content: bytes) -> None:
        """Low addresses first."""
        if self.watch is None:
            memory[start : start + len(content)] = content
            return
        for at, byte in enumerate(content, start):
            for state in (memory[at] & 0xF0 | byte & 0x0F, byte):  # a byte can be left half done
                if memory[at] != state:
                    memory[at] = state
                    self.watch()
