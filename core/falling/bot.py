"""Where to drop a piece: every straight drop is given a cost, a few drops in each slice.

The features follow BCTS, with pattern diversity added; docs/bot.md defines and credits them. The
stack is surveyed once for each piece, and a drop is then judged only by what it changes.
"""

from __future__ import annotations

from core.falling.well import HIDDEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.falling.game import Game
    from core.falling.pieces import Form

# From `python -m sim.generate.bot_tuner`.
# The cost of: half a row of landing height, an eroded cell, two row
# transitions, a buried cell, a hole, a roof, a row with holes, a well's cell, a kind of step.
WEIGHTS = (699, -306, 2509, 734, 445, 2929, 6153, 1369, -493)

# An attacker keeps its deepest column, the chute, open until a bar can clear four rows in it.
_SAFE_HEIGHT = 12  # above this it plays to survive
_MOST_RUBBLE = 2  # with more rows than this under the chute, it digs
_BLOCKED_CHUTE = 20000
_HOLE_FEAR = 3  # times the usual cost
_FOUR_ROWS = -100000

# Work is counted in about the microseconds that it takes on the emulated RP2040.
_SLICE = 3100
_FORM_WORK = 120
_FALL_WORK = 14  # for each cell, to find where the piece lands
_JUDGE_WORK = 50  # for each cell, to judge it there
_SURVEY_WORK = 80  # a row
_CLEAR_WORK = 55  # a row
_SURFACE_WORK = 24  # a column

_WALL = -99  # the top of a column higher than any other
_NEVER = 0x3FFFFFFF
_ONES = bytes([bin(n).count("1") for n in range(64)])


