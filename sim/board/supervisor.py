"""`supervisor`, and the memory that outlasts a reload: `alarm`'s, or an RP2350's spare USB RAM."""

from collections.abc import Callable
from enum import Enum, auto
from types import SimpleNamespace
from typing import Any

_KEPT_BYTES = {"SAMD51": 8192, "RP2040": 256, "ESP32S3": 2048}  # an RP2350 has no `alarm`
_SPARE_USB_RAM = range(0x50100800, 0x50101000)


class Reload(BaseException):
    """Ends `code.py`, which then runs again. Board code does not catch it."""


class RunReason(Enum):
    STARTUP = auto()
    AUTO_RELOAD = auto()
    SUPERVISOR_RELOAD = auto()


class KeptMemory:
    """The board may write `size` bytes. The desktop may put more in `cells`, such as a replay."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = bytearray(size)

    def __len__(self) -> int:
        return len(self.cells)

    def __getitem__(self, index: Any) -> Any:
        return self.cells[index]

    def __setitem__(self, index: Any, data: Any) -> None:
        if isinstance(index, int):
            index = range(self.size)[index]
        elif len(range(*index.indices(self.size))) != len(data):
            raise ValueError("Slice and value different lengths.")
        self.cells[index] = data


class Supervisor:
    """Stands as the module, and as its `runtime`."""

    RunReason = RunReason

    def __init__(self, chip: str, ticks_ms: Callable[[], int]) -> None:
        self._has_alarm = chip in _KEPT_BYTES
        self.memory = KeptMemory(_KEPT_BYTES.get(chip, 256))
        self.ticks_ms = ticks_ms
        self.runtime = self
        self.run_reason = RunReason.STARTUP
        self.autoreload = True
        self.next_code_file = ""  # for one run

    def modules(self) -> dict[str, object]:
        if self._has_alarm:
            return {"supervisor": self, "alarm": SimpleNamespace(sleep_memory=self.memory)}
        return {"supervisor": self, "memorymap": SimpleNamespace(AddressRange=self._address_range)}

    def set_next_code_file(self, name: str) -> None:
        self.next_code_file = name

    def reload(self) -> None:
        self.run_reason = RunReason.SUPERVISOR_RELOAD
        raise Reload

    def _address_range(self, *, start: int, length: int) -> KeptMemory:
        is_spare = start in _SPARE_USB_RAM and start + length - 1 in _SPARE_USB_RAM
        if not is_spare or length != self.memory.size:
            raise ValueError("the firmware uses that memory")
        return self.memory
