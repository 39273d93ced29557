"""Runs one program: its frame loop, its way from screen to screen, and the hand-over to the next.

A program is a package of `ui` whose `main.start(app)` gives the first screen.
"""

from __future__ import annotations

from core.buttons import A, B
from hal import system
from hal.ticket import reload_with, restart_on_drive_writes, take_ticket
from ui.kit import settings
from ui.kit.data import DATA
from ui.kit.pixel_canvas import open_canvas
from ui.kit.saves import Saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from hal.handheld import Handheld
    from hal.speaker import Effect
    from ui.kit.meter import Meter

_DIMMED = 8  # percent
_A = 4  # places among the buttons
_B = 5


class Screen:
    """By itself, it stands in between two others and does nothing."""

    real_time = False  # whether the game goes on when nobody presses anything
    takes_pause = False  # whether Start pauses it
    is_urgent = False  # whether it is drawn without a collection first, which takes 20 ms

    def __init__(self, app: App) -> None:
        self.app = app
        self.canvas = app.canvas

    def draw(self) -> None:
        """Paint everything. Called whenever this screen comes to the front."""

    def update(self, held: int, pressed: int) -> None:
        """Advance one frame. `pressed` holds the buttons that went down in it."""

    def keep(self) -> None:
        """Have its game saved for Continue, if it is one."""