class Bot:
    """Once `think` returns True, the piece `kind` should rest in `turn` and `form` at (x, y).

    `form` is None if no drop rests wholly inside the well. With `attack` it builds four-line
    clears while the stack is low. It misjudges each cost by up to `blur`, below 131,000.
    """

    spin = 0  # the button that turns it once more, after a soft drop

    def __init__(
        self, game: Game, attack: bool = False, blur: int = 0, weights: Sequence[int] = WEIGHTS
    ) -> None:
        well = game.well
        self._game = game
        self._attack = attack
        self._blur = blur
        self._weights = weights
        self._least_surface = min(0, 5 * weights[8])  # no well, and every kind of step
        self._full = (4 << well.width) - 1
        self._walls = 2 << well.width | 1
        self._rows = [self._full] * (well.floor + 1)  # column x is bit x + 1, between the walls
        self._holes_down_to = [0] * (well.floor + 1)  # what the stack's holes cost, by row
        self._tops = [_WALL] * (well.width + 1)  # each column's highest block, then the wall
        self._new_tops = [_WALL] * (well.width + 1)  # the same, with the drop being judged
        self._hole_rows = self._hole_columns = self._deepest = self._chute = self._work = 0
        self.kind = self.turn = self.x = self.y = 0
        self.begin()

    def begin(self, spare: int = -1, seed: int = 0) -> None:
        """Start on the falling piece, and on the kind `spare` that holding would bring instead."""
        self.form: Form | None = None
        self._kind = self._game.kind
        self._spare = spare
        self._noise = seed % 32362 + 1
        self._turn = 0
        self._x = -1  # the survey comes first
        self._best = _NEVER

    def think(self) -> bool:
        """Do one slice of the work. True once the choice is made."""
        self._work = _SLICE
        while self._kind >= 0:
            if self._x < 0:
                self._survey()
                self._x = 0
            forms = self._game.rules.pieces[self._kind].forms
            form = forms[self._turn]
            if forms.index(form) == self._turn and not self._try_columns(form):
                return False
            self._work -= _FORM_WORK
            self._x = 0
            self._turn = self._turn + 1 & 3
            if not self._turn:
                self._kind = -1 if self._spare == self._kind else self._spare
        return True

    def _survey(self) -> None:
        well = self._game.well
        rows = self._rows
        source = well.rows
        full = self._full
        walls = self._walls
        for y in range(well.floor):
            rows[y] = (source[y] & full >> 2) << 1 | walls
        self._look()

    def _look(self) -> None:
        well = self._game.well
        self._hole_rows = self._hole_columns = 0
        self._scan(well.top, well.floor, self._tops)
        self._reset_tops()
        self._deepest = deepest = max(self._tops)
        self._work -= (well.floor - well.top + well.width) * _SURVEY_WORK
        self._chute = -1
        if (
            self._attack
            and well.floor - well.top <= _SAFE_HEIGHT
            and well.floor - deepest <= _MOST_RUBBLE
            and not self._hole_rows & (1 << deepest - HIDDEN) - 1  # these would spoil the four
        ):
            for x in range(well.width):
                if self._tops[x] == deepest:
                    self._chute = x

    def _reset_tops(self) -> None:
        tops = self._tops
        new_tops = self._new_tops
        for x in range(len(tops)):
            new_tops[x] = tops[x]

    def _scan(self, y: int, last: int, tops: list[int]) -> int:
        """Find the columns' tops and the holes, from row y down.

        The survey notes what the holes cost. A drop's scan passes over the rows that it clears,
        goes on from `last` only until every column is covered, and returns the change in that cost.
        """
        _, _, _, _, hole, roof, holed_row, _, _ = self._weights
        rows = self._rows
        full = self._full
        ones = _ONES
        is_survey = tops is self._tops
        covered = above = self._walls
        cost = cleared = 0
        while True:
            row = rows[y]
            if row == full and y < last and not is_survey:
                cleared += 1
            else:
                holes = (covered & ~row) >> 1
                if holes:
                    roofs = holes & above >> 1
                    cost += (
                        holed_row
                        + hole * (ones[holes & 63] + ones[holes >> 6 & 63] + ones[holes >> 12])
                        + roof * (ones[roofs & 63] + ones[roofs >> 6 & 63] + ones[roofs >> 12])
                    )
                    if is_survey:
                        self._hole_columns |= holes << 1
                        if y >= HIDDEN:
                            self._hole_rows |= 1 << y - HIDDEN
                found = (row & ~covered) >> 1
                covered |= row
                while found:
                    left = (found & -found) - 1  # the columns left of the first one found
                    found &= found - 1
                    x = ones[left & 63] + ones[left >> 6 & 63] + ones[left >> 12]
                    tops[x] = y - cleared  # only their differences count after a clear
                if is_survey:
                    self._holes_down_to[y] = cost
                if y >= last and covered == full:
                    return cost - self._holes_down_to[y]
                above = row
            y += 1

    def _try_columns(self, form: Form) -> bool:
        """Judge the form in each column that is left. False if the slice ran out first."""
        tops = self._tops
        cells = form.cells
        width = len(tops) - 1
        size = len(cells) + 2  # a drop's overhead is that of two cells
        for x in range(self._x, width - form.width + 1):
            self._x = x
            if self._work < size * (_FALL_WORK + _JUDGE_WORK):
                return False
            self._work -= size * _FALL_WORK
            y = _NEVER
            for cell in cells:
                rest = tops[x + (cell & 15)] - (cell >> 4)
                if rest < y:
                    y = rest
            if y > HIDDEN and not self._judge(form, x, y - 1, size):
                return False
        return True

    def _judge(self, form: Form, x: int, y: int, size: int) -> bool:
        """Keep this drop if it is the best so far. False if its clear must wait for a new slice."""
        landing, eroded, transitions, buried, hole, roof, holed_row, _, _ = self._weights
        rows = self._rows
        tops = self._new_tops
        full = self._full
        cells = form.cells
        hole_rows = self._hole_rows
        hole_columns = self._hole_columns
        cost = -landing * (2 * y + form.height)  # y grows downwards
        holes_cost = lines = 0
        for n in range(len(cells) - 1, -1, -1):  # each column from the bottom up
            cell = cells[n]
            column = x + (cell & 15)
            row_y = y + (cell >> 4)
            bit = 2 << column
            rows[row_y] = row = rows[row_y] | bit
            beside = row >> column & 5
            if beside == 5:
                cost -= transitions
                if row == full:
                    lines += 1
            elif not beside:
                cost += transitions
            gap = tops[column] - row_y - 1
            tops[column] = row_y
            if gap:
                hole_columns |= bit
                holes_cost += roof + hole * gap
                gap_rows = (1 << gap) - 1 << row_y + 1 - HIDDEN & ~hole_rows
                hole_rows |= gap_rows
                while gap_rows:
                    holes_cost += holed_row
                    gap_rows &= gap_rows - 1
            if hole_columns & bit:
                cost += buried

        self._work -= size * _JUDGE_WORK
        can_finish = True
        if lines:
            top = min(y, self._game.well.top)
            work = (self._deepest - top + 10) * _CLEAR_WORK
            is_first = self._work + size * (_FALL_WORK + _JUDGE_WORK) == _SLICE
            can_finish = is_first or self._work >= work
            if can_finish:
                self._work -= work
                holes_cost = self._scan(top, self._deepest, tops)
                for cell in cells:
                    if rows[y + (cell >> 4)] == full:
                        cost += eroded * lines
        if can_finish:
            cost += (
                self._attack_cost(form, x, lines, holes_cost) if self._chute >= 0 else holes_cost
            )
            if self._blur:
                self._noise = self._noise * 157 % 32363
                cost += self._noise * (self._blur >> 2) >> 13
            if cost + self._least_surface < self._best:  # most drops have lost by now
                cost += self._surface_cost()
                if cost < self._best:
                    self._best = cost
                    self.kind = self._kind
                    self.turn = self._turn
                    self.form = form
                    self.x = x
                    self.y = y

        old_tops = self._tops
        for cell in cells:
            column = x + (cell & 15)
            rows[y + (cell >> 4)] ^= 2 << column
            tops[column] = old_tops[column]
        if lines:
            self._reset_tops()
        return can_finish

    def _attack_cost(self, form: Form, x: int, lines: int, holes_cost: int) -> int:
        cost = holes_cost * _HOLE_FEAR
        if lines >= 4:
            return cost + _FOUR_ROWS
        return cost + _BLOCKED_CHUTE if x <= self._chute < x + form.width else cost

    def _surface_cost(self) -> int:
        """What the wells cost, less the worth of having many kinds of small step."""
        tops = self._new_tops
        chute = self._chute  # without one, this is the wall's place
        chute_top = tops[chute]
        tops[chute] = left = _WALL
        wells = steps = fall = 0
        for top in tops:
            step = top - left
            if -3 < step < 3 and top != _WALL:
                steps |= 1 << step + 2
            if fall > 0 > step:
                depth = fall if fall < -step else -step
                # 1, 3, 6, 9...: were it to grow faster, a deep shaft would never be dug open.
                wells += 3 * depth - 3 or 1
            fall = step
            left = top
        tops[chute] = chute_top
        self._work -= len(tops) * _SURFACE_WORK
        return self._weights[7] * wells + self._weights[8] * _ONES[steps]
