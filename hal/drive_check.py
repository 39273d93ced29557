"""Finds a flashed file that is missing or cut short. `sim/flash/inventory.py` lists them.

This is flashed as source, and imports nothing of ours: the firmware hangs on half a `.mpy` file.
"""

from __future__ import annotations

import sys
import time
import traceback
from binascii import crc32

import board
import storage
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LIST = "lib/flashed.txt"
_RECORD = ".pocketomino.json"
_START_BYTES = 6
_ENDING_BYTES = 16


def _look(path: str) -> tuple[int, str, str]:
    """Its size, or -1; its start, in hex; and a checksum of its ending."""
    try:
        with open(path, "rb") as file:
            start = file.read(_START_BYTES).hex()
            size = file.seek(0, 2)
            file.seek(max(0, size - _ENDING_BYTES))
            return size, start, "%x" % (crc32(file.read(_ENDING_BYTES)) & 0xFFFF)
    except OSError:
        return -1, "", ""


def _bytes_in(folder: bytes) -> int:
    total = 0
    try:
        drive: Any = storage.getmount("/")  # its stub lacks the size, and paths as bytes
        for entry in drive.ilistdir(folder):
            total += entry[3]
    except OSError:  # its files are then found missing
        pass
    return total


def damage() -> tuple[str, bool]:
    """What is wrong, if anything, and whether it is unsafe to go on."""
    if _look(_LIST)[0] < 0:
        return (_LIST + " is missing") * (_look(_RECORD)[0] >= 0), False
    found = ""
    with open(_LIST, "rb") as file:
        while (line := file.readline())[-1:] == b"\n":
            if line == b"\n":
                return found, False
            folder, total, files = line.split(b" ", 2)
            if _bytes_in(folder) != int(total.decode()):  # opening each file would take seconds
                for words in files.decode().split():
                    name, length, start, end = (words + "::").split(":")[:4]
                    path = (folder.decode() + "/" + name).replace("./", "")
                    now = _look(path)
                    if now[0] < 0:
                        found = found or path + " is missing"
                    elif now[0] < int(length) and (not end or start.startswith(now[1])):
                        if not (end or name.endswith(".sav") or path == _RECORD):
                            return path + " is cut short", True
                        if end != now[2]:
                            found = found or path + " is cut short"
    return found or _LIST + " is cut short", False


def _start_screen() -> None:
    """A home-made handheld's, which the firmware does not know."""
    try:
        from hal.homemade import read_entry
        from hal.wired_screen import open_screen

        with open("handheld.txt", "rb") as file:
            open_screen(read_entry(file)["screen"])
    except Exception:  # the serial console still says it
        pass


def _check(error: Exception | None, has_game: bool = True) -> bool:
    """Whether there is damage. If the game cannot go on, this says so until the next flash."""
    what, is_unsafe = damage()
    if what and (is_unsafe or error or not has_game):
        if error:
            traceback.print_exception(error)
        if hasattr(board, "DISPLAY"):
            board.DISPLAY.auto_refresh = True
        elif not (is_unsafe and ("homemade" in what or "wired" in what or "typed_text" in what)):
            _start_screen()
        print("\x1b[2JDamaged drive:\n%s.\n\nFlash again, with\npocketomino flash" % what)
        while True:  # ending would scroll it away
            time.sleep(0.1)
    return bool(what)


if __name__ == "__main__":  # boot.py has found code.py wanting
    sys.path.insert(0, "lib/linked")
    _check(None, False)
    supervisor.reload()  # it was only edited

check = _check  # last, so that this file cannot be used if it is cut short itself