class App:
    """The first of the `programs` is the shell, where a ticket that names none of them leads."""

    def __init__(self, handheld: Handheld, programs: tuple[str, ...]) -> None:
        self._programs = programs
        self.handheld = handheld
        self.speaker = handheld.speaker
        self.ticket = take_ticket()
        self.canvas = open_canvas(handheld.display, handheld.button_labels)
        self.saves = Saves(handheld.scratch, self.canvas, self.ticket)
        self.settings = self.saves.settings
        self.screen = Screen(self)
        self.session: Screen | None = None  # the game's own screen, also behind its menus
        self.cue: Effect | None = None  # sounds with the next screen, so no import waits for it
        self.idle = 0  # frames without a button
        self._next: Callable[[], Screen] | None = self._start
        self._meter: Meter | None = None
        self.is_drawn = self._has_begun = False
        self._held = 0
        # Each of these is made once a program, and the code that did it takes 3 KB.
        parts = (self, handheld, handheld.display, handheld.buttons, self.speaker, self.saves)
        for part in parts + (self.saves.store,):
            type(part).__init__ = None  # type: ignore[assignment, method-assign]

    def run(self) -> None:
        while True:
            try:
                self._frame()
            except (Exception, SystemExit) as error:
                if (
                    self._is_shell(self.ticket)
                    and not self._has_begun
                    and (not self.ticket or "trouble" in self.ticket)
                ):
                    raise  # the shell cannot show an apology; the firmware will
                self._apologise(error)

    def show(self, screen: Screen) -> None:
        """Bring a screen to the front. It is drawn once the current one's update is over."""
        self.screen = screen
        self.is_drawn = False

    def open(self, make: Callable[[], Screen]) -> None:
        """The same, for a screen that `make` may have to import.

        It is called with the sound stopped, since an import starves the audio output, and from the
        frame loop, since a board's stack is small.
        """
        self._next = make

    def load(self, name: str) -> None:
        """Import a module in the middle of a screen. The sound stops for it, the first time."""
        if not system.is_loaded(name):
            self.silence()
            system.collect_garbage()
            system.load_module(name)
            self.resume_sound()

    def hand_over(self, ticket: dict[str, str]) -> None:
        """End this program, and start the one that the ticket names."""
        canvas = self.canvas
        canvas.notice("Loading", canvas.height * 3 // 8, canvas.letter * 13, canvas.height // 4)
        self.silence()
        saves = self.saves
        if (saves.is_due or saves.store.dirty) and not saves.write():
            ticket["unsaved"] = "1"
        if "trouble" not in ticket:  # its text needs the room
            saves.add_unsaved_settings(ticket)
        ticket["program"] = ticket.get("program", self._programs[0])
        restart_on_drive_writes(self._is_shell(ticket))
        reload_with(ticket, self.speaker.close)
        ticket.pop("settings", "")  # this board cannot reload with a ticket, so it goes on here
        self.ticket = ticket
        self.end_session()
        self._has_begun = False
        self.open(self._start)

    def end_session(self) -> None:
        """Let go of the game, so that the next one has its room."""
        self.screen = Screen(self)
        self.session = None
        self.speaker.music(False)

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

    def flash_lights(self, color: int, frames: int) -> None:
        if self.handheld.lights and self.settings[settings.LIGHTS]:
            self.handheld.lights.flash(color, frames)

    def apply_settings(self) -> None:
        chosen = self.settings
        handheld = self.handheld
        self.canvas.is_patterned = chosen[settings.PATTERNS] != 0
        if bool(chosen[settings.METER]) != bool(self._meter):
            self._meter = None
            self.canvas.footer_width = self.canvas.width
            self.is_drawn = False
            if chosen[settings.METER]:
                self.silence()
                from ui.kit.meter import Meter

                self._meter = Meter(self.canvas)
        if chosen[settings.LIGHTS] and handheld.has_lights and not handheld.lights:
            self.silence()
            handheld.open_lights()
        handheld.display.set_brightness(_DIMMED if self._is_idle() else chosen[settings.BRIGHTNESS])
        self.speaker.set_volumes(chosen[settings.EFFECTS], chosen[settings.MUSIC])

    def _is_shell(self, ticket: dict[str, str]) -> bool:
        return ticket.get("program") not in self._programs[1:]

    def _is_idle(self) -> bool:
        return self.idle >= self.settings[settings.DIM_AFTER] * 60 > 0

    def _do_both_turn(self) -> bool:
        """Whether A and B still turn the piece: no other action can be taken back."""
        right = self.settings[settings.BUTTON_MAP + _A]
        left = self.settings[settings.BUTTON_MAP + _B]
        return _A <= right <= _B and _A <= left <= _B

    def _start(self) -> Screen:
        is_shell = self._is_shell(self.ticket)
        restart_on_drive_writes(is_shell)  # or plugging a cable in would end a game
        self.idle = int(self.ticket.get("idle", 0))
        self.apply_settings()
        program = self._programs[0] if is_shell else self.ticket["program"]
        start = system.load_module("ui." + program + ".main")["start"]
        screen: Screen = start(self)  # type: ignore[operator]
        return screen

    def _apologise(self, error: BaseException) -> None:
        """The shell says what went wrong. A game that only lacked memory is saved first."""
        session = self.session if isinstance(error, MemoryError) else None
        self._next = None
        self.end_session()
        system.collect_garbage()
        ticket = {"trouble": type(error).__name__, "unsaved": "1"}
        if self.ticket.get("game", "").startswith("games/"):  # its author will want it again
            ticket.update({"list": self.ticket["program"], "at": self.ticket["game"]})
        if "continue" in self.ticket:
            ticket["continue"] = self.ticket["continue"]
        saves = self.saves
        saves.pending = None
        try:
            ticket["trouble"] = system.report(error)
            if session:
                session.keep()
            self.silence()
            if saves.write():
                del ticket["unsaved"]
        except Exception as second:  # the ticket says so; what was saved before still stands
            system.print_traceback(second)
        saves.is_due = False
        saves.store.dirty.clear()
        session = None
        system.collect_garbage()
        self.hand_over(ticket)

    def _frame(self) -> None:
        handheld = self.handheld
        while self._next or not self.is_drawn:
            if self._next:
                make, self._next = self._next, None
                self.silence()
                if self._has_begun:  # or what stays would be strewn among the garbage
                    self.canvas.new_screen()  # a menu's labels take 10 KB
                    system.collect_garbage()
                self.show(make())
                self.resume_sound()
            else:
                self._draw()
        if self.saves.is_due and not self.screen.real_time and not self.speaker.is_busy():
            had_music = self.speaker.has_music
            self.silence()
            self.saves.write()
            self.resume_sound()
            self.speaker.music(had_music)
        if self.saves.mark_frames:
            self.saves.fade_mark()
        handheld.clock.wait()
        self.speaker.update()
        if handheld.lights:
            handheld.lights.update()
        if self._meter:
            self._meter.update(handheld.clock.work_ms)
        held = handheld.buttons.poll()
        if handheld.buttons.chord:
            is_hurried = held & (A | B) != 0 and self.screen.real_time and self._do_both_turn()
            held = handheld.buttons.chord.apply(held, is_hurried)
        pressed = held & ~self._held
        self._held = held
        if held:
            if self.idle and self._is_idle():
                handheld.display.set_brightness(self.settings[settings.BRIGHTNESS])
                if handheld.display.can_dim:  # this press only wakes it
                    handheld.buttons.ignore_held()
                    held = pressed = 0
            self.idle = 0
        else:
            self.idle += 1
            if self.idle == self.settings[settings.DIM_AFTER] * 60:
                handheld.display.set_brightness(_DIMMED)
        self.screen.update(held, pressed)
        if self.cue and self.is_drawn and not self._next:
            self._sound_cue()

    def _draw(self) -> None:
        self.is_drawn = True
        self.saves.mark_frames = 0
        if not self.screen.is_urgent:
            self._sound_cue()
            system.collect_garbage()  # now, while nobody would notice the pause
        self.screen.draw()
        if self._meter:
            self._meter.draw()
        if not self._has_begun:  # the press that led here must not act again
            self._has_begun = True
            self.handheld.buttons.ignore_held()

    def _sound_cue(self) -> None:
        if self.cue:
            self.speaker.play(self.cue)
            self.cue = None
