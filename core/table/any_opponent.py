"""A computer for any game of two seats, which knows only what `Turns` tells it.

It tries moves on a copy of the game, so the game itself can be drawn or saved between slices.
A position is worth its lead in score or, in a game without scores, its lead in legal moves.
"""

from __future__ import annotations

from core.table.grid import Grid
from core.table.thinker import HARD, Sliced, Thinker
from core.table.turns import Turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FIRST_MOVES = (0, 1, 4, 64)  # that each level looks at; of more, so many are drawn by lot
_REPLIES = 24  # the same, further on
_DEEPEST = 12
_SLICES = 150
_WON = 1 << 28

# Work is counted in about the microseconds that it takes on a board, in a game of a page or so.
_SLICE = 10000
_REWIND_WORK = 1000
_RECORD_WORK = 600
_OWN_RECORD_WORK = 1800  # where the game has an `apply` of its own
_PIECE_WORK = 1100  # to find where a piece fits in one turn
_MOVE_WORK = 90  # to count one move
_RULE_WORK = 300  # to put it to a rule of the game's own
_JUDGE_WORK = 1000


class _Node:
    """A position on the line being tried. Only a worth between `low` and `high` would matter."""

    def __init__(self, moves: list[int], count: int, is_mine: bool, low: int, high: int) -> None:
        self.untried = moves
        self.count = count
        self.is_mine = is_mine
        self.low = low
        self.high = high
        self.move = -1


class Opponent(Thinker):
    """Easy moves by lot, medium takes the best of a few, and hard looks ahead while it has time."""

    def think(self) -> Iterator[None]:
        self._trial = type(self.game)(self.game.recipe)
        self._slice = Sliced(_SLICE)
        self._moves: list[int] = []
        self._count = 0
        for slices, _ in enumerate(self._search()):
            if slices >= _SLICES and self.move >= 0:
                break
            yield

    def _search(self) -> Iterator[None]:
        """Alpha-beta, a ply deeper each time. The line is a list: a board has little stack."""
        trial = self._trial
        seat = self.game.seat
        yield
        yield from self._go_to([])
        yield from self._list_moves(_FIRST_MOVES[self.level], _WON)
        first_moves = [self._moves[n] for n in self.chance.shuffled(range(len(self._moves)))]
        count = self._count
        self.move = first_moves[-1]
        for depth in range(1, _DEEPEST + 1 if self.level == HARD else 2):
            first_moves.remove(self.move)
            if not first_moves:
                return
            first_moves.append(self.move)  # the best so far goes first, so any stop is safe
            root = _Node(first_moves[:], count, True, -2 * _WON, 2 * _WON)
            line = [root]
            is_exact = True
            while True:
                node = line[-1]
                if node.untried and node.low < node.high:
                    node.move = node.untried.pop()
                    yield from self._go_to(line)
                    is_leaf = len(line) == depth
                    scores = trial.scores()
                    is_mine = trial.seat == seat
                    enough = _WON
                    if is_leaf and scores:
                        enough = 1
                    elif is_leaf and is_mine != node.is_mine:  # with so many, the move is refuted
                        enough = node.count + (node.high if is_mine else -node.low)
                    yield from self._list_moves(0 if is_leaf else _REPLIES, enough)
                    if not self._count:
                        winners = trial.winners()
                        worth = (_WON - len(line)) * ((seat in winners) - (1 - seat in winners))
                    elif not is_leaf:
                        line.append(_Node(self._moves, self._count, is_mine, node.low, node.high))
                        continue
                    elif scores:
                        is_exact = False
                        worth = scores[seat] - scores[1 - seat]
                    else:
                        is_exact = False
                        worth = self._count if is_mine else -self._count
                        worth += node.count if node.is_mine else -node.count
                elif node is root:
                    break
                else:
                    worth = node.low if node.is_mine else node.high
                    line.pop()
                    node = line[-1]
                if not node.is_mine:
                    node.high = min(node.high, worth)
                elif worth > node.low:
                    node.low = worth
                    if node is root:
                        self.move = node.move
            if is_exact or abs(root.low) > _WON // 2:
                return

    def _go_to(self, line: list[_Node]) -> Iterator[None]:
        """A game cannot take a move back, so any step but forwards starts from the beginning."""
        trial = self._trial
        moves = self.game.moves + [node.move for node in line]
        if trial.moves != moves[: len(trial.moves)]:
            if self._slice.is_due(_REWIND_WORK):
                yield
            trial.rewind()
        work = _RECORD_WORK if type(trial).apply is Grid.apply else _OWN_RECORD_WORK
        for move in moves[len(trial.moves) :]:
            if self._slice.is_due(work):
                yield
            trial.record(move)
        if self._slice.is_due(_JUDGE_WORK):
            yield

    def _list_moves(self, most: int, enough: int) -> Iterator[None]:
        """Keep `most` of the trial's moves, and count up to `enough`. A finished game has none."""
        trial = self._trial
        self._moves = []
        moves = self._moves
        self._count = 0
        if type(trial).find_ending is not Turns.find_ending:  # which only looks for a move
            trial.ending = trial.find_ending()
            if trial.ending:
                return
        # A grid may try hundreds of places between two legal moves, so its steps are taken here.
        is_plain = type(trial).legal_moves is Grid.legal_moves
        grid = trial if isinstance(trial, Grid) and is_plain else None
        has_rule = grid and type(grid).allows is not Grid.allows
        work = _MOVE_WORK + _RULE_WORK if has_rule or not grid else _MOVE_WORK
        for piece in grid.turned_pieces() if grid else (0,):
            if self._slice.is_due(_PIECE_WORK):
                yield
            for move in grid.places(piece) if grid else trial.legal_moves():
                if self._slice.is_due(work):
                    yield
                if grid and not grid.allows(move):
                    continue
                self._count += 1
                if self.move < 0:
                    self.move = move  # in case time runs out among the first moves
                if len(moves) < most:
                    moves.append(move)
                elif most:
                    place = self.chance.below(min(self._count, 30000))
                    if place < most:
                        moves[place] = move
                if self._count >= enough:
                    return
