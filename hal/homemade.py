"""Starts the screen of a home-made handheld, which its firmware knows nothing of."""

from __future__ import annotations

import board
import busdisplay
import busio
import displayio
import fourwire

from hal.homemade_file import MOST_BYTES, read_entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

# The controller turns the picture, since direct pixels pass displayio by.
_TURNS = b"\x00\x60\xc0\xa0"
_BGR = 0x08
_BAUD = {"st7789": 62_500_000, "st7735r": 24_000_000}


def _start_up(screen: dict[str, Any]) -> bytes:
    """Each command, its count of arguments (plus 0x80 if a delay follows), and those."""
    return bytes((
        0x01, 0x80, 150,  # reset
        0x11, 0x80, 120,  # wake
        0x3A, 1, 0x55 if screen["chip"] == "st7789" else 0x05,  # 16 bits a pixel
        0x36, 1, _TURNS[screen["rotation"] // 90] | _BGR * screen["bgr"],
        0x21 if screen["invert"] else 0x20, 0,
        0x29, 0,  # on
    ))  # fmt: skip


def _pin(name: str) -> Any:
    if name and not hasattr(board, name):
        raise ValueError("this board has no pin " + name)
    return getattr(board, name) if name else None


def open_screen(file: BinaryIO) -> dict[str, Any]:
    """The file's entry, with its `display` and `offset`."""
    try:
        entry = read_entry(file.read(MOST_BYTES + 1))
    except ValueError as error:
        number, problem = error.args
        raise ValueError("line %d: %s" % error.args if number else problem) from None
    screen = entry.pop("screen")
    displayio.release_displays()  # one outlasts a reload
    mode = 0 if screen["cs"] else 1  # with no chip select, the clock must idle high
    bus = fourwire.FourWire(
        busio.SPI(_pin(screen["clock"]), _pin(screen["data"])),
        command=_pin(screen["dc"]),
        chip_select=_pin(screen["cs"]),
        reset=_pin(screen["reset"]),
        baudrate=_BAUD[screen["chip"]],
        polarity=mode,
        phase=mode,
    )
    entry["offset"] = left, top = screen["offset"]
    entry["display"] = busdisplay.BusDisplay(
        bus,
        _start_up(screen),
        width=screen["size"][0],
        height=screen["size"][1],
        colstart=left,
        rowstart=top,
        backlight_pin=_pin(screen["backlight"]),
    )
    for name in entry["key_pins"] + entry.get("audio", ())[2:]:
        _pin(name)  # only now, when the screen can show the complaint
    return entry
