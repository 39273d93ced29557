"""Opens the board that this runs on."""

from __future__ import annotations

import time

import analogio
import board

from hal import system
from hal.buttons import Buttons
from hal.clock import FrameClock
from hal.display import Display
from hal.speaker import Speaker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

    from hal.lights import Lights

_HOMEMADE = "handheld.txt"
_UNKNOWN_BOARD = """Pocketomino does not know
the board %s.
Describe it in a file
named handheld.txt.
See docs/boards.md."""
_SCRATCH_BYTES = 4096
_FULL_SCALE_MV = 3300
_READINGS = 8
_LEAST_MV = 2900  # beyond these, it is not one LiPo cell that is being measured
_MOST_MV = 4500
# A typical cell under a light load, at 5%, 10% and so on. A voltage can tell no finer.
_CHARGE_MV = (
    3550, 3660, 3690, 3720, 3740, 3760, 3775, 3790, 3805, 3820,
    3845, 3870, 3900, 3930, 3965, 4000, 4035, 4070, 4105, 4140,
)  # fmt: skip


class Handheld:
    def __init__(self, entry: dict[str, Any]) -> None:
        self.scratch = bytearray(_SCRATCH_BYTES)  # later, the heap may have no such gap
        if "screen" in entry:
            from hal.wired_screen import open_screen

            display = open_screen(entry["screen"])
            offset = entry["screen"]["offset"]
        else:
            display = board.DISPLAY  # type: ignore[attr-defined]
            offset = (0, 0)
        self.buttons = Buttons(entry)
        self.speaker = Speaker(entry)
        self.display = Display(display, offset, self.scratch)
        self.display.can_dim = not ("screen" in entry and entry["screen"]["timer"])
        self.button_labels: dict[str, str] = entry.get("labels", {})
        if self.buttons.chord and "Select" not in self.button_labels:
            self.button_labels["Select"] = "A+B"
        self.starts_with_test: bool = entry.get("test", False)
        self.clock = FrameClock()
        self.has_lights = "lights" in entry
        self.lights: Lights | None = None
        self._entry = entry

    def open_lights(self) -> None:
        """Set `lights`, if the board has any. The first call imports: stop the speaker for it."""
        if self.has_lights and not self.lights:
            from hal.lights import Lights

            self.lights = Lights(*self._entry["lights"])

    def battery_millivolts(self) -> int:
        """0 if the board cannot measure it."""
        if "battery" not in self._entry:
            return 0
        sense = analogio.AnalogIn(getattr(board, self._entry["battery"][0]))
        total = 0
        for _ in range(_READINGS):
            total += sense.value
        sense.deinit()
        return int((total // _READINGS * _FULL_SCALE_MV >> 16) * self._entry["battery"][1])

    def battery(self) -> int:
        """The charge in percent, in steps of 5; -1 if it cannot be told."""
        millivolts = self.battery_millivolts()
        if not _LEAST_MV <= millivolts <= _MOST_MV:
            return -1
        return 5 * sum([millivolts >= least for least in _CHARGE_MV])


def _halt(message: str, error: Exception) -> NoReturn:
    from hal.drive_check import check

    check(error)  # a missing file of ours may be the true cause
    print(message)
    if hasattr(board, "DISPLAY"):
        board.DISPLAY.auto_refresh = True  # so that the screen shows the console
    while True:  # ending would scroll the message away
        time.sleep(1)


def open_handheld() -> Handheld:
    """As the owner's file describes it, if there is one."""
    if _HOMEMADE in [name.lower() for name in system.list_folder(".")]:
        from core.typed_text import Mistake
        from hal.homemade import read_entry

        try:
            with open(_HOMEMADE, "rb") as file:
                return Handheld(read_entry(file))
        except Exception as error:  # a mistake in the file, or a pin that cannot do its job
            line, cause = error.args if isinstance(error, Mistake) else (0, error)
            _halt("%s: %s%s" % (_HOMEMADE, "line %d: " % line if line else "", cause), error)
    try:
        entry = system.load_module("hal.boards." + board.board_id)["ENTRY"]
    except ImportError as error:
        _halt(_UNKNOWN_BOARD % board.board_id, error)
    return Handheld(entry)  # type: ignore[arg-type]
