"""One player's keys and gamepad as the board's buttons."""

from collections.abc import Hashable

import pygame

from .bindings import ACTIONS, PAD_BUTTONS, PAD_TRIGGERS, Bindings, key_name, usual

_PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("LEFT", "RIGHT"),
    pygame.CONTROLLER_AXIS_LEFTY: ("UP", "DOWN"),
}
_ROLL = "roll"  # a drop that met Left or Right: it counts for nothing until it is released
_ENGAGE, _RELEASE = 20000, 14000
_CHORDS = {"half-turn": ("A", "B"), "restart": ("SELECT", "START")}


def source_of(event: pygame.Event) -> tuple[str, bool | None]:
    """The name of its key or button, if any, and whether that is down; None if it may be either."""
    if event.type in (pygame.KEYDOWN, pygame.KEYUP):
        return key_name(event.key), event.type == pygame.KEYDOWN
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        return PAD_BUTTONS.get(event.button, ""), event.type == pygame.CONTROLLERBUTTONDOWN
    if event.type == pygame.CONTROLLERAXISMOTION and event.axis in PAD_TRIGGERS:
        is_between = _RELEASE < event.value < _ENGAGE
        return PAD_TRIGGERS[event.axis], None if is_between else event.value >= _ENGAGE
    return "", None


class Controls:
    """Give it each event, then ask once a frame for the buttons `held`."""

    def __init__(self, bindings: Bindings | None = None, player: str = "") -> None:
        self._bindings = bindings or usual()
        self._player = player
        self.drop = "UP"  # the board's button for a hard drop
        self.filters_diagonals = True
        self.chords = set(_CHORDS)  # those that the game would take as such
        self._down: dict[Hashable, str] = {}  # several keys can hold one button
        self._fresh: dict[Hashable, str] = {}  # pressed in this frame, maybe released again

    def handle(self, event: pygame.Event, in_play: bool) -> None:
        name, is_down = source_of(event)
        action = next((a for a in ACTIONS if name in self._bindings[self._player + a]), "")
        if name == "escape" and is_down:
            self.tap("START" if in_play else "B")
        elif action and is_down is not None and is_down != (name in self._down):
            self._act(name, action, is_down, in_play)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _PAD_AXES:
            source = ("axis", event.axis)
            leans = abs(event.value) > (_RELEASE if source in self._down else _ENGAGE)
            self._set(source, _PAD_AXES[event.axis][event.value > 0] if leans else None)
        elif event.type in (pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST):
            self.release_all()  # the releases will never come

    def release_all(self) -> None:
        self._down.clear()

    def tap(self, button: str) -> None:
        self._fresh[button] = button

    def held(self) -> set[str]:
        sources = self._down | self._fresh
        self._fresh = {}
        return set(sources.values()) - {_ROLL}

    def _act(self, name: str, action: str, is_down: bool, in_play: bool) -> None:
        if action != "drop" and action not in _CHORDS:
            self._set(name, action.upper() if is_down else None)
        elif not is_down:
            self._down.pop(name)
        else:
            if name in PAD_TRIGGERS.values():  # it sends many events on its way down
                self._down[name] = _ROLL
            if action == "drop":
                self.tap(self.drop if in_play else "A")
            for button in _CHORDS[action] if in_play and action in self.chords else ():
                self.tap(button)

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
