"""Stands as `code.py` on emulated firmware: the real app, with notes on its changes of screen.

Nothing is added to a frame of play.
"""

import gc
import json
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

memory: "Any" = gc
gc.collect()
baseline = memory.mem_alloc()
started = time.monotonic_ns()

from hal.handheld import open_handheld  # noqa: E402
from ui.app import App  # noqa: E402


class Probed(App):
    def show(self, screen: "Any") -> None:
        if self.screen.real_time and "game" in self.launch:
            # The pause menu that ends the run was made just now: make another, to leave it out.
            before = memory.mem_alloc()
            type(screen)(self.screen)
            garbage = before - self.allocated - (memory.mem_alloc() - before)
            print(json.dumps(["game", garbage, self.game.score.lines, self.game.picture()]))
            print("=END=")
        self.began = self.began or time.monotonic_ns()
        super().show(screen)

    def start_game(self, entry: "Any") -> None:
        self.began = self.began or time.monotonic_ns()
        super().start_game(entry)

    def next_seed(self) -> int:
        self.began = self.began or time.monotonic_ns()
        return super().next_seed()

    def draw(self) -> None:
        super().draw()
        took = (time.monotonic_ns() - self.began) // 1000000
        gc.collect()
        live = memory.mem_alloc() - baseline
        print(json.dumps(["screen", type(self.screen).__name__, took, live]))
        self.began = 0
        if "game" in self.launch:
            gc.disable()  # a collection would hide what was allocated
        self.allocated = memory.mem_alloc()

    began = started
    allocated = 0


Probed(open_handheld()).run()
