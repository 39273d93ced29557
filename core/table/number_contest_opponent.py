"""The computer in the number contest: a layout from the table, or a search if that cannot fit."""

from __future__ import annotations

from core.rng import Generator
from core.table.number_contest import DONE, SIDE
from core.table.number_contest_book import LAYOUTS, PAGE, Layout
from core.table.number_contest_cover import Cover, ones
from core.table.thinker import GENTLE, HARD, Thinker
from core.tiling.moves import PLACE_MASK, Y_SHIFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from core.table.number_contest import Game

_LINES = (0, 2, 4, 6, 1)  # by level: the most that it aims for
_STEPS = (0, 20, 50, 136, 10)  # of search
_PATIENCE = 50  # pieces tried for one set of lines
_ROUNDS = 12
_NOISE = 6
_OVERHEAD = 2  # what a line costs besides its gaps, in cells


class Opponent(Thinker):
    game: Game

    def think(self) -> Iterator[None]:
        game = self.game
        # Drawn from the deal, so that every move of a turn follows the same layout.
        pages = LAYOUTS // PAGE
        lot = Generator(game.option("seed", 0) + game.seat + 1)
        first = lot.below(pages)
        self._stops_short = lot.below(5) < 2
        layout = Layout(game, self.read)
        yield from layout.choose(0, pages) if self.level == HARD else layout.choose(first, 1)
        yield
        laid = [move for n, move in enumerate(game.moves) if game.movers[n] == game.seat]
        self.move = DONE
        if not [move for move in laid if move not in layout.moves]:
            self._follow(layout, laid)
            return
        steps = _STEPS[self.level]
        for _ in self._improvise():  # which keeps its best so far in `move`
            steps -= 1
            if not steps:
                return
            yield

    def _follow(self, layout: Layout, laid: list[int]) -> None:
        """Lay a piece on the most valuable line that is not full.

        Gentle takes the poorest, and in some rounds leaves its last piece out.
        """
        numbers = self.game.row_numbers + self.game.column_numbers
        lines = sorted([(-numbers[line], line) for line in layout.lines])
        left = [move for move in layout.moves if move not in laid]
        full = self.game.full_lines(self.game.seat)
        is_gentle = self.level == GENTLE
        for _, line in lines[-1:] if is_gentle else lines[: _LINES[self.level]]:
            if not full >> line & 1:
                touching = [move for move in left if self._lines_of(move) >> line & 1]
                if is_gentle and len(touching) == 1 and self._stops_short:
                    return
                self.move = touching[self.chance.below(len(touching))]
                return

    def _lines_of(self, move: int) -> int:
        lines = 0
        x = move & PLACE_MASK
        y = move >> Y_SHIFT & PLACE_MASK
        for cell in self.game.puzzle.form(move):
            lines |= 1 << y + (cell >> 4) | 1 << SIDE + x + (cell & 15)
        return lines

    def _improvise(self) -> Iterator[None]:
        """Add lines while all can be filled, best buy first; then again with some noise."""
        game = self.game
        cover = Cover(game)
        numbers = game.row_numbers + game.column_numbers
        full = game.full_lines(game.seat)
        gaps = [ones(row) for row in game.free]
        yield
        gaps += [sum([row >> x & 1 for row in game.free]) for x in range(SIDE)]
        best = 0
        failed: list[int] = []  # sets of lines
        filled: list[int] = []
        for attempt in range(_ROUNDS):
            if cover.is_due(500):
                yield
            offers = [
                (2 * numbers[line] + self.chance.below(_NOISE if attempt else 1))
                * 256
                // (gaps[line] + _OVERHEAD)
                << 5
                | line
                for line in range(2 * SIDE)
                if gaps[line]
            ]
            offers.sort()
            lines = full
            score = 0
            while offers and ones(lines) < _LINES[self.level]:
                line = offers.pop() & 31
                aim = lines | 1 << line
                if cover.is_due(25 + 2 * len(failed)):
                    yield
                if _includes_any(aim, failed):
                    continue
                if aim not in filled:
                    yield from cover.search(aim, _PATIENCE)
                    if cover.move < 0:
                        failed.append(aim)
                        continue
                    filled.append(aim)
                lines = aim
                score += numbers[line]
                if score > best:
                    best = score
                    self.move = cover.move


def _includes_any(lines: int, sets: list[int]) -> bool:
    for other in sets:  # noqa: SIM110 - a generator would allocate
        if lines & other == other:
            return True
    return False
