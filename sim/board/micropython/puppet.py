"""Runs a drive's boot.py or code.py on the masher's orders. This file runs under MicroPython.

The masher stays on the desktop, where it takes none of the heap. Orders come on standard input,
and each is answered by lines of `word<TAB>value`.
"""

import sys

sys.modules["__future__"] = type("future", (), {"annotations": None})  # type: ignore[assignment]

import gc  # noqa: E402
import json  # noqa: E402
import os  # noqa: E402
import random  # noqa: E402

import micropython  # noqa: E402
from import_standin import collect_after_imports  # type: ignore[import-not-found]  # noqa: E402
from save_standins import install_nvm  # type: ignore[import-not-found]  # noqa: E402
from sight import ORDER_BYTES, look, watch_saves  # type: ignore[import-not-found]  # noqa: E402
from standins import Hardware, Namespace  # type: ignore[import-not-found]  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_heap: "Any" = micropython
_memory: "Any" = gc


def say(word: str, value: object) -> None:
    print(word, value, sep="\t")


class ReportedNvm:
    """The desktop repeats each write on its model of the chip, where the power can fail."""

    def __init__(self, cells: bytearray) -> None:
        self._cells = cells

    def __len__(self) -> int:
        return len(self._cells)

    def __getitem__(self, index: "Any") -> "Any":
        return self._cells[index]

    def __setitem__(self, index: slice, data: bytes) -> None:
        self._cells[index] = data
        print("write", index.start, len(data), sep="\t")
        sys.stdout.buffer.write(data)


class Puppet:
    def __init__(self, job: "dict[str, Any]") -> None:
        self.hardware = Hardware(job["board"])
        self.hardware.keeps_checksum = False
        self.hardware.install(self.sleep, {})
        sys.modules["traceback"] = Namespace(print_exception=self.fail)
        nvm = ReportedNvm(install_nvm(job["nvm"], job["chip"]))
        percent = job["heap_percent"]
        free = lambda: _memory.mem_free() * 100 // percent  # noqa: E731
        sys.modules["microcontroller"] = Namespace(nvm=nvm)
        sys.modules["storage"] = Namespace(remount=lambda _path, readonly: None)
        sys.modules["gc"] = Namespace(collect=gc.collect, mem_free=free)
        collect_after_imports()
        random.seed(job["seed"])
        os.chdir(job["drive"])
        sys.path[:] = ["", "lib"]  # relative, so that the heap is the same wherever the drive is
        self.main: dict[str, Any] = {"__name__": "__main__"}
        self.order = bytearray(ORDER_BYTES)
        self.done = self.screen = 0

    def run(self, name: str) -> None:
        gc.collect()
        try:
            with open(name) as file:
                exec(file.read(), self.main)
        finally:
            say("frames", self.done)

    def sleep(self, seconds: float) -> None:
        app = self.main["app"]
        if not self.screen:
            watch_saves(app.saves.store, self.fail)
        if self.done == self.order[0] or id(app.screen) != self.screen:
            self.screen = id(app.screen)
            look(app, say)
            if self.order[1]:
                self.weigh()
            say("frames", self.done)
            say("ready", 1)
            self.done = 0
            if not sys.stdin.buffer.readinto(self.order):  # type: ignore[union-attr]
                raise SystemExit
        hardware = self.hardware
        hardware.held = self.order[2 + self.done]
        hardware.ticks = (hardware.ticks + round(seconds * 1000)) % (1 << 29)
        self.done += 1

    def fail(self, error: Exception) -> None:
        sys.print_exception(error)  # type: ignore[attr-defined]
        raise SystemExit(1)

    def weigh(self) -> None:
        gc.collect()
        say("live", _memory.mem_alloc())
        for name in sys.modules:
            say("loaded", name)
        _heap.qstr_info()


Puppet(json.loads(sys.stdin.readline())).run(sys.argv[1])
