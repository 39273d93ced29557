"""Stand-ins for what the save needs of a board. This file runs under MicroPython."""

from __future__ import annotations

import sys

from standins import Namespace  # type: ignore[import-not-found]


def install_nvm(path: str, chip: str) -> bytearray:
    """After the other stand-ins. The file holds the part of NVM that the save uses."""
    nvm = bytearray(4096)
    with open(path, "rb") as file:
        file.readinto(nvm)
    sys.modules["microcontroller"] = Namespace(nvm=nvm)
    firmware = Namespace(sysname=chip.lower())
    sys.modules["os"].uname = lambda: firmware  # type: ignore[attr-defined]
    return nvm
