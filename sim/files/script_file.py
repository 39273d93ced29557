"""Reads a script of button presses (docs/cli.md)."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from core.typed_text import SEPARATORS, Mistake, setting, typed_lines, uncommented, unquoted

from ..board.models import BUTTONS
from .textfile import MOST_BYTES, as_text, mistakes_in, place, read_bytes

_MOST_DIGITS = 8  # nineteen days of frames
_VERBS = ("down", "up", "tap", "wait", "shot")
_SECOND_STEP = re.compile(
    rf";\s*(wait\s+\d+|(down|up|tap)\s+({'|'.join(BUTTONS)})|shot\s.*\.png)\s*(;|$)", re.IGNORECASE
)


class Step(NamedTuple):
    verb: str  # down, up, wait or shot
    what: str
    place: str = "script"  # of a shot


def _shot(what: str) -> str:
    """A name may hold what would otherwise start a comment."""
    found = re.fullmatch(r'"*(.*?\.png)"*(\s+[#;].*|[\s,;]*)', what, re.IGNORECASE)
    name = what.strip('"')
    if name.lower().endswith(".png"):
        return name
    if not found:
        raise ValueError("shot needs a file name ending in .png")
    return found[1]


def _verb_and_rest(line: str) -> tuple[str, str]:
    verb, *rest = line.split(maxsplit=1)
    if verb.lower() == "shot":  # a name may hold anything
        return "shot", "".join(rest)
    if (pair := setting(line, _VERBS))[0] in (*_VERBS, "title"):
        return pair
    verb, *rest = unquoted(line).split(maxsplit=1) or [line]
    return verb.lower(), "".join(rest)


@lru_cache(256)  # a long script repeats a few lines
def _steps_of(line: str) -> tuple[Step, ...]:
    """Raises ValueError with the cause."""
    line = line.strip()
    if line.lstrip('"')[:1] in ("#", ";") or not line.strip(SEPARATORS):
        return ()
    verb, what = _verb_and_rest(line)
    if verb == "title":
        return ()
    if verb not in _VERBS:
        raise ValueError(
            f"unknown step '{verb[:40]}'; use down, up, tap, wait or shot, or # for a comment"
        )
    if _SECOND_STEP.search(what.partition("#")[0]):
        raise ValueError("is that a second step, or a comment? Use a new line, or #")
    if verb == "shot":
        return (Step(verb, _shot(what)),)
    what = unquoted(uncommented(what.partition("#")[0]).strip())
    if verb == "wait":
        if not (what.isascii() and what.isdigit() and len(what) <= _MOST_DIGITS):
            raise ValueError(f"wait needs frames, from 0 to {'9' * _MOST_DIGITS}: '{what[:40]}'")
        return (Step(verb, what),)
    button = what.upper()
    if button not in BUTTONS:
        raise ValueError(f"unknown button '{what[:40]}'; use {', '.join(BUTTONS)}")
    if verb == "tap":
        return Step("down", button), Step("wait", "2"), Step("up", button), Step("wait", "2")
    return (Step(verb, button),)


def parse_steps(lines: str) -> list[Step]:
    """A script written in code, with commas between its lines."""
    return [step for line in lines.split(",") for step in _steps_of(line)]


class Script:
    """It is checked at once, but held as the file's bytes: as steps it could take 1 GB."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._data = read_bytes(path)
        self.first_shot = ""  # its place
        with mistakes_in(path):
            for steps in self._lines():
                self.first_shot = self.first_shot or steps[0].place * (steps[0].verb == "shot")

    def __iter__(self) -> Iterator[Step]:
        return (step for steps in self._lines() for step in steps)

    def _lines(self) -> Iterator[tuple[Step, ...]]:
        for number, line in typed_lines(as_text(self._data, None), MOST_BYTES):
            try:
                steps = _steps_of(line)
            except ValueError as error:
                raise Mistake(number, str(error)) from error
            if steps and steps[0].verb == "shot":
                yield (steps[0]._replace(place=place(self._path, number)),)
            elif steps:
                yield steps
