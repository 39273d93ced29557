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
    from ui.falling.sitting import Sitting
    from ui.kit.menu import Item

_READY_FRAMES = 45
_D_PAD = 4  # its buttons have the places below this


class Play(Stage):
    takes_pause = True
    section = settings.FALLING

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.help = sitting.facts["help"]
        self.place = sitting.place

    def restart(self) -> None:
        self.new_round(0, 0)

    def new_round(self, won: int, lost: int) -> Stage:
        """Of a match that stands so."""
        self._add_to_totals()
        self.sitting.recipe = self.round_recipe(won, lost)
        if self.is_suspended:
            self.forget()
        if self.view and not self.rules.has_meter:  # two rivals at once would not fit the heap
            self.begin_here()
            return self
        return self.begin(b"")

    def round_recipe(self, won: int, lost: int) -> dict[str, str]:
        sitting = self.sitting
        recipe = dict(sitting.recipe)  # the last one belongs to its tape
        for word in ("won", "lost", "taken"):
            recipe.pop(word, "")
        if won or lost:
            recipe.update({"won": str(won), "lost": str(lost)})
        recipe["rules"] = sitting.facts["edition"]
        recipe["seed"] = str(system.fresh_seed())
        for word, value in sitting.given.items():
            if word != "well" or len(value.split("|")[0]) == self.rules.width:
                recipe[word] = str(int(value) + won + lost) if word == "seed" else value
        return recipe

    def extras(self) -> list[Item]:
        is_endless = not self.rules.can_lose or self.sitting.facts["ranks by"] == "nothing"
        return [("Finish", self._give_up)] * is_endless

    def packed(self) -> bytes:
        game = self.game
        if not game or game.over:
            return b""
        self._add_to_totals()
        has_begun = game.pieces or self.is_suspended
        if not has_begun and (not game.frames or self.app.saves.store.get(self.section)):
            return b""  # a game that has hardly begun does not replace another
        if self.app.screen is not self:  # after a MemoryError, this makes room
            self.view = None  # type: ignore[assignment]
        from core.falling.snapshot import snapshot

        return with_recipe(self.tape.recipe, snapshot(game))

    def finish(self) -> None:
        self._add_to_totals()
        self.forget()
        self.sitting.conclude()

    def begun(self) -> None:
        sitting = self.sitting
        recipe = sitting.recipe
        self.app.session = self
        sitting.outcome = None
        sitting.tape = self.tape = Tape(sitting.reel, recipe, self.state)
        self._counted = self._counts()
        self._counted[0] = bool(self.state)
        self._is_impatient = self.view is not None
        self.tag = "COACH" * (recipe.get("coach") == "1")
        if recipe.get("rounds", "1") != "1":
            self.tag = "%s - %s" % (recipe.get("won", 0), recipe.get("lost", 0))

    def shown(self) -> None:
        app = self.app
        sitting = self.sitting
        app.saves.pending = None  # the game is about to move on
        self._take_handling()
        quick = app.settings[settings.QUICK_RESTART]
        is_race = sitting.recipe.get("racing") == "1" or sitting.facts["quick"] != ""
        self.restarts_quickly = sitting.is_alone and quick + is_race >= settings.ALWAYS
        # What was pressed in a menu must not act here; what was held all along still does.
        self._ignored = ~self.game.buttons
        self._held = self._buttons = 0
        self._unturned = -1
        self._beat = app.settings[settings.COUNTDOWN] if self.game.frames else 0
        self._countdown = self._beat * 3 if self.game.frames else _READY_FRAMES
        if not sitting.prompts or not self._countdown:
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
        return self.game.over and (self.game.won or self.sitting.facts["ranks by"] != "time")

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

    def _take_handling(self) -> None:
        chosen = self.app.settings
        handling = chosen[:FIRST_SIZE] + chosen[settings.MORE_HANDLING : settings.QUICK_RESTART]
        # A drop that is off the d-pad is no rolling thumb.
        if not self.sitting.filters_diagonals or chosen[settings.BUTTON_MAP] >= _D_PAD:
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

    def _give_up(self) -> None:
        self.game.end(False)
        self.finish()
