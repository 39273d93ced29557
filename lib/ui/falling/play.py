"""A falling-block game on the player's buttons: countdown, recording, pause and suspension."""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, SELECT, START, A, B
from core.handling import DIAGONAL_FILTER, HANDLING_SIZE
from core.tape import Tape
from hal import system
from ui.falling.stage import Stage
from ui.kit import settings, sounds
from ui.kit.saves import with_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.falling.rules import Rules
    from ui.kit.app import App, Screen
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action, Item

_READY_FRAMES = 45
_D_PAD = 4  # its buttons have the places below this


class Play(Stage):
    """Every new game takes the words that are `given`: a seed, a queue or a well.

    Without `prompts` there is no countdown, and a record takes the last initials.
    """

    takes_pause = prompts = filters_diagonals = True
    section = settings.FALLING
    given: dict[str, str]

    def __init__(
        self, app: App, entry: Entry, recipe: dict[str, str], rules: Rules, reel: bytearray
    ) -> None:
        super().__init__(app, entry, recipe, rules)
        app.session = self
        self.help = entry.get("help")
        self.place = entry.place()
        self.tag = "COACH" if recipe["coach"] == "1" else ""
        self._reel = reel

    def restart(self) -> None:
        self.recipe = recipe = dict(self.recipe)  # the last one belongs to its tape
        recipe["seed"] = str(system.fresh_seed())
        for word, value in self.given.items():
            if word != "well" or len(value.split("|")[0]) == self.rules.width:
                recipe[word] = value
        if self.is_suspended:
            self.forget()
        self.begin(b"")

    def extras(self) -> list[Item]:
        return [] if self.rules.can_lose else [("Finish", self._give_up)]

    def packed(self) -> bytes:
        game = self.game
        if not game or game.over:
            return b""
        # A game that has hardly begun does not replace another.
        is_first = game.frames and not self.app.saves.store.get(self.section)
        if not (game.pieces or self.is_suspended or is_first):
            return b""
        from core.falling.snapshot import snapshot

        return with_recipe(self.recipe, snapshot(game))

    def finish(self) -> None:
        self.app.open(self._conclude)

    def begun(self) -> None:
        self.tape = Tape(self._reel, self.recipe, self.state)
        if self.tag:
            self.app.load("ui.falling.coach")
            from ui.falling.coach import Coach

            self.coach = Coach(self.game)

    def shown(self) -> None:
        app = self.app
        app.saves.pending = None  # the game is about to move on
        self._take_handling()
        if self.coach:
            self.coach.begin()
        # What was pressed in a menu must not act here; what was held all along still does.
        self._ignored = ~self.game.buttons
        self._held = self._buttons = 0
        self._unturned = -1
        self._beat = app.settings[settings.COUNTDOWN] if self.game.frames else 0
        self._countdown = self._beat * 3 if self.game.frames else _READY_FRAMES
        if not self.prompts or not self._countdown:
            self._countdown = 0
            app.speaker.music(True)
        else:
            self._announce()

    def update(self, held: int, pressed: int) -> None:
        if self.game.over:
            self.wind_down()
        elif pressed & START:
            self.leave()
            self.pause()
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
            tape = self.tape
            if not tape.full:
                tape.add(self._buttons)
                if tape.full:
                    self.view.callouts.say(b"REPLAY", b"FULL")
            self.advance(self._buttons)

    def _take_handling(self) -> None:
        chosen = self.app.settings
        handling = chosen[:HANDLING_SIZE]
        # A drop that is off the d-pad is no rolling thumb.
        if not self.filters_diagonals or chosen[settings.BUTTON_MAP] >= _D_PAD:
            handling[DIAGONAL_FILTER] = 0
        if handling != self.game.handling:
            self.game.handling[:] = handling
            self.tape.note_handling(handling)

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

    def _conclude(self) -> Screen:
        from ui.falling.finish import conclude

        self.forget()
        items: list[Item] = [
            ("Play again", self.restart),
            ("Watch replay", lambda: self.app.open(lambda: self._watch(result.return_here))),
        ]
        result, first = conclude(self, items, self.prompts)
        return first

    def _watch(self, then: Action) -> Screen:
        from ui.falling.replay import Replay

        self.drop_game()
        return Replay(self.app, self.entry, self.rules, self.tape, then)

    def _give_up(self) -> None:
        self.game.end(False)
        self.finish()
