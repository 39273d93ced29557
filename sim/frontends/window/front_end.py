"""Runs the simulated board in real time, in the window."""

import time
from contextlib import suppress
from importlib import import_module
from itertools import count
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from core.handling import DIAGONAL_FILTER, HALF_TURN
from ui.kit.settings import BUTTON_MAP, defaults

from ...board.cable import Follower
from ...board.machine import Machine
from ...board.models import BUTTONS
from ...output import remark
from ..ending import Leave, hold
from ..screenshot import save_screenshot
from .bindings import FILE_NAME, PAD, PLAYERS, Bindings, read_bindings, usual
from .controls import Controls
from .pointer import Pointer
from .rebinding import Rebinding
from .sound import SoundOutput
from .view import Legend, View

_MOST_SOUND_MS = 100  # after a stall, sound skips ahead rather than lag for ever
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


def _now_ms() -> int:
    return time.perf_counter_ns() // 1_000_000


def _legend(bindings: Bindings, player: str, labels: dict[str, str]) -> Legend:
    def keys(*actions: str) -> str:
        names = (
            [n for n in bindings[player + a] if not n.startswith(PAD)] or ["-"] for a in actions
        )
        return " ".join(found[0].title() for found in names)

    pad = keys("left", "right", "down", "up").replace("Left Right Down Up", "Arrows")
    first = [(pad, "d-pad"), (keys("drop"), "drop"), (keys("a"), "turn, choose (A)")]
    first.append((keys("b"), "turn, back (B)"))
    second = [(keys("select"), f"hold ({labels.get('Select', 'Select')})")]
    second += [(keys("start"), f"pause ({labels.get('Start', 'Start')})"), ("F2", "keys")]
    return [first, second + [("F12", "screenshot")] * (not player)]


def _tune(controls: Controls, machine: Machine) -> None:
    """To the options and the game as they are now."""
    app = machine.app  # an edited code.py may sleep before it has one
    chosen = app.settings if app else defaults()
    screen = app and app.screen
    game = screen and screen.real_time and getattr(screen, "game", None)
    controls.drop = BUTTONS[chosen[BUTTON_MAP]]
    controls.filters_diagonals = bool(chosen[DIAGONAL_FILTER]) and not (game and game.is_at_wall())
    controls.chords = {"half-turn"} if game and game.handling[HALF_TURN] else set()
    if game and screen.restarts_quickly:
        controls.chords.add("restart")


class Window:
    """`keys` is the file of keys, which need not exist. A `second` handheld stands at the right."""

    def __init__(
        self,
        machine: Machine,
        real_time: bool = True,
        keys: Path = Path(FILE_NAME),
        second: Follower | None = None,
    ) -> None:
        self._machine = machine
        self._second = second
        self._machines = [machine, second.machine] if second else [machine]
        self._players = PLAYERS[1:] if second else PLAYERS[:1]
        self._labels = {}
        if not machine.board.description:
            self._labels = import_module(f"hal.boards.{machine.board.id}").ENTRY.get("labels", {})
        self.view = View([each.panel for each in self._machines], machine.board.name)
        controller.init()
        self._keys = keys
        self._bindings = read_bindings(keys) if keys.exists() else usual()
        self._controls = [Controls(self._bindings, player) for player in self._players]
        self._rebinding: Rebinding | None = None
        self._pointer = Pointer()
        self._pads: list[controller.Controller] = []
        self._seats: dict[int, int] = {}  # by each gamepad's instance
        self._sounds = [SoundOutput(channel) for channel in range(len(self._machines))]
        self._focused = True
        self._seen_ms = self._heard_ms = _now_ms()
        self._show_legends()
        if real_time:
            machine.before_clock_read = self._catch_up

    def __call__(self, sleep_ms: int) -> None:
        self.show_and_sleep(sleep_ms)
        self.handle_events()
        for machine, controls in zip(self._machines, self._controls, strict=True):
            takes_pause = machine.app and machine.app.screen.takes_pause
            if (self._rebinding or not self._focused) and takes_pause and not machine.wiring.closed:
                controls.tap("START")
            clicks = self._pointer.step(machine.app) if machine is self._machine else set()
            hold(machine, controls.held() | clicks)
        if self._second:
            self._second.step()
            if any(machine.reloads for machine in self._machines):  # one of the two has quit
                raise Leave

    def show_and_sleep(self, sleep_ms: int) -> None:
        wake = time.perf_counter() + sleep_ms / 1000
        self.view.show_lights(self._machine.wiring.lights)
        self.view.present()
        elapsed = _now_ms() - self._heard_ms
        self._heard_ms += elapsed
        for machine, sound in zip(self._machines, self._sounds, strict=True):
            sound.add(machine.loudspeaker.listen(min(elapsed, _MOST_SOUND_MS)))
        time.sleep(max(0, wake - time.perf_counter()))

    def handle_events(self) -> None:
        for machine, controls in zip(self._machines, self._controls, strict=True):
            _tune(controls, machine)
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            if self._rebinding or key == pygame.K_F2:
                self._rebind(event)
            else:
                self._press(event)
                self._pointer.handle(event, self.view.on_lcd(getattr(event, "pos", (0, 0))))
            if event.type == pygame.QUIT:
                raise Leave
            if event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
                self._focused = event.type == pygame.WINDOWFOCUSGAINED
            elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
                self.view.repaint()
            elif event.type == pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    self._pads.append(controller.Controller(event.device_index))
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._seats.pop(getattr(event, "instance_id", -1), 0)
            elif key == pygame.K_F12:
                self._screenshot()

    def _press(self, event: pygame.Event) -> None:
        seats = list(range(len(self._machines)))
        if event.type in _PAD_EVENTS and self._second:
            if event.type == pygame.CONTROLLERBUTTONDOWN:  # the first to press sits at the left
                self._seats.setdefault(event.instance_id, int(0 in self._seats.values()))
            seats = [seat for seat in seats if seat == self._seats.get(event.instance_id)]
        for seat in seats:
            app = self._machines[seat].app
            self._controls[seat].handle(event, bool(app and app.screen.real_time))

    def _rebind(self, event: pygame.Event) -> None:
        if not self._rebinding:
            self._rebinding = Rebinding(self._bindings, self._players, self._keys)
            for controls in self._controls:
                controls.release_all()
        elif self._rebinding.handle(event):
            self._rebinding = None
        self._show_legends()

    def _show_legends(self) -> None:
        legends = [_legend(self._bindings, player, self._labels) for player in self._players]
        self.view.show_legends([self._rebinding.legend()] if self._rebinding else legends)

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
