"""Opens the board that this runs on."""

from __future__ import annotations

import time

import board

from hal import system
from hal.buttons import Buttons
from hal.clock import FrameClock
from hal.display import Display
from hal.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Handheld:
    def __init__(self, entry: dict[str, Any]) -> None:
        self.display = Display()
        self.buttons = Buttons(entry)
        self.speaker = Speaker(entry)
        self.clock = FrameClock()
        self._labels: dict[str, str] = entry.get("labels", {})

    def name_buttons(self, text: str) -> str:
        """Replace `{Start}` and `{Select}` by what this board calls them."""
        for name in ("Start", "Select"):
            text = text.replace("{" + name + "}", self._labels.get(name, name))
        return text


def open_handheld() -> Handheld:
    from hal.boards import BOARDS, UNKNOWN_BOARD

    system.unload("hal.boards")  # the other boards' entries are of no further use
    if board.board_id not in BOARDS:
        print(UNKNOWN_BOARD % board.board_id)  # the console is also on the board's screen
        while True:  # ending would scroll the message away
            time.sleep(1)
    return Handheld(BOARDS[board.board_id])
