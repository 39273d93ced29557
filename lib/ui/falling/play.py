"""A falling-block game on the player's buttons: countdown, recording, pause and suspension."""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, SELECT, START, A, B
from core.handling import DIAGONAL_FILTER, HANDLING_SIZE
from core.tape import Tape
from hal import system
from ui import settings, sounds
from ui.falling.stage import Stage
from ui.saves import SUSPENDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.falling.rules import Rules
    from ui.app import App

_READY_FRAMES = 45
_D_PAD = 4  # its buttons have the places below this


class Play(Stage):
    """`state` is the snapshot of a suspended game to go on with, or empty."""

    takes_pause = True

    def __init__(self, app: App, recipe: dict[str, str], rules: Rules, state: bytes) -> None:
        super().__init__(app, recipe, rules)
        self.help = recipe["game"]
        self.outcome: Any = None
        self.is_suspended = state != b""  # whether Continue stands for this game
        self.tag = "COACH" if recipe["coach"] == "1" else ""
        if state:
            self.begin(state)
        else:
            self.restart()

    def restart(self) -> None:
        app = self.app
        launch = app.launch
        self.recipe = recipe = dict(self.recipe)  # the last one belongs to its tape
        recipe["seed"] = launch.get("seed") or str(system.fresh_seed())
        if "queue" in launch:
            recipe["queue"] = launch["queue"]
        if len(launch.get("well", "").split("|")[0]) == self.rules.width:
            recipe["well"] = launch["well"]
        self.drop_suspended()
        app.game = None
        self.begin(b"")

    def drop_suspended(self) -> None:
        self.app.saves.suspend = None
        if self.is_suspended:
            self.is_suspended = False
            self.app.saves.store.put(SUSPENDED, b"")

    def watch(self) -> None:
        self.game = self.app.game = self.coach = self.pilot = None
        self.app.open("falling.watch.Replay", self.app, self.recipe, self.rules, self.state, self)

    def quit(self) -> None:
        self.app.home()

    def finish(self) -> None:
        self.app.open("menus.falling_result.conclude", self)

    def begun(self) -> None:
        app = self.app
        app.game = self.game
        app.tape = self._tape = Tape(app.reel, self.recipe, self.state)
        if self.tag:
            self.coach = app.load("ui.falling.coach").Coach(self.game)

    def shown(self) -> None:
        app = self.app
        app.saves.suspend = None  # the game is about to move on
        self._take_handling()
        if self.coach:
            self.coach.begin()
        # What was pressed in a menu must not act here; what was held all along still does.
        self._ignored = ~self.game.buttons
        self._held = self._buttons = 0
        self._unturned = -1
        self._beat = app.settings[settings.COUNTDOWN] if self.game.frames else 0
        self._countdown = self._beat * 3 if self.game.frames else _READY_FRAMES
        if "scripted" in app.launch or not self._countdown:
            self._countdown = 0
            app.speaker.music(True)
        else:
            self._announce()

    def update(self, held: int, pressed: int) -> None:
        if self.game.over:
            self.wind_down()
        elif pressed & START:
            self._pause()
        elif self._countdown > 1 and (self._beat or not pressed & ~(LEFT | RIGHT)):
            # A direction can be held ready. Any other press cuts READY short, and counts.
            self._countdown -= 1
            if self._beat and self._countdown % self._beat == 0:
                self._announce()
            self._remap(held, pressed & (LEFT | RIGHT))
        else:
            if self._countdown:
                self._countdown = 0
                self.view.hide_notice()
                self.app.speaker.music(True)
            if held != self._held or self._ignored:
                self._remap(held, pressed)
            tape = self._tape
            if not tape.full:
                tape.add(self._buttons)
                if tape.full:
                    self.view.callouts.say(b"REPLAY", b"FULL")
            self.advance(self._buttons)

    def _take_handling(self) -> None:
        chosen = self.app.settings
        handling = chosen[:HANDLING_SIZE]
        # The window filters its own keys; and a drop that is off the d-pad is no rolling thumb.
        if "keyboard" in self.app.launch or chosen[settings.BUTTON_MAP] >= _D_PAD:
            handling[DIAGONAL_FILTER] = 0
        if handling != self.game.handling:
            self.game.handling[:] = handling
            self._tape.note_handling(handling)

    def _remap(self, held: int, pressed: int) -> None:
        chosen = self.app.settings
        self._held = held
        buttons = 0
        for place in range(8):
            button = 1 << chosen[settings.BUTTON_MAP + place]
            if held & button & ~START:
                buttons |= 1 << place
                if pressed & button:
                    self._ignored &= ~(1 << place)
        self._ignored &= buttons
        self._buttons = buttons & ~self._ignored
        if self.app.handheld.buttons.chord:
            self._take_turn_back(pressed)

    def _take_turn_back(self, pressed: int) -> None:
        """The first of A+B has turned the piece. A hold undoes that; else the other turn does."""
        game = self.game
        if pressed & (A | B):
            self._unturned = game.pieces << 2 | game.turn
        elif not self._held & (A | B):
            if pressed & SELECT and self._unturned >> 2 == game.pieces and not game.can_hold:
                self._buttons |= (0, A, 0, B)[self._unturned - game.turn & 3]
            self._unturned = -1

    def _announce(self) -> None:
        self.view.show_notice(str(self._countdown // self._beat) if self._beat else "READY")
        self.app.speaker.play(sounds.CURSOR if self._beat else sounds.READY)

    def _pause(self) -> None:
        app = self.app
        self.leave()
        app.cue = sounds.BACK
        game = self.game
        if game.pieces or self.is_suspended or (game.frames and not app.saves.store.get(SUSPENDED)):
            app.saves.suspend = self._suspended
        app.saves.soon()
        extras = [] if self.rules.can_lose else [("Finish", self._give_up)]
        app.open("menus.pause.Pause", self, extras)

    def _suspended(self) -> bytes:
        self.is_suspended = True
        self.app.settings[settings.LAST_SUSPENDED] = 0
        words = sorted([word + "=" + value for word, value in self.recipe.items()])
        state: bytes = self.app.load("core.falling.snapshot").snapshot(self.game)
        return " ".join(words).encode() + b"\n" + state

    def _give_up(self) -> None:
        self.game.end(False)
        self.finish()
