"""Runs a drive's boot.py or code.py on the masher's orders. This file runs under MicroPython.

The masher stays on the desktop, where it takes none of the heap. Orders come on standard input,
and each is answered by lines of `word<TAB>value`.
"""

import json
import sys

import micropython
from program import End, Program  # type: ignore[import-not-found]
from sight import ORDER_BYTES, look, watch_saves  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_heap: "Any" = micropython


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
        self.program = Program(job, self.sleep)
        sys.modules["microcontroller"].nvm = ReportedNvm(self.program.nvm)  # type: ignore[attr-defined]
        self.order = bytearray(ORDER_BYTES)
        self.done = self.screen = 0

    def run(self, name: str) -> None:
        try:
            self.program.run(name)
        finally:
            say("frames", self.done)
        if self.program.has_failed:
            raise SystemExit(1)
        say("carried", json.dumps(self.program.hardware.carried()))

    def sleep(self, seconds: float) -> None:
        app = self.program.main["app"]
        if not self.screen:
            watch_saves(app.saves.store, self.program.fail)
        if self.done == self.order[0] or id(app.screen) != self.screen:
            self.screen = id(app.screen)
            look(app, say)
            if self.order[1]:
                self.weigh()
            say("frames", self.done)
            say("ready", 1)
            self.done = 0
            if not sys.stdin.buffer.readinto(self.order):  # type: ignore[union-attr]
                raise End
        self.program.hardware.advance(self.order[2 + self.done], seconds)
        self.done += 1

    def weigh(self) -> None:
        say("live", self.program.live_bytes())
        for name in sys.modules:
            say("loaded", name)
        _heap.qstr_info()


Puppet(json.loads(sys.stdin.readline())).run(sys.argv[1])
