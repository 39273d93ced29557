"""Alpha-beta search of a `Board`, ever deeper, along each position's most promising moves.

A move that proves lost does not count towards the width. So a proof has met every reply, and with
enough work every position is solved.
"""

from __future__ import annotations

from core.table.duel_board import PROVED, WON
from core.table.thinker import Sliced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.rng import Generator
    from core.table.duel_board import Board

_SLICE = 12000  # work is counted in microseconds on an RP2040
_LISTING = 30  # for each move
_MOVE = 0x3FFF  # an entry of the stack is `score << 14 | move`
_WORST = -8000
_WIDTH = 4
_ROOT_WIDTH = 8
# One search runs at a time. The opening's makes this long, while the heap still has large gaps.
_STACK: list[int] = []


class _Ply:
    """A position on the line being searched. Its untried moves are `stack[start:end]`."""

    def __init__(self) -> None:
        self.start = self.end = self.alpha = self.beta = self.best = self.width = self.move = 0
        self.key = self.slot = 1


class Search(Sliced):
    """After any slice of `run`, `move` is the best so far, or -1, and `score` what it is worth."""

    def __init__(self, board: Board, side: int, slots: int = 127) -> None:
        super().__init__(_SLICE)
        self.board = board
        self.side = side
        self.move = -1
        self.score = _WORST
        self._solved = [0] * slots  # a position's key, negative if its mover loses
        self._promotions = 0
        self._judging = board.row_cost * board.size + 130

    def run(self, deepest: int, chance: Generator | None = None, blur: int = 1) -> Iterator[None]:
        """Yields after each slice. Chance adds less than `blur` to each move's first score."""
        board = self.board
        stack = _STACK
        count = board.list_moves(self.side, stack, 0)
        yield
        for n in range(count):
            if self.is_due(self._judging + 100):
                yield
            move = stack[n]
            board.toggle(move)
            score = (chance.below(blur) if chance else 0) - board.judge(1 - self.side)
            board.toggle(move)
            stack[n] = score << 14 | move
            if score > self.score:
                self.score = score
                self.move = move
        line = [_Ply()]
        root = line[0]
        root.alpha = -PROVED
        root.beta = PROVED
        while len(line) < deepest and abs(self.score) < PROVED:
            favourite = self.move
            line.append(_Ply())
            root.end = count
            root.best = _WORST
            root.width = _ROOT_WIDTH
            yield from self._pass(line)
            self.score = root.best
            if self.score < -PROVED:  # play on as if it had not been seen
                self.move = favourite

    def _pass(self, line: list[_Ply]) -> Iterator[None]:
        """Searches as deep as the line is long. It is one loop, as a generator a ply is garbage."""
        board = self.board
        stack = _STACK
        solved = self._solved
        judging = self._judging
        cells = board.cells()
        level = 0
        ply = line[0]
        count = ply.end
        while True:
            if self.is_due(250 + 8 * (ply.end - ply.start)):
                yield
            if ply.best < ply.beta and ply.width and ply.end > ply.start:
                level += 1
                self._enter(ply, line[level], count if level == 1 else ply.end)
                if level == 1 and ply.best < -PROVED:  # any move is better than a proved loss
                    self.move = ply.move
                ply = line[level]
                known = solved[ply.slot % len(solved)]
                if abs(known) == ply.key:
                    ply.best = WON if known > 0 else -WON
                    continue
                side = self.side ^ level & 1
                forms = len(board.forms[side])
                if self.is_due(forms * (45 * board.size + _LISTING * cells)):  # at the most
                    yield
                end = board.list_moves(side, stack, ply.start)
                self.work -= _LISTING * (forms * cells - end + ply.start)
                is_last = level == len(line) - 1
                for n in range(ply.start, end):
                    if self.is_due(judging):
                        yield
                    move = stack[n]
                    board.toggle(move)
                    score = -board.judge(1 - side)
                    board.toggle(move)
                    if not is_last and -PROVED < score < PROVED:
                        stack[ply.end] = score << 14 | move
                        ply.end += 1
                    elif score > ply.best:
                        ply.best = score
                        if score >= ply.beta:
                            break
            elif level:
                score = -ply.best
                if abs(score) > PROVED:
                    solved[ply.slot % len(solved)] = ply.key if score < 0 else -ply.key
                level -= 1
                ply = line[level]
                board.toggle(ply.move)
                ply.width -= score > -PROVED
                if not level:
                    self._note(ply, score)
                ply.best = max(ply.best, score)
            else:
                return

    def _enter(self, ply: _Ply, child: _Ply, top: int) -> None:
        """Makes the best of the untried moves."""
        stack = _STACK
        best = ply.start
        for n in range(best + 1, ply.end):
            if stack[n] > stack[best]:
                best = n
        ply.end -= 1
        stack[best], stack[ply.end] = stack[ply.end], stack[best]
        move = ply.move = stack[ply.end] & _MOVE
        self.board.toggle(move)
        # Two hashes of the set of moves made. Cubes scramble them within 30 bits.
        a = (move + 999) * (move + 99) % 32749 * move % 32749 + 1
        b = a * a % 32719 * a % 32719 + 1
        child.slot = ply.slot ^ a * 32003 + b
        child.key = ply.key ^ b * (b * a % 16381 + 1) << 1
        child.start = child.end = top
        child.alpha = -ply.beta
        child.beta = -max(ply.alpha, ply.best)
        child.best = _WORST
        child.width = _WIDTH

    def _note(self, root: _Ply, score: int) -> None:
        """Keeps a first move's new score, so that the next pass starts with the best."""
        if score > root.best and score > -PROVED:
            self.move = root.move
            self.score = score
            self._promotions += 1
            _STACK[root.end] = PROVED + self._promotions << 14 | root.move
        elif score < -PROVED:
            _STACK[root.end] = score << 14 | root.move
