"""Decides when the store is written, and shows that it is."""

from __future__ import annotations

from hal.storage import NEWER, Store
from ui import colors, settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.app import App

SETTINGS = 1  # the store's sections
SUSPENDED = 2
PUZZLE = 3  # the half-done one
TABLE = 5  # the half-played turn-based game
TABLE_RECORDS = 6
RECORDS = 16  # plus the game's number

_MARK_FRAMES = 45


def read_recipe(text: str) -> dict[str, str]:
    pairs = [word.partition("=") for word in text.split()]
    return {name: value for name, _, value in pairs}


class Saves:
    """While `due`, the app calls `update` in every frame but those of real-time play."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.store = Store(app.handheld.scratch)
        saved = self.store.get(SETTINGS)
        self.settings = bytearray(saved) + settings.defaults()[len(saved) :]
        self._stored = bytes(self.settings)
        self.suspend: Callable[[], bytes] | None = None  # gives the paused game, at the write
        self.due = self._asked = self.has_failed = False
        self._mark_left = 0

    def soon(self) -> None:
        """Write what changed, once the screen is drawn and the sound has died away."""
        self.due = self._asked = True

    def update(self) -> None:
        if self._asked:
            if not self._app.speaker.is_busy():
                self.write()
        elif self._mark_left:
            self._mark_left -= 1
            if not self._mark_left:
                self._mark(colors.SKY, colors.SKY)
        else:
            self.due = False

    def write(self) -> None:
        app = self._app
        store = self.store
        suspend = self.suspend
        self.suspend = None
        self._asked = False
        failed = False
        if suspend:
            try:
                store.put(SUSPENDED, suspend())
            except MemoryError:  # no reason to lose the game itself
                failed = True
        if self._stored != self.settings:
            self._stored = bytes(self.settings)
            store.put(SETTINGS, self._stored)
        if store.dirty:
            self._mark(colors.GOLD, colors.WHITE)
            self._mark_left = _MARK_FRAMES
            app.silence()
            failed = not store.save() or failed
        app.resume_sound()
        self.has_failed = failed and store.status < NEWER and not self.has_failed  # one more try
        if failed:
            app.canvas.footer("Could not save!", colors.RED)

    def _mark(self, case: int, label: int) -> None:
        """A floppy disk, in the top left corner."""
        fill = self._app.canvas.display.fill
        fill(1, 1, 7, 7, case)
        fill(3, 1, 3, 2, colors.SKY)
        fill(2, 4, 5, 3, label)
