"""The frame loop, and the way from one screen to the next."""

from __future__ import annotations

from hal import system
from ui.canvas import Canvas
from ui.catalogue import GAMES
from ui.choice import Choice
from ui.crash import Crash
from ui.title import Title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hal.handheld import Handheld
    from ui.catalogue import Entry
    from ui.meter import Meter
    from ui.screen import Screen

_ON_OFF = {0: "Off", 1: "On"}


class App:
    """`launch` is empty on a board. The simulator may give a `game`, `seed`, `queue` and `well`,
    and say that the game is `scripted` or played on a `keyboard`.
    """

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.speaker = handheld.speaker
        self.canvas = Canvas(handheld.display)
        self.sound = Choice((1, 0), _ON_OFF)
        self.show_meter = Choice((0, 1), _ON_OFF)
        pairs = [word.partition("=") for word in system.setting("POCKETOMINO_LAUNCH").split()]
        self.launch = {name: value for name, _, value in pairs}
        self.screen: Screen = Title(self)
        self.game: Any = None  # the core's state of the game being played, or just finished
        self._family = ""
        self._meter: Meter | None = None
        self._drawn = False
        self._held = 0

    def run(self) -> None:
        self.screen.draw()
        from ui.menus import Home  # behind the title: with its labels, half of the start-up

        self._home = Home(self)
        action = self._open
        while True:
            try:
                action()
                while True:
                    self._frame()
            except Exception as error:
                self._cause = type(error).__name__
                self._leave_game()
                system.print_traceback(error)
                action = self._apologise

    def show(self, screen: Screen) -> None:
        """Bring a screen to the front. It is drawn once the current one's update is over."""
        self.screen = screen
        self._drawn = False

    def draw(self) -> None:
        self._drawn = True
        self.screen.draw()
        if self._meter:
            self._meter.draw()

    def home(self) -> None:
        self._leave_game()
        self.show(self._home)

    def start_game(self, entry: Entry) -> None:
        self.canvas.banner("Loading")
        self._silence()
        self._family = entry.family
        module: Any = system.load_module("ui." + entry.family + ".play")
        self.apply_options()
        module.Play(self, entry).restart()

    def next_seed(self) -> int:
        return int(self.launch["seed"]) if "seed" in self.launch else system.fresh_seed()

    def apply_options(self) -> None:
        if self.show_meter.value and not self._meter:
            self._silence()
            from ui.meter import Meter

            self._meter = Meter(self.canvas)
        elif self._meter and not self.show_meter.value:
            self._meter = None
            self.show(self.screen)
        if self.sound.value:
            self.speaker.start()
        else:
            self._silence()

    def _open(self) -> None:
        for entry in GAMES:
            if entry.id == self.launch.get("game"):
                self.start_game(entry)
                return
        self.apply_options()
        self.home()

    def _apologise(self) -> None:
        self.speaker.fade()
        self.show(Crash(self, self._cause))

    def _frame(self) -> None:
        handheld = self.handheld
        if not self._drawn:
            self.draw()
        handheld.clock.wait()
        self.speaker.update()
        if self._meter:
            self._meter.update(handheld.clock.work_ms)
        held = handheld.buttons.poll()
        pressed = held & ~self._held
        self._held = held
        self.screen.update(held, pressed)

    def _silence(self) -> None:
        self.speaker.fade()
        while self.speaker.is_fading():
            self.handheld.clock.wait()
        self.speaker.stop()

    def _leave_game(self) -> None:
        self.screen = self._home
        self.game = None
        if self._family:
            system.unload("ui." + self._family)
            system.unload("core." + self._family)
            self._family = ""
