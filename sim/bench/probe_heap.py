"""Stands as `code.py` on emulated firmware: the real app, left only `POCKETOMINO_HEAP` bytes."""

import gc
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

memory: "Any" = gc
ballast: "Any" = None
limit = int(os.getenv("POCKETOMINO_HEAP") or 0)
gc.collect()
while memory.mem_free() > limit:
    ballast = [ballast, bytearray(min(2000, max(1, memory.mem_free() - limit - 64)))]

from hal.handheld import open_handheld  # noqa: E402
from ui.app import App  # noqa: E402


class Probed(App):
    def draw(self) -> None:
        super().draw()
        print(f'["screen", "{type(self.screen).__name__}"]')


Probed(open_handheld()).run()
