"""Stands as `code.py` on emulated firmware: the real app, with notes on its changes of screen.

`POCKETOMINO_HEAP` leaves it only so many bytes, and `POCKETOMINO_WATCH_HEAP` follows the live heap
through play. A file `masks` gives the buttons, a byte a frame, from the first real press on, so
that games which depend on exact frames can be played.
"""

import gc
import json
import os
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SLOW_MS = 17
_HEAP_EVERY = 6  # frames

memory: "Any" = gc
masks = b""
if "masks" in os.listdir():
    with open("masks", "rb") as file:
        masks = file.read()
watches_heap = bool(os.getenv("POCKETOMINO_WATCH_HEAP"))
ballast: "Any" = None
limit = int(os.getenv("POCKETOMINO_HEAP") or 0)
gc.collect()
while 0 < limit < memory.mem_free():
    ballast = [ballast, bytearray(min(2000, max(1, memory.mem_free() - limit - 64)))]
baseline = memory.mem_alloc()
started = time.monotonic_ns()

from hal.system import claim_heap  # noqa: E402

claim_heap()

from supervisor import ticks_ms  # noqa: E402
from ui.app import App  # noqa: E402

from hal.clock import ticks_between  # noqa: E402
from hal.handheld import open_handheld  # noqa: E402


class Masks:
    chord = None

    def __init__(self, buttons: "Any") -> None:
        self.buttons = buttons
        self.at = self.began = 0

    def poll(self) -> int:
        while not self.buttons.poll() and not self.at:
            time.sleep(0.002)
        if not self.at:
            self.began = ticks_ms()
        if self.at == len(masks):
            app.elapsed = ticks_between(self.began, ticks_ms())
            app.report()
        is_plain = self.at > 1 and not (watches_heap or app.has_drawn)
        if is_plain and handheld.clock.work_ms > _SLOW_MS:
            app.slow += [self.at - 1, handheld.clock.work_ms]
        app.has_drawn = False
        if watches_heap and self.at % _HEAP_EVERY == 0:
            gc.collect()
            app.most_live = max(app.most_live, memory.mem_alloc() - baseline)
        self.at += 1
        return masks[self.at - 1]


class Probed(App):
    began = started
    allocated = elapsed = most_live = 0
    has_drawn = False
    slow: "list[int]" = []  # each frame that drew no whole screen, yet ran long, and its time

    def report(self) -> None:
        garbage = memory.mem_alloc() - self.allocated
        gc.enable()
        if hasattr(self.game, "score"):
            print(
                json.dumps(
                    ["game", garbage, self.elapsed, self.game.score.lines, self.game.picture()]
                )
            )
        print(json.dumps(["slow"] + self.slow))
        print(json.dumps(["most", self.most_live]))
        print("=END=")
        time.sleep(1)

    def show(self, screen: "Any") -> None:
        self.began = self.began or time.monotonic_ns()
        super().show(screen)

    def open(self, maker: str, *arguments: object) -> None:
        if maker.endswith("apology"):
            self.report()
        self.began = self.began or time.monotonic_ns()
        super().open(maker, *arguments)

    def draw(self) -> None:
        super().draw()
        took = (time.monotonic_ns() - self.began) // 1000000
        gc.collect()
        live = memory.mem_alloc() - baseline
        print(json.dumps(["screen", type(self.screen).__name__, took, live]))
        self.began = 0
        self.has_drawn = True
        if "scripted" in self.launch:
            gc.disable()  # a collection would hide what was allocated
        self.allocated = memory.mem_alloc()


handheld: "Any" = open_handheld()
if masks:
    handheld.buttons = Masks(handheld.buttons)
app = Probed(handheld)
app.run()
