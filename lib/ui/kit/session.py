"""What every game gets: its pause, its saving for Continue, and its way back to the shell."""

from __future__ import annotations

from core.buttons import SELECT, START
from ui.kit import settings, sounds
from ui.kit.app import Screen
from ui.kit.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ui.kit.app import App
    from ui.kit.menu import Item

    # It has the screen for a while, and is sent each frame's presses.
    Task = Generator[None, int, None]

_IDLE_FRAMES = 600
_FRAMES_BETWEEN_SAVES = 3600  # a SAMD51 erases at every write, and lasts for some 10,000


def leave(app: App, place: dict[str, str]) -> None:
    """To that place in the shell's lists; but home, if the game was chosen there."""
    app.hand_over({} if "home" in app.ticket else place)


class Session(Screen):
    """A game's screen. It sets `section`, `help` and `place`, and has `packed` and `restart`."""

    takes_pause = True
    section = 0  # of the store, where it is kept for Continue
    help = ""  # the name of its pages
    place: dict[str, str]  # the ticket that leads to it in the shell's lists
    is_suspended = False  # whether Continue stands for this game
    is_unsaved = False
    restarts_quickly = False  # whether Select and Start together restart it
    _rest = 0

    if TYPE_CHECKING:

        def packed(self) -> bytes:
            """The game as its section holds it; empty if it is not worth keeping."""

        def restart(self) -> None: ...

    def extras(self) -> list[Item]:
        """Its own items for the pause menu."""
        return []

    def make_room(self) -> None:
        """The pause menu is about to load the help or the options."""

    def pause(self) -> None:
        """The menu is drawn first, and the game is saved behind it."""
        self.app.speaker.music(False)
        self.app.cue = sounds.BACK
        self.keep()
        self.app.show(Pause(self))

    def keep(self) -> None:
        self.is_unsaved = False
        self.app.saves.pending = self._stage
        self.app.saves.soon()

    def forget(self) -> None:
        """Continue no longer stands for this game."""
        saves = self.app.saves
        saves.pending = None
        self.is_unsaved = False
        if self.is_suspended:
            self.is_suspended = False
            saves.store.put(self.section, b"")
        saves.soon()

    def rest(self) -> None:
        """For each quiet frame of a game with no hurry: it saves by itself now and then."""
        if self._rest:
            self._rest -= 1
        elif self.is_unsaved and self.app.idle >= _IDLE_FRAMES:
            self._rest = _FRAMES_BETWEEN_SAVES
            self.keep()

    def quit(self) -> None:
        leave(self.app, self.place)

    def _stage(self) -> None:
        data = self.packed()
        if data or self.is_suspended:
            self.app.saves.store.put(self.section, data)
        if data:
            section = settings.PUZZLE if self.section in settings.PUZZLES else self.section
            self.app.settings[settings.LAST_SUSPENDED] = settings.SUSPENDED.index(section)
        self.is_suspended = bool(data)


class Pause(Menu):
    keys = "{A} choose   {Start} resume"
    is_urgent = True

    def __init__(self, session: Session) -> None:
        app = session.app
        self._session = session
        items: list[Item] = [
            ("Resume", self._resume),
            ("Restart", session.restart),
            ("How to play", lambda: self._open(self._help)),
            ("Options", lambda: self._open(self._options)),
        ]
        items += session.extras() + [("Quit", session.quit)]
        super().__init__(app, "Paused", items, self._resume)

    def update(self, held: int, pressed: int) -> None:
        if pressed & SELECT and held & START and self._session.restarts_quickly:
            self._session.restart()  # Start came first
        elif pressed & START:  # wherever the cursor is, so that Start can never cost the game
            self.app.cue = sounds.CONFIRM
            self._resume()
        else:
            super().update(held, pressed)

    def _resume(self) -> None:
        self.app.show(self._session)

    def _open(self, make: Callable[[], Screen]) -> None:
        self._session.make_room()
        self.app.open(make)

    def _help(self) -> Screen:
        from ui.kit.help import Help

        return Help(self.app, self._session.help, self.return_here)

    def _options(self) -> Screen:
        from ui.kit.options import Options

        return Options(self.app, self.return_here)
