"""The board of a game on a grid. Pieces have their seat's colour, and the latest have dots."""

from __future__ import annotations

from core.table.grid import NOT_LAID
from ui import colors, sounds
from ui.table.board import Board
from ui.table.grid_hands import GridHands
from ui.table.grid_tray import GridTray
from ui.table.seats import name_of, shade_of
from ui.tiling.board_view import BoardView
from ui.tiling.tiles import DOT, HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.table.board import Task
    from ui.table.play import Play

_FLASH_FRAMES = 8


class GridBoard(Board):
    view_class: Any = BoardView
    hands_class = GridHands

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.hands = self.hands_class(play)
        self.figure_letters = self.game.seats * 3
        self._stale_slots: list[int] = []

    def draw(self) -> None:
        game = self.game
        hands = self.hands
        hands.position.update()
        tray = hands.tray = GridTray(self.canvas, hands.position, True)
        tray.game = game
        self.view = hands.view = self.view_class(self.canvas, game.puzzle, tray.board, tray.cell)
        for number in range(len(game.moves)):
            self._mark(number, 0, False)
        self.view.draw()
        tray.draw()

    def begin_turn(self) -> Task:
        self.view.shade = shade_of(self.game, self.game.seat)
        if self.play.is_persons_turn():
            self.hands.begin_turn()
        yield

    def control(self, held: int, pressed: int) -> bool:
        return self.hands.control(held, pressed)

    def keys(self) -> str:
        return self.hands.keys()

    def headline(self) -> str:
        name = name_of(self.game, self.game.seat)
        return (
            name + (" pick" if name == "You" else " picks") if self.hands.position.is_draft else ""
        )

    def catch_up(self) -> bool:
        for slot in self._stale_slots[:2]:
            self.hands.tray.draw_slot(slot)
        drew = bool(self._stale_slots)
        self._stale_slots = self._stale_slots[2:]
        return drew

    def suggest(self, move: int) -> None:
        hands = self.hands
        hands.to_tray(move >> 13 & 15)
        hands.hold(move)
        hands.show(sounds.CONFIRM)

    def show_move(self, move: int) -> Task:
        hands = self.hands
        last = len(self.game.moves) - 1
        self.put_down()
        self._mark(last + 1 - self.game.seats, 0)
        self._mark(last, HELD)
        if move & NOT_LAID:
            hands.tray.frame(move >> 13 & 15, colors.GOLD)
        self._stale_slots = list(range(len(self.game.puzzle.kinds)))
        for _ in range(_FLASH_FRAMES):
            yield
        hands.tray.frame(move >> 13 & 15, colors.BLACK)
        self._mark(last, 0)

    def put_down(self) -> None:
        """Take the cursor away, since a move was made."""
        hands = self.hands
        hands.position.update()
        hands.to_tray(hands.slot)
        self.view.unhover()
        self.app.speaker.play(sounds.LOCK)

    def _mark(self, number: int, style: int, shows: bool = True) -> None:
        game = self.game
        if number >= 0 and not game.moves[number] & NOT_LAID:
            self.view.shade = shade_of(game, game.movers[number])
            self.view.mark(
                game.moves[number], style, shows, DOT * (number > len(game.moves) - game.seats)
            )


BOARD = GridBoard
