"""After a solo game: the search for its queue's best play, and the way to the result and back."""

from __future__ import annotations

from core.paper.well import ROW_POINTS
from ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from ui.table.play import Play

_SHORT_QUEUE = 21  # pieces; the search of a longer one would outlast anyone's patience


class Review(Screen):
    """Showing it opens the result. The search, the menus and the page take turns in memory."""

    moves: Sequence[int] = ()  # the best play found, if the queue was searched

    def __init__(self, play: Play) -> None:
        super().__init__(play.app)
        self.game = play.board.game

    def find_best(self, play: Play) -> Generator[None, int, bool]:
        """While the last position shows. True if a button cut it short."""
        game = self.game
        if game.queue.length > _SHORT_QUEUE:
            return False
        yield
        best = self.app.load("core.paper.best").Best(game.well, game.queue.ahead(0, _SHORT_QUEUE))
        best.rows = game.scores()[0] // ROW_POINTS
        best.moves = game.moves
        is_cut_short = False
        try:
            for _ in best.find():
                play.note = "Best so far: %d...   {A} skip" % (best.rows * ROW_POINTS)
                if (yield):
                    is_cut_short = True
                    break
        except MemoryError:  # what it has found stands
            best.is_exact = False
        self.moves = best.moves
        self.points = best.rows * ROW_POINTS
        self.is_exact = best.is_exact and not is_cut_short
        self.claim = "Best possible" if self.is_exact else "Best found"
        return is_cut_short

    def draw(self) -> None:
        self.app.open("table.paper.result.solo_result", self)

    def watch(self) -> None:
        self.app.open("table.paper.watch.Watch", self)
