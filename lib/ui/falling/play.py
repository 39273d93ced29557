"""A falling-block game on the player's buttons: countdown, recording, pause and suspension."""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, SELECT, START, A, B
from core.handling import DIAGONAL_FILTER, FIRST_SIZE
from core.tape import Tape
from hal import system
from ui.falling.stage import Stage
from ui.kit import settings, sounds
from ui.kit.numbers import pack_numbers, read_numbers
from ui.kit.saves import with_recipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.falling.rules import Rules
    from ui.kit.app import App, Screen
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action, Item

_READY_FRAMES = 45
_D_PAD = 4  # its buttons have the places below this


class Play(Stage):
    """Every new game takes the words that are `given`: a seed, a queue or a well.

    Without `prompts` there is no countdown, and a record takes the last initials. `outcome` is
    what `ui.falling.finish` keeps of the last game.
    """

    takes_pause = prompts = filters_diagonals = is_alone = True
    section = settings.FALLING
    given: dict[str, str]
    outcome: Any = None

    def __init__(
        self, app: App, entry: Entry, recipe: dict[str, str], rules: Rules, reel: bytearray
    ) -> None:
        super().__init__(app, entry, recipe, rules)
        self.help = entry.get("help")
        self.place = entry.place()
        self._reel = reel

    def restart(self) -> None:
        self.new_round(0, 0)

    def new_round(self, won: int, lost: int) -> None:
        """Of a match that stands so."""
        self._add_to_totals()
        self.recipe = self.round_recipe(won, lost)
        if self.is_suspended:
            self.forget()
        is_in_view = self.app.screen is self and self.view and self.tag == self._tag()
        self.begin_here() if is_in_view else self.begin(b"")

    def round_recipe(self, won: int, lost: int) -> dict[str, str]:
        recipe = dict(self.recipe)  # the last one belongs to its tape
        for word in ("won", "lost", "taken"):
            recipe.pop(word, "")
        if won or lost:
            recipe.update({"won": str(won), "lost": str(lost)})
        recipe["rules"] = self.entry.get("edition")
        recipe["seed"] = str(system.fresh_seed())
        for word, value in self.given.items():
            if word != "well" or len(value.split("|")[0]) == self.rules.width:
                recipe[word] = str(int(value) + won + lost) if word == "seed" else value
        return recipe

    def begin(self, state: bytes) -> None:
        self.app.session = self
        self.outcome = None
        self.tag = self._tag()
        super().begin(state)

    def watch(self, tape: Tape, then: Action) -> Stage:
        from ui.falling.replay import Replay

        self.drop_game()
        return Replay(self, tape, then, self._take_over)

    def watch_last(self) -> Stage:
        return self.watch(self.tape, lambda: self.app.open(self._result))

    def extras(self) -> list[Item]:
        is_endless = not self.rules.can_lose or self.entry.get("ranks by") == "nothing"
        return [("Finish", self._give_up)] * is_endless

    def packed(self) -> bytes:
        game = self.game
        if not game or game.over:
            return b""
        self._add_to_totals()
        # A game that has hardly begun does not replace another.
        is_first = game.frames and not self.app.saves.store.get(self.section)
        if not (game.pieces or self.is_suspended or is_first):
            return b""
        from core.falling.snapshot import snapshot

        return with_recipe(self.recipe, snapshot(game))

    def finish(self) -> None:
        self.app.open(self._conclude)

    def _result(self) -> Screen:
        from ui.falling.finish import result

        return result(self)

    def begun(self) -> None:
        self.tape = Tape(self._reel, self.recipe, self.state)
        self._counted = self._counts()
        self._counted[0] = bool(self.state)
        self._is_impatient = self.view is not None
        if self.recipe.get("coach") == "1" and not self.coach:
            self.app.load("ui.falling.coach")
            from ui.falling.coach import Coach

            self.coach = Coach(self.game)

    def shown(self) -> None:
        app = self.app
        app.saves.pending = None  # the game is about to move on
        self._take_handling()
        quick = app.settings[settings.QUICK_RESTART]
        is_race = self.recipe.get("racing") == "1" or self.entry.get("quick") != ""
        self.restarts_quickly = self.is_alone and quick + is_race >= settings.ALWAYS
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
        if (
            pressed & START
            and held & SELECT
            and self.restarts_quickly
            and not self._is_result_due()
        ):
            self.restart()
        elif self.game.over:
            self.wind_down()
        elif pressed & START:
            self.leave()
            self.pause()
        elif self._countdown > 1 and (self._beat or not self._cuts_ready_short(pressed)):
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

    def _cuts_ready_short(self, pressed: int) -> bool:
        """That press then counts. A direction can be held ready, unless the restart was quick."""
        return pressed & (-1 if self._is_impatient else ~(LEFT | RIGHT)) != 0

    def _is_result_due(self) -> bool:
        """Whether the game has ended with what may be a record."""
        return self.game.over and (self.game.won or not self.entry.is_race)

    def _tag(self) -> str:
        recipe = self.recipe
        if recipe.get("rounds", "1") != "1":
            return "%s - %s" % (recipe.get("won", 0), recipe.get("lost", 0))
        return "COACH" * (recipe.get("coach") == "1")

    def _counts(self) -> list[int]:
        """In the order of the totals."""
        game = self.game
        stats = game.stats
        return [1, game.frames, game.pieces, game.score.lines, stats.fours, stats.spins, stats.keys]

    def _add_to_totals(self) -> None:
        if self.game and self.game.pieces:
            store = self.app.saves.store
            counts = self._counts()
            totals = read_numbers(store.get(settings.TOTALS))
            totals += [0] * (len(counts) - len(totals))
            for n, count in enumerate(counts):
                totals[n] += max(0, count - self._counted[n])
            self._counted = counts
            store.put(settings.TOTALS, pack_numbers(totals))

    def _take_over(self, state: bytes) -> None:
        self.recipe = dict(self.recipe, taken="1")
        self.begin(state)

    def _take_handling(self) -> None:
        chosen = self.app.settings
        handling = chosen[:FIRST_SIZE] + chosen[settings.MORE_HANDLING : settings.QUICK_RESTART]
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

        self._add_to_totals()
        self.forget()
        return conclude(self)

    def _give_up(self) -> None:
        self.game.end(False)
        self.finish()
