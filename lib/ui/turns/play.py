"""Takes the turns of any turn-based game: people's and the computer's, undo, hints and saving."""

from __future__ import annotations

from core.buttons import START, A, B
from core.table.thinker import GENTLE, HARD, Thinker
from hal.speaker import TUNES
from hal.system import collect_garbage, load_module
from hal.unloading import loaded_modules, unload_all_but
from ui.grid.shades import SHADES
from ui.kit import colors, sounds
from ui.kit.captions import Captions
from ui.kit.data import read
from ui.kit.saves import with_recipe
from ui.kit.settings import TABLE
from ui.turns import seats
from ui.turns.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from core.table.turns import Turns
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action, Item
    from ui.kit.session import Task

_LAMP_FRAMES = 6
_NEVER_MIND = (TUNES, bytes((72, 8, 69, 8, 72, 8, 74, 6, 77, 18)))


def _read_book(name: str, offset: int, length: int) -> bytes:
    return read("table/" + name, offset, length)


class Play(Board):
    """A game's own screen adds what `Board` asks for, and calls `commit`, `undo` and `ask_hint`."""

    section = TABLE
    task: Task | None = None
    after_demo: Action | None = None  # if this round is only shown
    _is_task_new = _wants_hint = False
    _following: dict[str, str] | None = None  # the next round's recipe, once this one is recorded

    def __init__(self, app: App, entry: Entry, game: Turns) -> None:
        super().__init__(app)
        app.session = self
        self.entry = entry
        self.game = game
        self.help = entry.get("help")
        self.place = entry.place()
        self._opponent: type[Thinker] = load_module(entry.get("opponent"))["Opponent"]  # type: ignore[assignment]
        self._gentle = self._opponent
        if str(GENTLE) in game.recipe["players"]:
            self._gentle = load_module(entry.get("gentle"))["Opponent"]  # type: ignore[assignment]
        app.load_tune("calm")
        self._kept = loaded_modules()

    def extras(self) -> list[Item]:
        return [("Undo", self.undo), ("Hint", self.ask_hint)]

    def packed(self) -> bytes:
        game = self.game
        if self.after_demo:
            return b""
        if self._following is not None:  # so that the totals outlast the power switch
            return with_recipe(self._following, b"") if self._following else b""
        moves = b"".join([move.to_bytes(3, "big") for move in game.moves])
        return with_recipe(game.recipe, moves) if moves or "totals" in game.recipe else b""

    def start_round(self, recipe: dict[str, str]) -> None:
        """Another game of the same kind, on a screen of its own."""
        self.app.saves.stage()
        app, entry, is_suspended = self.app, self.entry, self.is_suspended
        screen, rules, kept = type(self), type(self.game), self._kept
        app.end_session()

        def make() -> Play:
            unload_all_but(kept)  # the result's code, so that each round has the first one's room
            play = screen(app, entry, rules(recipe))
            play.is_suspended = is_suspended
            return play

        app.open(make)

    def conclude(self) -> Action:
        """Record how it went. Returns what leads on from here."""
        self.app.load("ui.turns.finish")
        from ui.turns.finish import next_round, result

        self._following = following = next_round(self.game)
        self.keep()
        items: list[Item] = [("Next round", lambda: self.start_round(following))]
        screen = result(
            self.app, self.entry, self.game, items, self.finish, self.seek_turning_point
        )
        self.after_review = screen.return_here
        return screen.return_here

    def retire(self) -> None:
        """The game is over, and no round follows it."""
        self._following = {}
        self.keep()

    def finish(self) -> None:
        self.retire()
        self.quit()

    def draw(self) -> None:
        self.canvas.clear(False)
        self.draw_board()
        self.captions = Captions(self.canvas, self.figure_letters)
        self._begin(self._turn())
        while self._catch_up():
            pass
        self.app.speaker.music(not self.game.ending)

    def update(self, held: int, pressed: int) -> None:
        if pressed and self.after_demo:
            self.app.cue = sounds.CONFIRM
            self.after_demo()
            return
        if pressed & START and not self.game.ending:
            self.task = None
            self.note = ""
            self.pause()
            return
        is_sent = self.task and not self._is_task_new
        if not self.task:
            if pressed:
                self.note = ""
            if not (self.control(held, pressed) or self._catch_up()):
                self.rest()
        # A task starts here, not where it was asked for, so that calls do not nest too deep.
        if self.task and (pressed or not is_sent or not self._catch_up()):
            self._is_task_new = False
            try:
                self.task.send(pressed) if is_sent else next(self.task)
            except StopIteration:
                self.task = None

    def commit(self, move: int) -> None:
        """A person's move."""
        self._begin(self._turn(move))

    def undo(self) -> None:
        length = self.undo_length()
        if length < 0:
            self.note = "Nothing to undo"
        else:
            self.game.replay(self.game.moves[:length])
            if self.is_undo_help:
                self.game.recipe["helped"] = "1"
            self.is_unsaved = True
        self.app.cue = sounds.RUMBLE if length < 0 else sounds.BACK
        self.app.show(self)

    def ask_hint(self) -> None:
        if self.app.screen is self:
            self._begin(self._hint())
        else:
            self._wants_hint = self.is_persons_turn()
            self.app.show(self)

    def restart(self) -> None:
        self.game.recipe.pop("clock", "")
        self.game.recipe.pop("past", "")
        self.game.replay(())
        if self.is_suspended:  # the totals stay
            self.keep()
        else:
            self.forget()
        self.app.show(self)

    def _begin(self, task: Task) -> None:
        self.task = task
        self._is_task_new = True

    def _turn(self, move: int = -1) -> Task:
        """Make that move, if any, and then the computer's, until a person is to move."""
        game = self.game
        while True:
            if move >= 0:
                game.play(move)
                self.is_unsaved = not self.after_demo
                yield from self.show_move(move)
            if game.ending:
                break
            yield from self.begin_turn()
            if self.is_persons_turn():
                if self._wants_hint:
                    self._wants_hint = False
                    yield from self._hint()
                return
            move = yield from self._think(seats.level_of(game, game.seat), self.computer_frames)
        yield from self._end()

    def _think(self, level: int, least_frames: int) -> Generator[None, int, int]:
        """The move, or -1 if a person stopped it."""
        game = self.game
        yield
        collect_garbage()  # so that the thinker's small objects fill small gaps, not the large ones
        opponent = self._gentle if level == GENTLE else self._opponent
        thinker = opponent(game, level, game.option("seed", 0), _read_book)
        frames = 0
        is_done = False
        while not is_done or frames < least_frames:
            if (yield) & B and self.is_persons_turn():
                thinker.move = -1
                break
            if frames % _LAMP_FRAMES == 0:
                self._lamp(frames // _LAMP_FRAMES % 4)
            frames += 1
            is_done = is_done or thinker.step()
        self._lamp(-1)
        return thinker.move

    def _lamp(self, corner: int) -> None:
        """The sign of thinking: a block that circles in the footer's right corner."""
        canvas = self.canvas
        size = canvas.gap * 2
        x = canvas.width - size * 3
        y = canvas.height - canvas.line + (canvas.line - size * 2) // 2
        canvas.fill(x, y, size * 2, size * 2, colors.BLACK)
        if corner >= 0:
            ink = SHADES[seats.shade_of(self.game, self.game.seat)]
            canvas.fill(x + (0 < corner < 3) * size, y + corner // 2 * size, size, size, ink)

    def _hint(self) -> Task:
        self.note = "Thinking...   {B} stop"
        self._catch_up()
        move = yield from self._think(HARD, 0)
        self.note = ""
        if move >= 0:
            self.game.recipe["helped"] = "1"
            self.note = "Try this: {A} plays it"
            self.suggest(move)

    def _end(self) -> Task:
        app = self.app
        app.speaker.music(False)
        app.speaker.play(_NEVER_MIND if seats.has_lost(self.game) else sounds.WIN)
        app.flash_lights(colors.GOLD * (not seats.has_lost(self.game)), 60)
        self.note = self.ending()
        pressed = yield
        while app.speaker.is_busy() and not pressed:
            pressed = yield
        onward = self.after_demo or self.conclude()  # recorded now; the board may be studied first
        if not pressed & A:
            yield from self.finale()
        app.cue = sounds.CONFIRM
        onward()

    def _catch_up(self) -> bool:
        """Redraw one thing that is out of date: all at once would delay the next press."""
        game = self.game
        seat = (game.winners() or [-1])[0] if game.ending else game.seat
        headline = self.headline()
        is_nobodys = seat < 0 or (game.ending and headline)
        ink = colors.GOLD if is_nobodys else SHADES[seats.shade_of(game, seat)]
        thinking = "" if game.ending else "Thinking...   {Start} pause"
        keys = self.keys() if self.is_persons_turn() else thinking
        note = self.note
        if self.after_demo and not game.ending:
            headline = self.canvas.name_buttons("Watch.  {A} skips")
            note = self.entry.get("goal")
        return (
            self.captions.headline(headline or self._whose_turn(), ink)
            or self.captions.footer(note, keys)
            or self.captions.figures(self.figures())
            or self.catch_up()
        )

    def _whose_turn(self) -> str:
        if self.game.ending:
            return seats.verdict(self.game)
        name = seats.name_of(self.game, self.game.seat)
        return "Your turn" if name == "You" else name + "'s turn"
