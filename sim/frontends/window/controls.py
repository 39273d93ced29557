"""Keyboard and gamepads as the board's buttons."""

from collections.abc import Hashable
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

_KEYS = {
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_x: "A",
    pygame.K_z: "B",
    pygame.K_a: "A",  # as the menus call them
    pygame.K_b: "B",
    pygame.K_BACKSPACE: "B",
    pygame.K_c: "SELECT",
    pygame.K_LSHIFT: "SELECT",
    pygame.K_RETURN: "START",
    pygame.K_KP_ENTER: "START",
}
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "B",
    pygame.CONTROLLER_BUTTON_BACK: "SELECT",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "SELECT",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "SELECT",
    pygame.CONTROLLER_BUTTON_START: "START",
}
_PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("LEFT", "RIGHT"),
    pygame.CONTROLLER_AXIS_LEFTY: ("UP", "DOWN"),
}
_ROLL = "roll"  # a drop that met Left or Right: it counts for nothing until it is released
_ENGAGE, _RELEASE = 20000, 14000


class Controls:
    """Give it each event, then ask once a frame for the buttons `held`."""

    def __init__(self) -> None:
        controller.init()
        self.drop = "UP"  # the board's button for a hard drop
        self.filters_diagonals = True
        self._pads: list[controller.Controller] = []
        self._down: dict[Hashable, str] = {}  # several keys can hold one button
        self._fresh: dict[Hashable, str] = {}  # pressed in this frame, maybe released again

    def handle(self, event: pygame.Event, in_play: bool) -> None:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self.tap("START" if in_play else "B")
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.tap(self.drop if in_play else "A")
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._set(event.key, _KEYS.get(event.key) if event.type == pygame.KEYDOWN else None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            is_down = event.type == pygame.CONTROLLERBUTTONDOWN
            self._set(("button", event.button), _PAD_BUTTONS.get(event.button) if is_down else None)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _PAD_AXES:
            source = ("axis", event.axis)
            leans = abs(event.value) > (_RELEASE if source in self._down else _ENGAGE)
            self._set(source, _PAD_AXES[event.axis][event.value > 0] if leans else None)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again already
                self._pads.append(controller.Controller(event.device_index))
        elif event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            self._down.clear()  # the releases will never come

    def tap(self, button: str) -> None:
        self._fresh[button] = button

    def held(self) -> set[str]:
        sources = self._down | self._fresh
        self._fresh = {}
        return set(sources.values()) - {_ROLL}

    def _set(self, source: Hashable, button: str | None) -> None:
        # The game's own diagonal filter is off, because Space must drop whatever else is held.
        is_sideways = {"LEFT", "RIGHT"} & set(self._down.values())
        is_roll = is_sideways and self.filters_diagonals and self.drop in ("UP", "DOWN")
        if button == self.drop and (is_roll or self._down.get(source) == _ROLL):
            self._down[source] = _ROLL
        elif button:
            self._down[source] = self._fresh[source] = button
        else:
            self._down.pop(source, None)
