"""Feeds the real app its buttons, a byte a frame, and notes its screens. Runs on firmware.

Its place among the buttons and its stopwatch cross each reload on the ticket.
"""

import gc
import json
import time

from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SLOW_MS = 17
_HEAP_EVERY = 6  # frames
_TICKS = (1 << 29) - 1

memory: "Any" = gc


def say(*words: object) -> None:
    print(json.dumps(words))


class Probe:
    """`job` is described in app_runs.py. `began` is the tick at which code.py started.

    `used` is the live heap before this module came, so that its own share can be left out.
    """

    def __init__(self, app: "Any", began: int, used: int, job: "dict[str, Any]") -> None:
        self.app = app
        self.job = job
        carried = app.ticket.pop("probe", "").split()
        self.frame, self.polled = [int(word) for word in carried] or [0, began]
        self.first = max(0, self.frame - 1)
        with open("masks", "rb") as file:
            file.seek(self.first)
            self.masks = file.read(job["reach"])
        self.ticket: dict[str, str] | None = None
        self.screen = self.slept = self.allocated = self.started = 0
        self.ignore_held()
        clock, buttons = app.handheld.clock, app.handheld.buttons
        self.plain_wait, self.plain_hand_over = clock.wait, app.hand_over
        clock.wait, app.hand_over = self.wait, self.hand_over
        self.plain_clear, app.canvas.clear = app.canvas.clear, self.clear
        self.has_repainted = False
        buttons.poll, buttons.ignore_held = self.poll, self.ignore_held
        if used:
            gc.collect()
        self.own_bytes = memory.mem_alloc() - used
        if job["ticket"] and not carried:
            self.hand_over(job["ticket"])

    def hand_over(self, ticket: "dict[str, str]") -> None:
        if "program" in ticket and "demo" not in ticket:
            ticket.update(self.job["lasting"])
        self.ticket = ticket
        self.carry()
        self.plain_hand_over(ticket)

    def clear(self, *arguments: object, **options: object) -> None:
        self.has_repainted = True
        self.plain_clear(*arguments, **options)

    def carry(self) -> None:
        if self.ticket is not None:
            self.ticket["probe"] = "%d %d" % (self.frame, self.polled)  # noqa: UP031

    def wait(self) -> None:
        self.slept = ticks_ms()
        if self.frame == self.job["frames"]:
            self.finish()
        self.frame += 1
        self.carry()
        self.plain_wait()

    def ignore_held(self) -> None:
        self.read = self.frame
        self.held = self.ignored = self.masks[self.frame - 1 - self.first] if self.frame else 0

    def read_buttons(self) -> None:
        """As from a queue: presses made while the app did not look are kept."""
        changed = 0
        while self.read < self.frame:
            mask = self.masks[self.read - self.first]
            if (mask ^ self.held) & changed:
                break
            changed |= mask ^ self.held
            self.held = mask
            self.read += 1
        self.ignored &= self.held

    def poll(self) -> int:
        took = self.slept - self.polled & _TICKS
        if id(self.app.screen) != self.screen:
            self.note_screen(took)
        elif self.job["weighs"] and self.frame % _HEAP_EVERY == 0:
            self.weigh()
        elif took > _SLOW_MS and not (self.has_repainted or self.job["mark"]):
            say("slow", self.frame, took)
        self.has_repainted = False
        self.read_buttons()
        self.polled = ticks_ms()
        return self.held & ~self.ignored

    def weigh(self) -> None:
        gc.collect()
        say("heap", self.frame, memory.mem_alloc() - self.own_bytes)

    def note_screen(self, took: int) -> None:
        self.screen = id(self.app.screen)
        free = 0
        if self.job["weighs_screens"]:
            self.weigh()
            free = memory.mem_free() + self.own_bytes
        say("screen", type(self.app.screen).__name__, took, free)
        if self.job["mark"]:
            gc.disable()  # a collection would hide what was allocated
            self.allocated = memory.mem_alloc()  # before the mark, since counting takes 3 ms
            time.sleep(max(0, self.job["mark"] / 1000 - time.monotonic()))
            self.started = ticks_ms()

    def finish(self) -> None:
        garbage = memory.mem_alloc() - self.allocated
        gc.enable()
        if self.job["mark"]:
            game = self.app.screen.game
            say(
                "game",
                garbage,
                self.slept - self.started & _TICKS,
                game.score.lines,
                game.picture(),
            )
        print("=END=")
        while True:  # a sleep would count this report as a frame's work
            pass
