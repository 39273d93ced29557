"""A game on the page: its wells, its queue and the piece in hand."""

from __future__ import annotations

from core.table.turns import CANNOT_MOVE
from ui.grid.shades import SHADES
from ui.kit import colors
from ui.kit.colors import PAPER, PENCIL
from ui.paper.hand import Hand
from ui.paper.page import draw_page
from ui.paper.queue_view import QueueView
from ui.paper.well_view import remains
from ui.turns.seats import name_of, shade_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.paper.game import Game
    from ui.kit.app import App
    from ui.kit.session import Task


class Desk:
    """Making one draws it. `view` is the well of the `seat` whose piece is in `hand`."""

    def __init__(self, app: App, game: Game) -> None:
        self._game = game
        canvas = app.canvas
        self._views, (x, y, width, height) = draw_page(app, game.well, len(game.sheets))
        canvas.write("Queue", canvas.centred("Queue", x + width // 2), y, PENCIL, PAPER)
        box = (x, y + canvas.line, width, height - canvas.line)
        self.queue = QueueView(canvas, game, box, [self._ink(n) for n in range(game.seats)])
        for seat, view in enumerate(self._views):
            is_last = game.moves and game.sheet(game.movers[-1]) is game.sheets[seat]
            view.draw_walls(self._ink(seat))
            view.take(game.sheets[seat], remains(game) if is_last else ())
            self._name(seat)
        self.queue.point_at(game.sheet(game.seat).placed)

    def deal(self) -> Task:
        """The next piece appears."""
        game = self._game
        self.seat = game.seat
        self.view = self._views[game.seat % len(self._views)]
        self.hand = Hand(game.well, game.sheet(game.seat).upcoming[0])
        self.queue.point_at(game.sheet(game.seat).placed)
        yield
        self.view.hover(self.hand)
        if game.is_shared:
            self.view.draw_walls(self._ink(game.seat))

    def show(self, move: int) -> Task:
        """The game has just played it."""
        game = self._game
        yield from self.view.steer(self.hand, move)
        yield from self.view.drop(self.hand, game, game.sheet(self.seat))
        self._name(self.seat)
        if game.ending == CANNOT_MOVE:
            yield from self.deal()  # the piece that has no room
        elif game.ending:
            self.queue.point_at(game.sheet(game.seat).placed)

    def _name(self, seat: int) -> None:
        game = self._game
        if len(self._views) > 1:
            is_full = game.sheets[seat].upcoming and not game.can_move(seat)
            self._views[seat].label("Full!" if is_full else name_of(game, seat), self._ink(seat))

    def _ink(self, seat: int) -> int:
        if self._game.seats == 1:
            return PENCIL
        return colors.mix(SHADES[shade_of(self._game, seat)], colors.BLACK, 25)
