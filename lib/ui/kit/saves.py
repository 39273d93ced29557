"""The settings and the store, when they are written, and the mark that shows it."""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64

from hal.save_log import NEWER
from hal.storage import Store
from ui.kit import colors, settings
from ui.kit.canvas import DISK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ui.kit.canvas import Canvas

_MARK_FRAMES = 45


def read_recipe(text: str) -> dict[str, str]:
    pairs = [word.partition("=") for word in text.split()]
    return {name: value for name, _, value in pairs}


def with_recipe(recipe: dict[str, str], state: bytes) -> bytes:
    """A suspended game, as its section holds it."""
    words = sorted([word + "=" + value for word, value in recipe.items()])
    return " ".join(words).encode() + b"\n" + state


class Saves:
    """It takes two words off the ticket.

    `settings` are those that the last program had changed but not written. `options` are places and
    values, in hex, that hold for this program and are never written.
    """

    def __init__(self, scratch: bytearray, canvas: Canvas, ticket: dict[str, str]) -> None:
        self._canvas = canvas
        self.store = Store(scratch)
        saved = self.store.get(settings.SETTINGS)
        self.settings = bytearray(saved) + settings.defaults()[len(saved) :]
        self._stored = bytes(self.settings)
        if "settings" in ticket:
            self.settings[: settings.SIZE] = a2b_base64(ticket.pop("settings"))
        given = bytes.fromhex(ticket.pop("options", ""))
        self._lent = []
        for at in range(0, len(given), 2):
            self._lent.append((given[at], given[at + 1], self.settings[given[at]]))
            self.settings[given[at]] = given[at + 1]
        self.pending: Callable[[], None] | None = None  # stages a game, just before the write
        self.is_due = False
        self.mark_frames = 0

    def suspended(self, section: int) -> tuple[dict[str, str], bytes]:
        """A game's recipe and its state; both empty if there is none."""
        text, _, state = self.store.get(section).partition(b"\n")
        return read_recipe(text.decode()), state

    def soon(self) -> None:
        """Write what changed, once the screen is drawn and the sound has died away."""
        self.is_due = True

    def add_unsaved_settings(self, ticket: dict[str, str]) -> None:
        """They travel on the ticket, so that choosing a game costs no erase."""
        own = self._own_settings()
        if self._stored != own or settings.SETTINGS in self.store.dirty:
            ticket["settings"] = b2a_base64(own[: settings.SIZE]).decode().strip()

    def stage(self) -> None:
        """Let the pending game put itself in the store now."""
        pending, self.pending = self.pending, None
        if pending:
            pending()

    def write(self) -> bool:
        """Stop the sound first. False if it failed, on a board that can save."""
        store = self.store
        self.is_due = False
        self.stage()
        if self._stored != self._own_settings():
            self._stored = self._own_settings()
            store.put(settings.SETTINGS, self._stored)
        if store.dirty:
            self._canvas.icon(DISK, 1, 1, 1, colors.GOLD, colors.SKY)
            self.mark_frames = _MARK_FRAMES
            if not store.save() and store.status < NEWER:
                from ui.kit.room import make_room

                make_room(store, 0)
                if store.loss:
                    store.save()
            if store.dirty:
                self._canvas.footer("Could not save!", colors.RED)
                return store.status >= NEWER
        if store.loss:
            self._canvas.footer("Full: %s went" % store.loss, colors.GOLD)
            store.loss = ""
        return True

    def fade_mark(self) -> None:
        self.mark_frames -= 1
        if not self.mark_frames:
            self._canvas.fill(1, 1, 7, 7, colors.SKY)

    def _own_settings(self) -> bytes:
        own = bytearray(self.settings)
        for place, lent, before in reversed(self._lent):
            if own[place] == lent:
                own[place] = before
        return bytes(own)
