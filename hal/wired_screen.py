"""Starts a screen: one that the firmware knows nothing of, or one that must be started anew."""

from __future__ import annotations

import busdisplay
import busio
import displayio
import fourwire
import pwmio

from hal.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The controller turns the picture, since direct pixels pass displayio by.
_TURNS = b"\x00\x60\xc0\xa0"
_BGR = 0x08
# The Thumby Color's panel: the same register values as its firmware sets.
_GC9107 = (
    "fe00 ef00 b001c0 b10180 b2012f b30103 b70101 b60119 ac01c8 ab010f 3a0105 b40104 a80107 b80108"
    " e7015a e80123 e90147 ea0199 c60130 c7011f f00e051d512f852a11620007070f081f"
    " f10e2e416256a53a3f600f070a18181d 118078 29800a"
)


def _start_up(screen: dict[str, Any]) -> bytes:
    """Each command, its count of arguments (plus 0x80 if a delay follows), and those."""
    if screen["chip"] == "gc9107":
        return bytes.fromhex(_GC9107.replace(" ", ""))
    return bytes((
        0x01, 0x80, 150,  # reset
        0x11, 0x80, 120,  # wake
        0x3A, 1, 0x55 if screen["chip"] == "st7789" else 0x05,  # 16 bits a pixel
        0x36, 1, _TURNS[screen["rotation"] // 90] | _BGR * screen["bgr"],
        0x21 if screen["invert"] else 0x20, 0,
        0x29, 0,  # on
    ))  # fmt: skip


def open_screen(screen: dict[str, Any]) -> Any:
    """`timer` names the speaker's pin, if that and the backlight's share one."""
    displayio.release_displays()
    mode = 0 if screen["cs"] else 1  # with no chip select, the clock must idle high
    spi = busio.SPI(pin(screen["clock"]), pin(screen["data"]))
    # FourWire would set the mode after its reset, and the screen count that edge as a bit.
    spi.try_lock()
    spi.configure(baudrate=screen["baud"], polarity=mode, phase=mode)
    spi.unlock()
    bus = fourwire.FourWire(
        spi,
        command=pin(screen["dc"]),
        chip_select=pin(screen["cs"]),
        reset=pin(screen["reset"]),
        baudrate=screen["baud"],
        polarity=mode,
        phase=mode,
    )
    # Finding the timer taken, the firmware simply switches the backlight on, and keeps it on
    # between programs and after an error.
    timer = screen["timer"] and pwmio.PWMOut(pin(screen["timer"]), variable_frequency=True)
    display = busdisplay.BusDisplay(
        bus,
        _start_up(screen),
        width=screen["size"][0],
        height=screen["size"][1],
        colstart=screen["offset"][0],
        rowstart=screen["offset"][1],
        backlight_pin=pin(screen["backlight"]),
    )
    if timer:
        timer.deinit()
    return display
