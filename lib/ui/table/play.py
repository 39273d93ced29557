"""Takes the turns of any turn-based game: people's and the computer's, undo, hints and saving."""

from __future__ import annotations

from core.buttons import START, B
from core.table.games import opponent_module
from core.table.thinker import HARD
from hal.system import collect_garbage, print_traceback
from ui import colors, sounds
from ui.canvas import DATA
from ui.screen import Screen
from ui.table import seats
from ui.table.suspended import put_suspended
from ui.tiling.captions import Captions
from ui.tiling.idle_save import IdleSave
from ui.tiling.shades import SHADES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    from core.table.turns import Turns
    from ui.app import App
    from ui.table.board import Board, Task

_ROOM_TO_THINK = 30  # KB
_LAMP_FRAMES = 6


def _read_book(name: str, offset: int, length: int) -> bytes:
    with open(DATA + "table/" + name, "rb") as file:
        file.seek(offset)
        return file.read(length)


class Play(Screen):
    takes_pause = True
    note = ""  # for the footer, until the next press
    task: Any = None
    _is_task_new = False
    is_suspended = False  # whether Continue stands for this game

    def __init__(self, app: App, game: Turns, make_board: Callable[[Play], Board]) -> None:
        super().__init__(app)
        self.game = app.game = game
        self.help = game.recipe["game"]
        self.board = make_board(self)
        self._idle_save = IdleSave()
        self._wants_hint = False

    def is_persons_turn(self) -> bool:
        return not (self.game.ending or seats.level_of(self.game, self.game.seat))

    def draw(self) -> None:
        self.app.drop_menus()
        self.app.make_room(_ROOM_TO_THINK)
        self.canvas.clear(False)
        self.board.draw()
        self.captions = Captions(self.app, self.board.figure_letters)
        self._begin(self._turn())
        while self._catch_up():
            pass
        self.app.speaker.music(not self.game.ending)

    def update(self, held: int, pressed: int) -> None:
        if pressed & START and not self.game.ending:
            self._pause()
            return
        is_sent = self.task and not self._is_task_new
        if not self.task:
            if pressed:
                self.note = ""
            is_busy = self.board.control(held, pressed) or self._catch_up()
            if not is_busy and self._idle_save.is_due(self.app.idle):
                self.suspend(True)
        # A task starts here, not where it was asked for, so that calls do not nest too deep.
        if self.task and (pressed or not is_sent or not self._catch_up()):
            self._is_task_new = False
            try:
                self.task.send(pressed if is_sent else None)
            except StopIteration:
                self.task = None

    def commit(self, move: int) -> None:
        """A person's move."""
        self._begin(self._turn(move))

    def undo(self) -> None:
        length = self.board.undo_length()
        if length < 0:
            self.note = "Nothing to undo"
        else:
            self.game.replay(self.game.moves[:length])
            if self.board.is_undo_help:
                self.game.recipe["helped"] = "1"
            self._idle_save.is_unsaved = True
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
        self.suspend(self.is_suspended)  # the totals stay
        self.app.show(self)

    def quit(self) -> None:
        self.app.start_game("table", "choose", self.help)

    def suspend(self, keeps: bool) -> None:
        """Let Continue stand for this game as it is, or no longer."""
        game = self.game
        keeps = keeps and bool(game.moves or "totals" in game.recipe)
        if keeps or self.is_suspended:
            put_suspended(self.app, game.recipe if keeps else {}, game.moves)
        self.is_suspended = keeps
        self._idle_save.is_unsaved = False
        self.app.saves.soon()

    def _begin(self, task: Task) -> None:
        self.task = task
        self._is_task_new = True

    def _turn(self, move: int = -1) -> Task:
        """Make that move, if any, and then the computer's, until a person is to move."""
        game = self.game
        board = self.board
        while True:
            if move >= 0:
                game.play(move)
                self._idle_save.is_unsaved = True
                yield from board.show_move(move)
            if game.ending:
                break
            yield from board.begin_turn()
            if self.is_persons_turn():
                if self._wants_hint:
                    self._wants_hint = False
                    yield from self._hint()
                return
            move = yield from self._think(seats.level_of(game, game.seat), board.computer_frames)
        yield from self._end()

    def _think(self, level: int, least_frames: int) -> Generator[None, int, int]:
        """The move, or -1 if a person stopped it."""
        app = self.app
        game = self.game
        yield
        collect_garbage()  # so that the thinker's small objects fill small gaps, not the large ones
        opponent = app.load(opponent_module(self.help)).Opponent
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
            try:
                is_done = is_done or thinker.step()
            except MemoryError as error:  # a weaker move is better than a lost game
                print_traceback(error)
                is_done = True
                if thinker.move < 0:
                    thinker.move = next(game.legal_moves())
        self._lamp(-1)
        return int(thinker.move)

    def _lamp(self, corner: int) -> None:
        """The sign of thinking: a block that circles in the footer's right corner."""
        canvas = self.canvas
        size = canvas.gap * 2
        x = canvas.width - size * 3
        y = canvas.height - canvas.line + (canvas.line - size * 2) // 2
        canvas.display.fill(x, y, size * 2, size * 2, colors.BLACK)
        if corner >= 0:
            ink = SHADES[seats.shade_of(self.game, self.game.seat)]
            canvas.display.fill(
                x + (0 < corner < 3) * size, y + corner // 2 * size, size, size, ink
            )

    def _hint(self) -> Task:
        self.note = "Thinking...   {B} stop"
        self._catch_up()
        move = yield from self._think(HARD, 0)
        self.note = ""
        if move >= 0:
            self.game.recipe["helped"] = "1"
            self.note = "Try this: {A} plays it"
            self.board.suggest(move)

    def _end(self) -> Task:
        app = self.app
        game = self.game
        winners = [seats.level_of(game, seat) for seat in game.winners()]
        is_lost = winners and 0 not in winners and "0" in game.recipe["players"]
        app.speaker.music(False)
        app.speaker.play(sounds.LOSE if is_lost else sounds.WIN)
        self.note = self.board.ending()
        yield
        while app.speaker.is_busy():
            yield
        app.drop_menus(opponent_module(self.help))
        result = self.board.conclude()  # recorded now; the players may study the board first
        yield from self.board.finale()
        app.cue = sounds.CONFIRM
        app.show(result)

    def _catch_up(self) -> bool:
        """Redraw one thing that is out of date: all at once would delay the next press."""
        game = self.game
        board = self.board
        seat = (game.winners() or [-1])[0] if game.ending else game.seat
        headline = board.headline()
        is_nobodys = seat < 0 or (game.ending and headline)
        ink = colors.GOLD if is_nobodys else SHADES[seats.shade_of(game, seat)]
        keys = board.keys() if self.is_persons_turn() else "Thinking...   {Start} pause"
        return (
            self.captions.headline(headline or self._whose_turn(), ink)
            or self.captions.footer(self.note, keys)
            or self.captions.figures(board.figures())
            or board.catch_up()
        )

    def _whose_turn(self) -> str:
        if self.game.ending:
            return seats.verdict(self.game)
        name = seats.name_of(self.game, self.game.seat)
        return "Your turn" if name == "You" else name + "'s turn"

    def _pause(self) -> None:
        self.task = None
        self.note = ""
        self.suspend(True)
        self.open_pause(self.board.pause_items())
