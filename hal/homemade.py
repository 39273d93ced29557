"""Reads a home-made handheld's file (docs/boards.md) into an entry like those of `hal.boards`."""

from __future__ import annotations

from core.buttons import NAMES
from core.typed_text import SEPARATORS, Mistake, setting, typed_lines, uncommented

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    Lines = dict[str, tuple[int, str]]  # each key's line number and value

MOST_BYTES = 4096
_BUTTONS = [name.lower() for name in NAMES]
_WIRES = ["clock", "data", "dc", "cs", "reset", "backlight"]
_OPTIONAL_PINS = ["cs", "reset", "backlight", "select", "speaker"]
_SETTINGS = ["screen", "size", "rotation", "offset", "colors", "invert", "speed", "test"]
_SIZES = {"st7789": ("240x240", "320x240"), "st7735r": ("160x128", "128x128")}
# As screens print them beside their pins.
_ALSO = "sck:clock scl:clock mosi:data sda:data rst:reset res:reset bl:backlight blk:backlight"
_YES_NO = ("no", "yes")
_TYPESET = (
    (b"\xc3\x97", b"x"),  # a multiplication sign, in UTF-8 and in UTF-16
    (b"\xd7", b"x"),
    (b"\xc2\xa0", b" "),  # a no-break space
    (b"\xe2\x80\xa8", b"\n"),  # a word processor's line end
    (b"\xe2\x88\x92", b"-"),  # a minus sign
)
_USUAL_MHZ = {"st7789": "62.5", "st7735r": "24"}


def _as_ascii(data: bytes) -> str:
    """Nothing else has a meaning here, so a comment in any encoding can never darken a screen."""
    data = data.replace(b"\0", b"")  # of UTF-16
    for typeset, plain in _TYPESET:
        data = data.replace(typeset, plain)
    return bytes([byte for byte in data if 31 < byte < 128 or byte in (9, 10, 13)]).decode()


def _read_lines(data: bytes) -> Lines:
    if len(data) > MOST_BYTES:
        raise Mistake(0, "larger than %d KB" % (MOST_BYTES >> 10))
    lines: Lines = {}
    also = dict([pair.split(":") for pair in (_ALSO + " colours:colors").split()])
    known = _SETTINGS + _WIRES + _BUTTONS + ["speaker"]
    for number, whole in typed_lines(_as_ascii(data), MOST_BYTES):
        line = whole.partition("#")[0].replace("=", ":")
        start = line.find(":") + 1 if ";" not in line.partition(":")[0] else 0
        line = line[:start] + uncommented(line[start:])  # a value may be a list with semicolons
        key, value = setting(line, known + list(also))
        key = also.get(key, key)
        if key == "title" or not line.strip(' "' + SEPARATORS):
            continue
        if not key:
            raise Mistake(number, "expected 'key: value'; start a title or a comment with #")
        if key not in known:
            raise Mistake(number, "'%s' is not one of: %s" % (key[:20], " ".join(known)))
        if key in lines:
            raise Mistake(number, "'%s' is given twice" % key)
        for mark in ',;"':
            value = value.replace(mark, " ")
        lines[key] = (number, " ".join(value.split()))
    return lines


def _word(lines: Lines, key: str, words: tuple[str, ...], default: str = "") -> str:
    number, value = lines.get(key, (0, default))
    value = (
        value.lower().replace(" ", "").replace("240x320", "320x240").replace("128x160", "160x128")
    )
    if value not in words:
        raise Mistake(number, "'%s' must be one of: %s" % (key, ", ".join(words)))
    return value


def _pins(lines: Lines) -> dict[str, list[str]]:
    pins = {}
    used = []
    for key in _WIRES + _BUTTONS + ["speaker"]:
        number, value = lines.get(key, (0, ""))
        pins[key] = names = value.upper().replace("BOARD.", "").split()
        if not names and key not in _OPTIONAL_PINS:
            raise Mistake(number, "'%s' needs a pin" % key)
        if len(names) > 1 and (key, len(names)) != ("speaker", 3):
            raise Mistake(number, "'%s' takes one pin" % key + ", or three" * (key == "speaker"))
        for name in names:
            if not name[0].isalpha():
                raise Mistake(number, "name the pin as the board does, as in GP2")
            if name.replace("GPIO", "GP") in used:
                raise Mistake(number, "pin %s is used twice" % name)
            used.append(name.replace("GPIO", "GP"))
    return pins


def _offset(lines: Lines, default: str) -> tuple[int, int]:
    number, value = lines.get("offset", (0, default))
    words = value.split()
    if len(words) != 2 or not all(word.isdigit() and int(word) < 100 for word in words):
        raise Mistake(number, "'offset' must be two numbers under 100, as in 2, 1")
    return int(words[0]), int(words[1])


def _baud(lines: Lines, default: str) -> int:
    number, value = lines.get("speed", (0, default))
    words = value.lower().replace("mhz", "").replace(".", " ").split() + ["0"]  # or a comma
    if not (1 < len(words) < 4 and "".join(words).isdigit() and 0 < int(words[0]) <= 80):
        raise Mistake(number, "'speed' must be from 1 to 80 MHz, as in 24")
    return int(words[0] + (words[1] + "00000")[:6])


def _timer(pins: dict[str, list[str]], key: str) -> int:
    """Which of an RP2's eight drives a lone pin; -1 if that cannot be told."""
    name = " ".join(pins[key])
    if name in ("A0", "A1", "A2") and pins["clock"][0][:2] == "GP":  # as a Pico names them
        name = "GP%d" % (26 + int(name[1]))
    number = name.split("_")[0][2:].lstrip("IO") * (len(pins[key]) == 1)
    return int(number) >> 1 & 7 if name[:2] == "GP" and number.isdigit() else -1


def read_entry(file: BinaryIO) -> dict[str, Any]:
    lines = _read_lines(file.read(MOST_BYTES + 1))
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
        baud=_baud(lines, _USUAL_MHZ[chip]),
        timer=pins["speaker"][0]
        if 0 <= _timer(pins, "backlight") == _timer(pins, "speaker")
        else "",
        bgr=_word(lines, "colors", ("rgb", "bgr"), "rgb") == "bgr",
        invert=_word(lines, "invert", _YES_NO, _YES_NO[is_st7789]) == "yes",
    )
    places = range(8 if pins["select"] else 7)
    entry: dict[str, Any] = {
        "screen": screen,
        "keys": tuple([1 << place for place in places]),
        "key_pins": tuple([pins[_BUTTONS[place]][0] for place in places]),
        "pins": {key: (lines.get(key, (0, ""))[0], names) for key, names in pins.items()},
        "test": _word(lines, "test", _YES_NO, "no") == "yes",
    }
    if len(pins["speaker"]) == 1:
        entry["audio"] = ("audiopwmio", "PWMAudioOut", pins["speaker"][0])
    elif pins["speaker"]:
        entry["audio"] = ("audiobusio", "I2SOut") + tuple(pins["speaker"])
    return entry
