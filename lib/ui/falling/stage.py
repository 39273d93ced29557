"""Shows a running game, whoever presses the buttons: its picture, sounds, lights and ending."""

from __future__ import annotations

from core.falling import events
from core.falling.game import new_game
from core.falling.well import HIDDEN
from hal import system
from hal.unloading import unload_all_but
from ui.falling.view import View
from ui.kit import colors, sounds
from ui.kit.session import Session
from ui.kit.settings import GHOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.game import Game
    from ui.falling.coach import Coach
    from ui.falling.layout import Layout
    from ui.falling.sitting import Sitting

_CURTAIN_PERIOD = 2  # frames a row
_ENDING_FRAMES = 90
_REVEAL_FRAMES = 150  # more, to see a stack that was hidden
_DANGER = HIDDEN + 6


class Stage(Session):
    """`view` exists only while this screen is at the front. `tag` is shown beside the well."""

    real_time = is_urgent = True  # it collects the garbage itself, once it has made room
    takes_pause = False
    tag = ""
    coach: Coach | None = None
    is_coached = True
    game: Game
    view: View

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        self.rules = sitting.rules
        self.drop_game()

    def begin(self, state: bytes) -> Stage:
        """Come to the front with a new game of the recipe, or with the one in a snapshot."""
        self.drop_game()  # before the next, to need no room for two
        self.state = state
        self.app.show(self)
        return self

    def begin_here(self) -> None:
        """A new game on the screen as it is, which is quicker."""
        self.state = b""
        new_game(self.rules, self.sitting.recipe, self.game)
        self.begun()
        self.jumped()
        self.shown()

    def jumped(self) -> None:
        """The game is at another moment."""
        self.ending = -1
        self.view.refresh()
        self.app.speaker.hurry(self.game.well.top < _DANGER)
        if self.coach:
            self.coach.begin()

    def drop_game(self) -> None:
        self.game = self.view = self.coach = None  # type: ignore[assignment]

    def begun(self) -> None:
        """Called when the game has been made."""

    def shown(self) -> None:
        """Called whenever the game has been drawn."""
        self.app.speaker.music(True)

    def finish(self) -> None:
        """Called when the game's ending has been shown."""
        raise NotImplementedError

    def think(self, busy: bool) -> bool:
        """Let whoever thinks about this game do a slice. True if that took the spare time."""
        # A rival comes first: what it has not thought by its deadline, it thinks in one frame.
        referee = self.game.referee
        if referee and referee.think(busy):
            return True
        return self.coach is not None and self.coach.think(self.view)

    def draw(self) -> None:
        app = self.app
        sitting = self.sitting
        self.view = None  # type: ignore[assignment]
        self.make_room()
        if not self.game:  # only now: `begin` is called too deep for a board's stack
            app.silence()
            self.canvas.new_screen()  # the last screen's tiles would split the game's room
            system.collect_garbage()
            self.game = new_game(self.rules, sitting.recipe)
            if self.state:
                self._restore()
                self.make_room()
            self.ending = -1  # until the game is over; then it counts frames
            app.load_tune(sitting.facts["tune"])
            if sitting.coach and self.is_coached:
                self.coach = sitting.coach(app, self.game)
            self.begun()
        if self.coach:
            self.coach.begin()
        layout = self._paint_scene()
        self.make_room()
        system.collect_garbage()
        has_ghost = self.rules.has_drop and not self.rules.hides and app.settings[GHOST] != 0
        self.view = View(self.canvas, layout, self.game, has_ghost)
        app.resume_sound()
        app.speaker.hurry(self.game.well.top < _DANGER)
        self.shown()

    def make_room(self) -> None:
        unload_all_but(self.sitting.modules)

    def leave(self) -> None:
        self.view = None  # type: ignore[assignment]
        self.app.speaker.music(False)

    def advance(self, buttons: int) -> None:
        """One frame of the game. What time it leaves goes to thinking, then to drawing."""
        happened = self.game.step(buttons)
        view = self.view
        busy = view.update(happened)
        if self.rules.has_meter:
            busy |= view.note_rival()
        if happened:
            self._sound(happened)
            if self.coach and happened & events.ENTERED:
                self.coach.begin()
            if happened & events.LOCKED:
                return
        thought = self.think(busy)
        if not (thought and busy):
            view.catch_up(busy, thought)

    def wind_down(self) -> None:
        game = self.game
        view = self.view
        view.catch_up(view.update(events.ENDED if self.ending < 0 else 0), False)
        self.ending = max(0, self.ending)
        if view.well.is_animating():
            return
        if not self.ending:
            self.app.speaker.music(False)
            self.app.speaker.play(sounds.WIN if game.won else sounds.LOSE)
        self.ending += 1
        frames = self.ending - _REVEAL_FRAMES * self.rules.hides
        if frames > 0 and frames % _CURTAIN_PERIOD == 0:
            view.well.curtain(frames // _CURTAIN_PERIOD - 1, game.won)
        if frames == _ENDING_FRAMES:
            self.leave()
            self.finish()

    def _paint_scene(self) -> Layout:
        self.app.silence()
        from ui.falling.scene import paint_scene

        return paint_scene(self.sitting, self.game, self.tag)

    def _restore(self) -> None:
        from core.falling.snapshot import restore

        restore(self.game, self.state)

    def _sound(self, happened: int) -> None:
        speaker = self.app.speaker
        lock = self.game.last_lock
        if happened & events.PRAISED:
            self._cheer(sounds.CLEARS[0], colors.GREEN, 15)
        elif happened & events.UNDONE:
            speaker.play(sounds.BACK)
        elif happened & events.LOCKED:
            speaker.play(sounds.HARD_DROP if happened & events.HARD_DROPPED else sounds.LOCK)
            speaker.hurry(self.game.well.top < _DANGER)
            if happened & events.LEVELLED_UP:
                self._cheer(sounds.LEVEL_UP, colors.GREEN, 40)
            elif lock.spin:
                self._cheer(sounds.SPIN, colors.PIECES["T"], 30)
            elif lock.lines:
                color = colors.GOLD if lock.lines > 3 else colors.CYAN
                self._cheer(sounds.CLEARS[min(lock.lines, 4) - 1], color, 10 + lock.lines * 5)
        elif happened & events.RESTACKED:
            self._cheer(sounds.RUMBLE, colors.RED, 20)
        elif happened & events.HELD:
            speaker.play(sounds.HOLD)
        elif happened & events.TURNED:
            speaker.play(sounds.TURN)
        elif happened & events.SHIFTED:
            speaker.play(sounds.SHIFT)

    def _cheer(self, effect: tuple[int, bytes], color: int, frames: int) -> None:
        self.app.speaker.play(effect)
        self.app.flash_lights(color, frames)
