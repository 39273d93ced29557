"""Boots a drive, plays the job on standard input and prints a report. Runs under MicroPython.

A file holds the buttons, a byte a frame, so that a long script takes no heap.
"""

import sys

sys.modules["__future__"] = type("future", (), {"annotations": None})  # type: ignore[assignment]

import gc  # noqa: E402
import json  # noqa: E402
import os  # noqa: E402
from time import ticks_us  # type: ignore[attr-defined]  # noqa: E402

import micropython  # noqa: E402
from import_standin import collect_after_imports  # type: ignore[import-not-found]  # noqa: E402
from save_standins import install_nvm  # type: ignore[import-not-found]  # noqa: E402
from standins import Hardware, Namespace  # type: ignore[import-not-found]  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_heap: "Any" = micropython
_memory: "Any" = gc


class Runner:
    def __init__(self, job: "dict[str, Any]") -> None:
        self.job = job
        self.hardware = Hardware(job["board"])
        self.hardware.keeps_checksum = not job["timed"]
        self.buttons = open(job["buttons"], "rb")  # noqa: SIM115 - read until the end
        self.mask = bytearray(1)
        self.main: dict[str, Any] = {"__name__": "__main__"}
        self.screen: Any = None
        self.baseline = self.woke = 0
        self.locked = False

    def run(self) -> None:
        drive = self.job["drive"]
        self.hardware.install(self.sleep, self.job["settings"])
        self.nvm = install_nvm(self.job["nvm"], self.job["chip"])
        # The app decides what to keep by what is free, so it is told what a board would have.
        free = lambda: _memory.mem_free() * 100 // self.job["heap_percent"]  # noqa: E731
        sys.modules["gc"] = Namespace(collect=gc.collect, mem_free=free)
        collect_after_imports()
        os.chdir(drive)
        sys.path[:] = [drive, drive + "/lib"]
        gc.collect()
        self.baseline = _memory.mem_alloc()
        with open(drive + "/code.py") as file:
            exec(file.read(), self.main)

    def sleep(self, seconds: float) -> None:
        work = ticks_us() - self.woke
        if self.locked:
            _heap.heap_unlock()
        hardware = self.hardware
        app = self.main["app"]
        if type(app.screen).__name__ != self.screen:
            self.screen = type(app.screen).__name__
            gc.collect()
            print(json.dumps(["screen", self.screen, _memory.mem_alloc() - self.baseline]))
        elif self.job["timed"] and app.screen.real_time:
            print(json.dumps(["frame", work, hardware.sends, hardware.bytes_sent]))
        if not self.buttons.readinto(self.mask):
            self.finish(app.game)
        hardware.held = self.mask[0]
        hardware.ticks = (hardware.ticks + round(seconds * 1000)) % (1 << 29)
        hardware.sends = hardware.bytes_sent = 0
        pauses = hardware.held & self.job["start_bit"]
        in_play = app.screen.real_time and app.screen.view and not (pauses or app.screen.game.over)
        self.locked = self.job["lock_heap"] and in_play
        if self.locked:
            _heap.heap_lock()  # any allocation in the coming frame is now a MemoryError
        self.woke = ticks_us()

    def finish(self, game: "Any") -> None:
        if hasattr(game, "placed"):
            print(json.dumps(["puzzle", game.placed]))
        elif hasattr(game, "movers"):
            print(json.dumps(["table", game.moves]))
        elif game:
            score = game.score
            figures = [score.points, score.lines, game.pieces, game.over, game.picture()]
            print(json.dumps(["game"] + figures))
        print(json.dumps(["pixels", self.hardware.checksum]))
        with open(self.job["nvm"], "wb") as file:
            file.write(self.nvm)
        raise SystemExit


Runner(json.load(sys.stdin)).run()
