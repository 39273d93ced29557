"""Reads a home-made handheld's file (docs/boards.md) into an entry like those of `hal.boards`.

A mistake is a ValueError that says what is wrong, and on which line.
"""

from __future__ import annotations

from core.buttons import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    Lines = dict[str, tuple[int, str]]  # each key's line number and value

_MOST_BYTES = 4096
_BUTTONS = [name.lower() for name in NAMES]
_WIRES = ["clock", "data", "dc", "cs", "reset", "backlight"]
_OPTIONAL_PINS = ["cs", "reset", "backlight", "select", "speaker"]
_SETTINGS = ["screen", "size", "rotation", "offset", "colors", "invert", "test"]
_SIZES = {"st7789": ("240x240", "320x240"), "st7735r": ("160x128", "128x128")}
# As screens print them beside their pins.
_ALSO = "sck:clock scl:clock mosi:data sda:data rst:reset res:reset bl:backlight blk:backlight"
_YES_NO = ("no", "yes")


def _mistake(line: int, problem: str) -> ValueError:
    return ValueError("line %d: %s" % (line, problem) if line else problem)


def _read_lines(data: bytes) -> Lines:
    if len(data) > _MOST_BYTES:
        raise _mistake(0, "larger than %d KB" % (_MOST_BYTES >> 10))
    # Only comments may be more than ASCII, so this reads UTF-8, UTF-16 and their marks alike.
    text = bytes([byte for byte in data if 0 < byte < 128]).decode()
    lines: Lines = {}
    also = dict([pair.split(":") for pair in (_ALSO + " colours:colors").split()])
    known = _SETTINGS + _WIRES + _BUTTONS + ["speaker"]
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        key, colon, value = line.partition("#")[0].replace("=", ":").partition(":")
        key = key.strip().lower()
        key = also.get(key, key)
        if key or colon:
            if not colon:
                raise _mistake(number + 1, "expected 'key: value'")
            if key not in known:
                raise _mistake(number + 1, "'%s' is not one of: %s" % (key[:20], " ".join(known)))
            if key in lines:
                raise _mistake(number + 1, "'%s' is given twice" % key)
            lines[key] = (number + 1, " ".join(value.replace(",", " ").split()))
    return lines


def _word(lines: Lines, key: str, words: tuple[str, ...], default: str = "") -> str:
    number, value = lines.get(key, (0, default))
    value = (
        value.lower().replace(" ", "").replace("240x320", "320x240").replace("128x160", "160x128")
    )
    if value not in words:
        raise _mistake(number, "'%s' must be one of: %s" % (key, ", ".join(words)))
    return value


def _pins(lines: Lines) -> dict[str, list[str]]:
    pins = {}
    used = []
    for key in _WIRES + _BUTTONS + ["speaker"]:
        number, value = lines.get(key, (0, ""))
        pins[key] = names = value.upper().replace("BOARD.", "").split()
        if not names and key not in _OPTIONAL_PINS:
            raise _mistake(number, "'%s' needs a pin" % key)
        if len(names) > 1 and (key, len(names)) != ("speaker", 3):
            raise _mistake(number, "'%s' takes one pin" % key + ", or three" * (key == "speaker"))
        for name in names:
            if not name[0].isalpha():
                raise _mistake(number, "name the pin as the board does, as in GP2")
            if name.replace("GPIO", "GP") in used:
                raise _mistake(number, "pin %s is used twice" % name)
            used.append(name.replace("GPIO", "GP"))
    return pins


def _offset(lines: Lines, default: str) -> tuple[int, int]:
    number, value = lines.get("offset", (0, default))
    words = value.split()
    if len(words) != 2 or not all(word.isdigit() and int(word) < 100 for word in words):
        raise _mistake(number, "'offset' must be two numbers under 100, as in 2, 1")
    return int(words[0]), int(words[1])


def _timer(pins: list[str]) -> int:
    """Which of an RP2's eight drives a lone pin; -1 if that cannot be told."""
    number = "".join(pins)[2:].lstrip("IO")
    return int(number) >> 1 & 7 if "".join(pins)[:2] == "GP" and number.isdigit() else -1


def read_entry(file: BinaryIO) -> dict[str, Any]:
    lines = _read_lines(file.read(_MOST_BYTES + 1))
    chip = _word(lines, "screen", tuple(sorted(_SIZES)))
    width, height = map(int, _word(lines, "size", _SIZES[chip]).split("x"))
    # Both controllers are upright by nature, and the game is never taller than wide.
    rotations = ("0", "90", "180", "270") if width == height else ("90", "270")
    rotation = int(_word(lines, "rotation", rotations, rotations[0]))
    is_st7789 = chip == "st7789"
    # A square glass shows one end of an ST7789's 240x320; turned over, it is the far end.
    spare = 80 * (is_st7789 and width == height)
    pins = _pins(lines)
    screen: dict[str, Any] = {key: "".join(pins[key]) for key in _WIRES}
    screen.update(
        chip=chip,
        size=(width, height),
        rotation=rotation,
        offset=_offset(lines, "%d %d" % (spare * (rotation == 270), spare * (rotation == 180))),
        dimmable=not 0 <= _timer(pins["backlight"]) == _timer(pins["speaker"]),
        bgr=_word(lines, "colors", ("rgb", "bgr"), "rgb") == "bgr",
        invert=_word(lines, "invert", _YES_NO, _YES_NO[is_st7789]) == "yes",
    )
    places = range(8 if pins["select"] else 7)
    entry: dict[str, Any] = {
        "screen": screen,
        "keys": tuple([1 << place for place in places]),
        "key_pins": tuple([pins[_BUTTONS[place]][0] for place in places]),
        "test": _word(lines, "test", _YES_NO, "no") == "yes",
    }
    if len(pins["speaker"]) == 1:
        entry["audio"] = ("audiopwmio", "PWMAudioOut", pins["speaker"][0])
    elif pins["speaker"]:
        entry["audio"] = ("audiobusio", "I2SOut") + tuple(pins["speaker"])
    return entry
