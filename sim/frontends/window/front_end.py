"""Runs the simulated board in real time, in the window."""

import time
from importlib import import_module
from itertools import count
from pathlib import Path

import pygame

from core.handling import DIAGONAL_FILTER
from ui.kit.settings import BUTTON_MAP, defaults

from ...board.machine import Machine
from ...board.models import BUTTONS
from ...output import remark
from ..ending import Leave, hold
from ..screenshot import save_screenshot
from .controls import Controls
from .sound import SoundOutput
from .view import View

_MOST_SOUND_MS = 100  # after a stall, sound skips ahead rather than lag for ever


def _now_ms() -> int:
    return time.perf_counter_ns() // 1_000_000


class Window:
    def __init__(self, machine: Machine, real_time: bool = True) -> None:
        self._machine = machine
        labels = {}
        if not machine.board.description:
            labels = import_module(f"hal.boards.{machine.board.id}").ENTRY.get("labels", {})
        self.view = View(machine.panel, machine.board.name, labels)
        self._controls = Controls()
        self._sound = SoundOutput()
        self._focused = True
        self._seen_ms = self._heard_ms = _now_ms()
        if real_time:
            machine.before_clock_read = self._catch_up

    def __call__(self, sleep_ms: int) -> None:
        machine = self._machine
        self.show_and_sleep(sleep_ms)
        self.handle_events()
        takes_pause = machine.app and machine.app.screen.takes_pause
        if not self._focused and takes_pause and not machine.wiring.closed:
            self._controls.tap("START")
        hold(machine, self._controls.held())

    def show_and_sleep(self, sleep_ms: int) -> None:
        wake = time.perf_counter() + sleep_ms / 1000
        self.view.show_lights(self._machine.wiring.lights)
        self.view.present()
        elapsed = _now_ms() - self._heard_ms
        self._heard_ms += elapsed
        self._sound.add(self._machine.loudspeaker.listen(min(elapsed, _MOST_SOUND_MS)))
        time.sleep(max(0, wake - time.perf_counter()))

    def handle_events(self) -> None:
        app = self._machine.app  # an edited code.py may sleep before it has one
        chosen = app.settings if app else defaults()
        self._controls.drop = BUTTONS[chosen[BUTTON_MAP]]
        self._controls.filters_diagonals = bool(chosen[DIAGONAL_FILTER])
        for event in pygame.event.get():
            self._controls.handle(event, bool(app and app.screen.real_time))
            if event.type == pygame.QUIT:
                raise Leave
            if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.view.repaint()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F12:
                self._screenshot()

    def _catch_up(self) -> None:
        elapsed = _now_ms() - self._seen_ms
        self._seen_ms += elapsed
        self._machine.advance(elapsed)

    def _screenshot(self) -> None:
        names = (Path(f"pocketomino-{number}.png") for number in count(1))
        path = next(name for name in names if not name.exists())
        try:
            save_screenshot(self._machine.panel, path)
            remark(f"saved {path}")
        except OSError as error:
            remark(f"cannot write {path}: {error.strerror}")
