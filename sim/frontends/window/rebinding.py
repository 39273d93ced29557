"""Asks for a key or gamepad button for each action in turn, and writes the file of keys."""

from pathlib import Path

import pygame

from ...files.whole import write_whole
from ...output import remark
from .bindings import ACTIONS, FIXED_KEYS, Bindings, as_text, bind
from .controls import source_of
from .view import Legend


class Rebinding:
    def __init__(self, bindings: Bindings, players: tuple[str, ...], path: Path) -> None:
        self._bindings = bindings
        self._path = path
        self._left = [player + action for player in players for action in ACTIONS]
        self._last = ""

    def legend(self) -> Legend:
        action = self._left[0]
        now = ", ".join(self._bindings[action]) or "none"
        return [
            [(action.title(), f"press its key or gamepad button (now: {now})")],
            [("Esc", "keep it"), ("F2", "finish")],
        ]

    def handle(self, event: pygame.Event) -> bool:
        """True once it is finished."""
        name, is_down = source_of(event)
        if is_down and name and name != self._last:
            self._last = name
            if name not in FIXED_KEYS:
                bind(self._bindings, self._left[0], [name])
            del self._left[: {"f2": None, "f12": 0}.get(name, 1)]
        elif is_down is False:
            self._last = ""
        if not self._left:
            self._write()
        return not self._left

    def _write(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, as_text(self._bindings).encode())
        except OSError as error:
            remark(f"cannot write {self._path}: {error.strerror}; the keys hold for this run")
