"""Plays a script: button presses on a virtual clock."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..board.machine import Machine, PowerOff
from ..errors import BadInput
from ..files.script_file import Step
from .screenshot import save_screenshot


class ScriptPlayer:
    """A front end that plays the steps as fast as it can, and then cuts the power."""

    def __init__(self, machine: Machine, steps: Iterable[Step]) -> None:
        self._machine = machine
        self._frames = self._perform(steps)

    def __call__(self, sleep_ms: int) -> None:
        if not next(self._frames, False):
            raise PowerOff
        self._machine.advance(sleep_ms)

    def _perform(self, steps: Iterable[Step]) -> Iterator[bool]:
        for verb, what, place in steps:
            if verb == "wait":
                yield from (True for _ in range(int(what)))
            elif verb == "shot":
                try:
                    save_screenshot(self._machine.panel, Path(what))
                except OSError as error:
                    raise BadInput(f"{place}: cannot write {what}: {error.strerror}") from error
            else:
                self._machine.set_button(what, verb == "down")
