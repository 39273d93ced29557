"""The three levels of the games in which each side has one shape."""

from __future__ import annotations

from core.table.duel_book import look_up, view_key
from core.table.duel_regions import cancel_regions
from core.table.duel_search import Search
from core.table.thinker import EASY, MEDIUM, Thinker
from core.table.views import TRANSPOSED, viewed_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from core.table.duel_board import Board
    from core.table.grid import Grid

_SLICES = 136  # with those of the book, a move has at most 150
_MEDIUM_BLUR = 60
_HARD_BLUR = 3
_OPENING_CELLS = 72  # with more, the lists of moves for a third ply take too much memory


class Player(Thinker):
    """`score` is what `hard` made of its move, unless that came from the book."""

    game: Grid
    turning_swaps_sides = False
    score = 0

    def sure_winner(self) -> int:
        """The seat that the book leads to a win from this game's start, or -1."""
        raise NotImplementedError

    def board(self, free: Sequence[int]) -> Board:
        raise NotImplementedError

    def think(self) -> Iterator[None]:
        if self.level == EASY:
            yield from self._glance()
        elif self.level == MEDIUM:
            search = Search(self.board(self.game.free), self.game.seat, 1)
            yield from search.run(1, self.chance, _MEDIUM_BLUR)
            self.move = search.move
        elif self.sure_winner() != self.game.seat:
            yield from self._search(self.game.free, self.game.seat, _HARD_BLUR)
        else:
            # Chance picks only among views and book moves, so that every line can be checked.
            keys = []
            for view in range(8):
                keys.append(self.key(view))
                if view & 3 == 3:
                    yield
            key = min(keys)
            moves: list[int] = []
            yield from look_up(self.read, self.game.recipe["game"] + ".book", key, moves)
            if moves:
                self.move = moves[self.chance.below(len(moves))]
            else:
                yield from self._search(key[1 : 1 + len(self.game.free)], key[0] & 1, 0)
            views = [view for view in range(8) if keys[view] == key]
            self.move = self.unviewed_move(self.move, views[self.chance.below(len(views))])

    def key(self, view: int) -> bytes:
        side = self.game.seat ^ (view >= TRANSPOSED and self.turning_swaps_sides)
        return view_key(self.game.free, side, view)

    def unviewed_move(self, move: int, view: int) -> int:
        # Quarter turns, alone among the views, do not undo themselves.
        return viewed_move(self.game.puzzle, move, view ^ 3 if view in (5, 6) else view)

    def _glance(self) -> Iterator[None]:
        """The better of two moves drawn by lot. One time in three it takes the first."""
        board = self.board(self.game.free)
        moves: list[int] = []
        count = board.list_moves(self.game.seat, moves, 0)
        yield
        best = 0
        for _ in range(2 if self.chance.below(3) else 1):
            move = moves[self.chance.below(count)]
            board.toggle(move)
            score = -board.judge(1 - self.game.seat)
            board.toggle(move)
            if self.move < 0 or score > best:
                self.move = move
                best = score

    def _search(self, free: Sequence[int], side: int, blur: int) -> Iterator[None]:
        board = self.board(free)
        slices = _SLICES
        for _ in cancel_regions(board):
            slices -= 1
            yield
        yield
        search = Search(board, side)
        deepest = 2 if board.cells() > _OPENING_CELLS else 99
        for _ in search.run(deepest, self.chance if blur else None, blur):
            slices -= 1
            if not slices:
                break
            yield
        if search.move < 0:  # all its moves cancelled, so the game is lost whatever it plays
            search = Search(self.board(free), side, 1)
            yield from search.run(1)
        self.move = search.move
        self.score = search.score
