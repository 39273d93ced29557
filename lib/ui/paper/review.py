"""After a solo game: the search for its queue's best play, and the result beside it."""

from __future__ import annotations

from core.paper.best import Best
from core.paper.well import ROW_POINTS
from core.table.turns import ALL_PLAYED
from ui.kit.cheers import BIG_STAR, HEART, beside_result
from ui.kit.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from core.paper.game import Game
    from ui.kit.app import Screen
    from ui.kit.menu import Item
    from ui.turns.play import Play

_SHORT_QUEUE = 21  # pieces; the search of a longer one would outlast anyone's patience


class Review:
    moves: Sequence[int] = ()  # the best play found, if the queue was searched

    def __init__(self, play: Play, game: Game) -> None:
        self._play = play
        self.game = game

    def find_best(self) -> Generator[None, int, bool]:
        """While the last position shows. True if a button cut it short."""
        game = self.game
        if game.queue.length > _SHORT_QUEUE:
            return False
        yield
        best = Best(game.well, game.queue.ahead(0, _SHORT_QUEUE))
        best.rows = game.scores()[0] // ROW_POINTS
        best.moves = game.moves
        is_cut_short = False
        for _ in best.find():
            self._play.note = "Best so far: %d...   {A} skip" % (best.rows * ROW_POINTS)
            if (yield):
                is_cut_short = True
                break
        self.moves = best.moves
        self.points = best.rows * ROW_POINTS
        self.is_exact = best.is_exact and not is_cut_short
        self.claim = "Best possible" if self.is_exact else "Best found"
        return is_cut_short

    def show_result(self) -> None:
        play = self._play
        app = play.app
        game = self.game
        score = game.scores()[0]
        recipe = {w: value for w, value in game.recipe.items() if w not in ("past", "helped")}
        fresh = {w: value for w, value in recipe.items() if w != "queue"}
        fresh["seed"] = str(game.option("seed", 0) + 1)
        fresh["length"] = str(game.option("length", 0) or game.queue.length)
        pieces = str(game.sheets[0].placed)
        if not game.queue.is_endless:
            pieces += " of %d" % game.queue.length
        is_won = game.ending == ALL_PLAYED
        verdict = "All played" if is_won else "Game over"
        figures = [("Score", str(score)), ("Pieces", pieces)]
        items: list[Item] = [
            ("Try again", lambda: play.start_round(recipe)),
            ("New queue", lambda: play.start_round(fresh)),
        ]
        if self.moves:
            figures.insert(1, (self.claim, str(self.points)))
            if self.points > score:
                items.insert(0, ("Watch the best", lambda: app.open(self._watch)))
            elif self.is_exact:
                verdict = "Perfect!"
        result = Result(app, verdict, figures, items, ("Finish", play.quit))
        result.is_tight = True
        result.show_off = lambda: beside_result(app.canvas, BIG_STAR if is_won else HEART)
        app.show(result)

    def _watch(self) -> Screen:
        from ui.paper.watch import Watch

        return Watch(self._play.app, self.game, self.claim, self.moves, self.show_result)
