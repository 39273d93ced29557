"""Which keys and gamepad buttons do what, and the file that changes that (docs/cli.md)."""

import re
from pathlib import Path

import pygame

from core.typed_text import Mistake, setting, typed_lines, uncommented

from ...errors import printable
from ...files.textfile import mistakes_in, read_text

FILE_NAME = "keys.txt"
PAD = "pad "  # the name of a gamepad's button starts so
PLAYERS = ("", "first ", "second ")  # alone, and at the left and right of a game for two
ACTIONS = (
    "left",
    "right",
    "down",
    "up",
    "a",
    "b",
    "select",
    "start",
    "drop",
    "half-turn",
    "restart",
)
FIXED_KEYS = ("escape", "f2", "f12")
PAD_BUTTONS = {
    getattr(pygame, "CONTROLLER_BUTTON_" + name): PAD + name.lower().removeprefix("dpad_")
    for name in """A B X Y BACK GUIDE START LEFTSTICK RIGHTSTICK LEFTSHOULDER RIGHTSHOULDER
    DPAD_UP DPAD_DOWN DPAD_LEFT DPAD_RIGHT""".split()  # noqa: SIM905
}
PAD_TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: PAD + "lefttrigger",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: PAD + "righttrigger",
}

_MOST_BYTES = 8 << 10
_SPELT_OUT = {
    ",": "comma",
    ";": "semicolon",
    "#": "hash",
    '"': "quote",
    "return": "enter",
    "enter": "keypad enter",
}
_KEYS = (
    "left|right|down|up|x,a|z,b,backspace|c,left shift|enter,keypad enter|space|s|r",
    "a|d|s|w|g|f|left shift|tab|space||",
    "left|right|down|up|.|comma|right shift|enter,keypad enter|/||",
)
_PAD = "left|right|down|up|a|b,x|back,leftshoulder,rightshoulder|start||y|"

Bindings = dict[str, list[str]]  # each action, after its player, and its keys and buttons


def key_name(code: int) -> str:
    name = pygame.key.name(code)
    return _SPELT_OUT.get(name) or re.sub(r"^\[(.+)\]$", r"keypad \1", name)


def usual() -> Bindings:
    return {
        player + action: [name for name in keys.split(",") if name]
        + [PAD + name for name in pad.split(",") if name]
        for player, row in zip(PLAYERS, _KEYS, strict=True)
        for action, keys, pad in zip(ACTIONS, row.split("|"), _PAD.split("|"), strict=True)
    }


def _player(action: str) -> str:
    return action[: action.find(" ") + 1]


def _clash(action: str, other: str, name: str) -> bool:
    """Two people share the keyboard, but each has a gamepad."""
    if name.startswith(PAD):
        return _player(action) == _player(other)
    return bool(_player(action)) == bool(_player(other))


def bind(bindings: Bindings, action: str, names: list[str]) -> None:
    """Keys replace its keys, and buttons its buttons. Other actions lose them."""
    for other, old in bindings.items():
        bindings[other] = [n for n in old if not (n in names and _clash(action, other, n))]
    kinds = {name.startswith(PAD) for name in names} or {True, False}
    bindings[action] = names + [n for n in bindings[action] if n.startswith(PAD) not in kinds]


def _known_names() -> dict[str, str]:
    """By their spellings, which have no spaces."""
    codes = (code for name, code in vars(pygame.constants).items() if name.startswith("K_"))
    names = {*map(key_name, codes), *PAD_BUTTONS.values(), *PAD_TRIGGERS.values()} - {""}
    return {name.replace(" ", ""): name for name in names} | {"return": "enter"}


def _names(number: int, value: str, known: dict[str, str]) -> list[str]:
    names = []
    for typed in re.split(r"[,;\t]", value):
        spelling = re.sub(r"(?<=\w)[-_](?=\w)|[\s\"]", "", typed.lower())
        if spelling in FIXED_KEYS:
            raise Mistake(number, f"{spelling} is the window's own key")
        if (
            spelling not in (*known, "", "none") and len(spelling) > 1
        ):  # or it is any layout's letter
            raise Mistake(
                number, f"no key or gamepad button is called '{printable(typed.strip())}'"
            )
        names += [known.get(spelling, spelling)] * (spelling not in ("", "none"))
    if not names and value.lower() != "none":
        raise Mistake(number, "no key is named; write none, comma, semicolon or hash for those")
    return names


def read_bindings(path: Path) -> Bindings:
    bindings = usual()
    known = _known_names()
    given: Bindings = {}
    with mistakes_in(path):
        for number, line in typed_lines(read_text(path, _MOST_BYTES), _MOST_BYTES):
            if not (line := uncommented(line)).strip(" \t,;"):
                continue
            action, value = setting(line, bindings)
            action = " ".join(action.split())
            if action not in bindings:
                raise Mistake(number, f"write ACTION: KEY, with one of {', '.join(ACTIONS)}")
            names = _names(number, value, known)
            for other, taken in given.items():
                for name in names:
                    if name in taken and other != action and _clash(action, other, name):
                        raise Mistake(number, f"{name} is already for {other}")
            given[action] = list(dict.fromkeys(given.get(action, []) + names))
            bind(bindings, action, given[action])
    return bindings


def as_text(bindings: Bindings) -> str:
    """What differs from the usual."""
    changed = {action: names for action, names in bindings.items() if names != usual()[action]}
    lines = ["; The keys and gamepad buttons of Pocketomino's window. F2 there rewrites this."]
    for action, names in changed.items():
        lines += [f"{action}: none"] * _lacks_a_kind(action, names)
        lines += [f"{action}: {', '.join(names)}"] * bool(names)
    return "\n".join(lines) + "\n"


def _lacks_a_kind(action: str, names: list[str]) -> bool:
    return not {n.startswith(PAD) for n in usual()[action]} <= {n.startswith(PAD) for n in names}
