"""The number contest: one grid at a time, against the clock, with a hand-over before each."""

from __future__ import annotations

from core.buttons import LEFT, RIGHT, SELECT, A
from core.table.number_contest import DONE, SIDE, Game
from core.tiling.moves import kind_of
from ui.grid.board_view import BoardView
from ui.grid.tray import Tray
from ui.kit import colors, sounds
from ui.kit.captions import minutes
from ui.table.hands import GridHands
from ui.table.play import GridPlay
from ui.turns.seats import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ui.kit.menu import Item
    from ui.kit.session import Task

_SURE = "{Select} again ends your turn"


class ContestHands(GridHands):
    def keys(self) -> str:
        return GridHands.keys(self) + "  {Select} done" * (self.hand.kind < 0)


class ContestPlay(GridPlay):
    """The recipe's `clock` holds the frames that the seat to move has used."""

    game: Game
    hands_class = ContestHands
    computer_frames = 8
    is_undo_help = False  # the clock is its price
    _shown = -1  # the seat whose grid is on screen
    _ready = -1  # the seat that has taken the handheld
    _is_sure = False
    _painting: Iterable[None] = ()  # what is left to draw of the grid on screen

    def draw_board(self) -> None:
        game = self.game
        self.figure_letters = 8
        self._frames = game.option("clock", 0)
        if "clock" not in game.recipe:  # the turn has not begun
            self._ready = -1
        self.hands.position.update()
        self._tray = self.hands.tray = Tray(self.canvas, self.hands.position, True, 1)
        self._tray.draw()
        self._show(game.seat if game.ending or self._may_show() else -1)

    def begin_turn(self) -> Task:
        game = self.game
        if self.is_persons_turn() and self._ready != game.seat:
            name = name_of(game, game.seat)
            self._show(-1)
            self._notice("Ready?" if name == "You" else "Hand over to " + name)
            self.note = "{A} starts your clock"
            while not (yield) & A:
                pass
            self.note = ""
            self._ready = game.seat
            game.recipe["clock"] = str(self._frames)
        if self._shown != game.seat and self._may_show():
            self._show(game.seat)
        elif self._shown < 0:
            self._notice("No peeking!")
        if self.is_persons_turn():
            self.hands.begin_turn()  # the buttons work at once, while the grid is still painted
        else:
            yield

    def control(self, held: int, pressed: int) -> bool:
        if pressed:
            self._finish_painting()
        self._frames += 1
        if self._frames % 60 == 0:
            self.game.recipe["clock"] = str(self._frames)
        is_done = pressed & SELECT and self.hands.hand.kind < 0
        if self._seconds_left() <= 0 or (is_done and self._is_sure):
            self.commit(DONE)
        elif is_done:
            self.note = _SURE
        if pressed:
            self._is_sure = self.note == _SURE
        return bool(self.task or is_done or self.hands.control(held, pressed))

    def suggest(self, move: int) -> None:
        if move == DONE:
            self.note = "I see nothing more to gain"
        else:
            super().suggest(move)

    def show_move(self, move: int) -> Task:
        game = self.game
        self._finish_painting()
        self.put_down()
        if move == DONE:
            if not self.after_demo:
                self._show(-1)  # at once: the top line already calls the next player
                self._notice("Time is up" if self._seconds_left() <= 0 else "Done")
            game.recipe.pop("clock", "")
            self._frames = 0
            self._ready = -1
            if not game.ending:  # or a power cycle would open that grid again
                self.keep()
            for _ in range(60):
                yield
            self._show(game.movers[-1] if game.ending else -1)
        elif self._shown >= 0:
            self.view.mark(move, 0)
            self._tray.draw_slot(kind_of(move))
            yield
            self._draw_numbers(game.full_lines(game.seat) ^ self._lit)

    def undo_length(self) -> int:
        moves = self.game.moves
        return len(moves) - 1 if self.is_persons_turn() and moves[-1:] not in ([], [DONE]) else -1

    def headline(self) -> str:
        if not self.game.ending or self._shown < 0:
            return ""
        return name_of(self.game, self._shown) + " won!" * (self._shown in self.game.winners())

    def figures(self) -> list[tuple[str, int]]:
        figures = [(str(self.game.scores()[self._shown]), colors.GOLD)] * (self._shown >= 0)
        if self.is_persons_turn():
            seconds = max(0, self._seconds_left())
            figures.append((minutes(seconds), colors.RED if seconds < 15 else colors.TEXT))
        return figures

    def ending(self) -> str:
        return "All have had their turn"

    def extras(self) -> list[Item]:
        return super().extras() * self.is_persons_turn()

    def finale(self) -> Task:
        self.note = "< > see each grid   {A} go on"
        pressed = 0
        while not pressed & A:
            pressed = yield
            if pressed & (LEFT | RIGHT):
                self.app.speaker.play(sounds.CURSOR)
                self._show((self._shown + (1 if pressed & RIGHT else -1)) % self.game.seats)

    def _seconds_left(self) -> int:
        return self.game.option("minutes", 3) * 60 - self._frames // 60

    def _may_show(self) -> bool:
        """A computer's grid stays hidden while a person has yet to play."""
        game = self.game
        if self.is_persons_turn():
            return bool(self._ready == game.seat)
        later = range(1, game.seats - game.moves.count(DONE))
        return "0" not in [game.recipe["players"][(game.seat + n) % game.seats] for n in later]

    def _notice(self, text: str) -> None:
        x, y, width, height = self._tray.board
        lines = text.replace(" to ", " to\n")
        left = self.canvas.centred(lines.split("\n")[0], x + width // 2)
        self.canvas.write(lines, left, y + height // 2 - self.canvas.line, colors.GOLD)

    def _show(self, seat: int) -> None:
        """With -1, nobody's."""
        game = self.game
        tray = self._tray
        self._shown = seat
        view = self.view = self.hands.view = BoardView(
            self.canvas, game.puzzle, tray.board, tray.cell
        )
        view.left += self.canvas.font.measure("10") // 2 + 1
        view.top += tray.cell // 2
        self.hands.position.left = game.hands[seat] if seat >= 0 else [2] * len(game.puzzle.kinds)
        self.canvas.panel(*tray.board)
        for move, mover in zip(game.moves, game.movers):
            if mover == seat and move != DONE:
                view.mark(move, 0, False)
        self._painting = self._paint()

    def _paint(self) -> Task:
        """A share a frame: the tray, the rows, and the numbers."""
        for slot in range(self._tray.slots):
            if slot % 3 == 0:
                yield
            self._tray.draw_slot(slot)
        if self._shown < 0:
            return
        for y in range(SIDE):
            if y % 2 == 0:
                yield
            for x in range(SIDE):
                self.view.put(x, y)
        yield
        self._draw_numbers((1 << SIDE) - 1)
        yield
        self._draw_numbers(-1 << SIDE)
        if self.hands.hand.kind >= 0:
            self.hands.show()

    def catch_up(self) -> bool:
        for _ in self._painting:
            return True
        return super().catch_up()

    def _finish_painting(self) -> None:
        for _ in self._painting:
            pass

    def _draw_numbers(self, lines: int) -> None:
        """Those of these rows and columns; a full one's is gold."""
        game = self.game
        canvas = self.canvas
        view = self.view
        size = view.size
        self._lit: int = game.full_lines(self._shown)
        for n, number in enumerate(game.row_numbers + game.column_numbers):
            if lines >> n & 1:
                text = str(number)
                x = view.left - canvas.font.measure(text) - 1
                y = view.top + n * size + (size - canvas.font.capital) // 2
                if n >= SIDE:
                    x = canvas.centred(text, view.left + (n - SIDE) * size + size // 2)
                    y = view.top - canvas.font.height
                ink = colors.GOLD if self._lit >> n & 1 else colors.TEXT
                if n >= SIDE and canvas.font.measure(text) >= size:  # a bare stroke for the 1 of 10
                    x = view.left + (n - SIDE) * size + 3
                    text = "0"
                    canvas.fill(x - 2, y, 1, canvas.font.capital, ink)
                canvas.write(text, x, y, ink)


SCREEN = ContestPlay
