"""The screen of a game on a grid. Pieces have their seat's colour, and the latest have dots."""

from __future__ import annotations

from core.table.turns import CANNOT_MOVE
from core.tiling.moves import NOT_LAID, kind_of
from ui.grid.board_view import BoardView
from ui.grid.shades import HELD
from ui.kit import colors, sounds
from ui.kit.looks import DOT
from ui.table.hands import GridHands
from ui.table.tray import GridTray
from ui.turns.play import Play
from ui.turns.seats import name_of, shade_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from core.table.grid import Grid
    from ui.kit.app import App
    from ui.kit.catalogue import Entry
    from ui.kit.menu import Action
    from ui.kit.session import Task

_FLASH_FRAMES = 8


class GridPlay(Play):
    view_class = BoardView
    hands_class = GridHands
    game: Grid

    def __init__(self, app: App, entry: Entry, game: Grid) -> None:
        super().__init__(app, entry, game)
        self.hands = self.hands_class(self, game)
        self.figure_letters = self.game.seats * 3
        self._stale_slots: list[int] = []

    def draw_board(self) -> None:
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
        if self.is_persons_turn():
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
        hands.to_tray(kind_of(move))
        if not move & NOT_LAID:
            hands.hold(move)
        hands.show(sounds.CONFIRM)

    def show_move(self, move: int) -> Task:
        hands = self.hands
        last = len(self.game.moves) - 1
        self.put_down()
        self._mark(last + 1 - self.game.seats, 0)
        self._mark(last, HELD)
        if move & NOT_LAID:
            hands.tray.frame(kind_of(move), colors.GOLD)
        self._stale_slots = list(range(len(self.game.puzzle.kinds)))
        for _ in range(_FLASH_FRAMES):
            yield
        hands.tray.frame(kind_of(move), colors.BLACK)
        self._mark(last, 0)

    def show_why(self) -> Iterator[None]:
        if self.game.ending != CANNOT_MOVE:
            return iter(())
        self.app.load("ui.table.hindsight")
        from ui.table.hindsight import try_in_vain

        return try_in_vain(self, shade_of(self.game, self.game.seat))

    def seek_turning_point(self, offer: Callable[[Action], None]) -> Iterator[None]:
        if self.game.scores() or self.entry.is_own:  # their rules are not only about room
            return iter(())
        self.app.load("ui.table.hindsight")
        from ui.table.hindsight import seek

        return seek(self, offer)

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
