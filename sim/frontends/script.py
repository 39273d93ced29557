"""Scripts: button presses on a virtual clock."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ..board.machine import Machine, PowerOff
from ..board.models import BUTTONS
from ..errors import BadInput
from ..files.textfile import read_lines
from .screenshot import save_screenshot

_MOST_DIGITS = 8  # nineteen days of frames


class Step(NamedTuple):
    verb: str  # down, up, wait or shot
    what: str
    place: str = "script"


def parse_step(line: str, place: str = "script") -> list[Step]:
    verb, *rest = line.split(maxsplit=1)
    verb, what = verb.lower(), "".join(rest)
    if verb == "shot":
        if not what.strip('"').lower().endswith(".png") or "\0" in what:
            raise BadInput(f"{place}: shot needs a file name ending in .png")
        return [Step(verb, what.strip('"'), place)]
    what = what.partition("#")[0].strip()
    if verb == "wait":
        if not (what.isascii() and what.isdigit() and len(what) <= _MOST_DIGITS):
            raise BadInput(f"{place}: wait needs frames, from 0 to {'9' * _MOST_DIGITS}: '{what}'")
        return [Step(verb, what)]
    if verb not in ("down", "up", "tap"):
        raise BadInput(f"{place}: unknown step '{verb[:40]}'; use down, up, tap, wait or shot")
    button = what.upper()
    if button not in BUTTONS:
        raise BadInput(f"{place}: unknown button '{what[:40]}'; use {', '.join(BUTTONS)}")
    if verb == "tap":
        return [Step("down", button), Step("wait", "2"), Step("up", button), Step("wait", "2")]
    return [Step(verb, button)]


def parse_steps(lines: str) -> list[Step]:
    """A script written in code, with commas between its lines."""
    return [step for line in lines.split(",") for step in parse_step(line)]


def read_script(path: Path) -> list[Step]:
    lines = [(place, line) for place, line in read_lines(path) if not line.startswith("#")]
    return [step for place, line in lines for step in parse_step(line, place)]


class ScriptPlayer:
    """A front end that plays the steps as fast as it can, and then cuts the power."""

    def __init__(self, machine: Machine, steps: list[Step]) -> None:
        self._machine = machine
        self._frames = self._perform(steps)

    def __call__(self, sleep_ms: int) -> None:
        if not next(self._frames, False):
            raise PowerOff
        self._machine.advance(sleep_ms)

    def _perform(self, steps: list[Step]) -> Iterator[bool]:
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
