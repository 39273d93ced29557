"""The frame loop, and the way from one screen to the next."""

from __future__ import annotations

from hal import system
from ui import settings
from ui.canvas import DATA, Canvas
from ui.saves import Saves, read_recipe
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.tape import Tape
    from hal.handheld import Handheld
    from hal.speaker import Effect
    from ui.meter import Meter

_TAPE_BYTES = 4096
_DIMMED = 8  # percent
_ROOM_FOR_A_GAME = 75  # KB
_ROOM_FOR_THE_LOBBY = 45
_A = 4  # places among the buttons
_B = 5
_HOME = "lobby.home.Home"
_LABELS = ("hal.labels", "adafruit_display_text")
_MENUS = ("ui.lobby", "ui.menus", "ui.tiling.box", "ui.table.menus") + _LABELS
_BORROWED = ("ui.tiling", "core.tiling", "core.paper")  # by the table games
_PAUSE_MENU = ("ui.menus", "ui.menus.item_panel", "ui.menus.menu", "ui.menus.pause")


def _is_short_of(kilobytes: int) -> bool:
    if system.free_memory() >= kilobytes * 1024:
        return False  # with no need for a collection
    system.collect_garbage()
    return 0 < system.free_memory() < kilobytes * 1024  # the simulator reports none


class App:
    """`launch` is empty on a board. The simulator may give the words of a recipe, a replay's
    `inputs`, the size of the `tape`, and say that the game is `scripted` or on a `keyboard`.
    """

    def __init__(self, handheld: Handheld) -> None:
        self.launch = read_recipe(system.setting("POCKETOMINO_LAUNCH"))
        self.reel = bytearray()
        self.make_reel()  # now, while the heap has no holes
        self.handheld = handheld
        self.speaker = handheld.speaker
        self.canvas = Canvas(handheld)
        self.saves = Saves(self)
        self.settings = self.saves.settings
        self.screen = Screen(self)
        self.game: Any = None  # the core's state of the game being played, or just finished
        self.tape: Tape | None = None  # the last game's replay, in `reel`
        self.cue: Effect | None = None  # sounds with the next screen, so no import waits for it
        self.idle = 0  # frames without a button
        self._family = ""
        self._next: Any = None
        self._meter: Meter | None = None
        self._drawn = False
        self._held = 0

    def run(self) -> None:
        self.handheld.display.set_brightness(self.settings[settings.BRIGHTNESS])
        from ui.lobby.title import Title

        Title(self).draw()  # to look at while the rest loads; the home menu opens over it
        Title = None  # type: ignore[assignment, misc]  # or this frame would keep it for good
        self.open("lobby.home.first_screen", self)
        while True:
            try:
                while True:
                    self._frame()
            except Exception as error:
                self.saves.suspend = None
                self.leave_game()
                self._drop_family()
                system.print_traceback(error)
                self.open("menus.message.apology", self, type(error).__name__)

    def show(self, screen: Screen) -> None:
        """Bring a screen to the front. It is drawn once the current one's update is over."""
        self.screen = screen
        self._drawn = False

    def open(self, maker: str, *arguments: object) -> None:
        """Show the screen that `ui.<maker>(*arguments)` makes, importing its module if need be."""
        self._next = (maker, arguments)

    def start_game(self, family: str, maker: str, *arguments: object) -> None:
        """Open `ui.<family>.start.<maker>`. One family of games is in memory at a time."""
        self.canvas.banner("Loading")
        if family != self._family:
            self._drop_family()
        self._family = family
        if family != "falling" and not self.tape:
            self.reel = bytearray()  # nothing is on it, and searches need the room
        self.open(family + ".start." + maker, self, *arguments)

    def head_start(self, family: str, modules: str) -> None:
        """Load a part of the game that is likely to be chosen, to shorten the wait for it."""
        self._family = family
        self.silence()
        system.load_module("ui.menus.pause", *modules.split())

    def make_reel(self) -> None:
        """The buffer for a replay: a shorter one, if the heap has no gap for the whole."""
        size = int(self.launch.get("tape", _TAPE_BYTES))
        while size and not self.reel:
            try:
                self.reel = bytearray(size)
            except MemoryError:
                size //= 2

    def home(self) -> None:
        if self.saves.suspend:
            self.saves.write()
        self.open(_HOME, self)

    def draw(self) -> None:
        self._drawn = True
        self.screen.draw()
        if self.saves.has_failed:  # if for want of memory, this screen may have left more
            self.saves.soon()
        if self._meter:
            self._meter.draw()

    def load(self, name: str) -> Any:
        """A module. An import starves the audio output, so the sound stops for it."""
        if system.is_loaded(name):
            return system.load_module(name)
        self.silence()
        module = system.load_module(name)
        self.resume_sound()
        return module

    def make_room(self, kilobytes: int, *others: str) -> bool:
        """Whether so much was free. If not, drop the menus and others; none may be in use."""
        is_short = _is_short_of(kilobytes)
        if is_short:
            system.unload(*(_MENUS + others))
        return not is_short

    def drop_menus(self, *others: str, but: tuple[str, ...] = ()) -> None:
        """The same, however much is free; but the pause menu stays."""
        system.unload(*(_MENUS + others), but=_PAUSE_MENU + but)

    def silence(self) -> None:
        self.speaker.fade()
        while self.speaker.is_fading():
            self.handheld.clock.wait()
        self.speaker.stop()

    def resume_sound(self) -> None:
        if self.settings[settings.EFFECTS] or self.settings[settings.MUSIC]:
            self.speaker.start()
        else:
            self.silence()

    def load_tune(self, name: str) -> None:
        self.speaker.load_tune(DATA + name + ".tune")

    def apply_settings(self) -> None:
        chosen = self.settings
        handheld = self.handheld
        if chosen[settings.METER] and not self._meter:
            self._meter = self.load("ui.meter").Meter(self.canvas)
            self._drawn = False
        elif self._meter and not chosen[settings.METER]:
            self._meter = None
            self.canvas.footer_width = self.canvas.width
            self._drawn = False
        if chosen[settings.LIGHTS] and handheld.has_lights and not handheld.lights:
            self.silence()
            handheld.open_lights()
        handheld.display.set_brightness(chosen[settings.BRIGHTNESS])
        self.speaker.set_volumes(chosen[settings.EFFECTS], chosen[settings.MUSIC])
        self.resume_sound()

    def _frame(self) -> None:
        handheld = self.handheld
        while self._next:
            self._open_next()
        if self.cue:
            self.speaker.play(self.cue)
            self.cue = None
        if not self._drawn:
            self.draw()
        if self.saves.due and not self.screen.real_time:
            self.saves.update()
        handheld.clock.wait()
        self.speaker.update()
        if handheld.lights:
            handheld.lights.update()
        if self._meter:
            self._meter.update(handheld.clock.work_ms)
        held = handheld.buttons.poll()
        if handheld.buttons.chord:
            # Only a turn can be taken back: A and B must not have been given other actions.
            turn_right = self.settings[settings.BUTTON_MAP + _A]
            turn_left = self.settings[settings.BUTTON_MAP + _B]
            are_turns = _A <= turn_right <= _B and _A <= turn_left <= _B
            held = handheld.buttons.chord.apply(held, self.screen.real_time and are_turns)
        pressed = held & ~self._held
        self._held = held
        if held:
            if self.idle >= self.settings[settings.DIM_AFTER] * 60 > 0:
                handheld.display.set_brightness(self.settings[settings.BRIGHTNESS])
            self.idle = 0
        else:
            self.idle += 1
            if self.idle == self.settings[settings.DIM_AFTER] * 60:
                handheld.display.set_brightness(_DIMMED)
        self.screen.update(held, pressed)

    def _open_next(self) -> None:
        maker, arguments = self._next
        self._next = None
        name, _, attribute = ("ui." + maker).rpartition(".")
        self.canvas.display.release_labels()  # their screen is over, and an import needs the room
        if maker == _HOME:
            if not system.is_loaded(name):
                self.canvas.banner("Loading")
            self.leave_game()
            if not system.is_loaded(name) or _is_short_of(_ROOM_FOR_THE_LOBBY):
                self._drop_family()
        elif maker.startswith(self._family + ".") and not system.is_loaded("ui." + self._family):
            self.screen = Screen(self)
            self.make_room(_ROOM_FOR_A_GAME)
        self.show(getattr(self.load(name), attribute)(*arguments))

    def leave_game(self) -> None:
        self.screen = Screen(self)
        self.game = None
        self.speaker.music(False)

    def _drop_family(self) -> None:
        if self._family:
            system.unload("ui." + self._family, "core." + self._family, *_BORROWED)
            self._family = ""
