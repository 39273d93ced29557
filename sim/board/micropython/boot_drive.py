"""Plays the job on standard input until a reload, and prints a report. Runs under MicroPython.

A file holds the buttons, a byte a frame, so that a long script takes no heap.
"""

import json
import sys

import micropython
from program import End, Program  # type: ignore[import-not-found]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_heap: "Any" = micropython


def say(*words: object) -> None:
    print(json.dumps(words))


class Runner:
    def __init__(self, job: "dict[str, Any]") -> None:
        self.job = job
        self.program = Program(job, self.sleep)
        self.hardware = self.program.hardware
        self.buttons = open(job["buttons"], "rb")  # noqa: SIM115 - read until the end
        self.buttons.seek(job["frame"])
        self.mask = bytearray(1)
        self.screen = 0
        self.is_locked = self.is_over = False
        sys.modules["traceback"].print_exception = self.fail  # type: ignore[attr-defined]

    def run(self) -> None:
        self.program.run("code.py")
        with open(self.job["nvm"], "wb") as file:
            file.write(self.program.nvm)
        if self.program.has_failed:
            raise SystemExit(1)
        if self.is_over:
            self.describe(getattr(self.program.main["app"], "session", None))
            say("pixels", self.hardware.checksum)
        else:
            say("reload", self.buttons.tell(), self.hardware.carried())

    def unlock(self) -> None:
        if self.is_locked:
            self.is_locked = False
            _heap.heap_unlock()

    def fail(self, error: Exception) -> None:
        self.unlock()
        self.program.fail(error)

    def sleep(self, seconds: float) -> None:
        self.unlock()
        hardware = self.hardware
        screen = self.program.main["app"].screen
        if id(screen) != self.screen and type(screen).__name__ != "Screen":
            self.screen = id(screen)
            say("screen", type(screen).__name__, self.program.live_bytes())
        if not self.buttons.readinto(self.mask):
            self.is_over = True
            raise End
        hardware.advance(self.mask[0], seconds)
        pauses = hardware.held & self.job["start_bit"]
        in_play = screen.real_time and screen.view and not (pauses or screen.game.over)
        if self.job["lock_heap"] and in_play:
            self.is_locked = True
            _heap.heap_lock()  # any allocation in the coming frame is now a MemoryError

    def describe(self, session: "Any") -> None:
        game = getattr(session, "game", None)
        if hasattr(session, "position"):
            say("puzzle", session.position.placed)
        elif game and hasattr(game, "movers"):
            say("table", game.moves)
        elif game:
            say("game", game.score.points, game.score.lines, game.pieces, game.over, game.picture())


Runner(json.load(sys.stdin)).run()
