"""A puzzle and its placed pieces as text."""

import re
from bisect import insort
from collections.abc import Sequence
from functools import cache, partial
from operator import itemgetter
from string import ascii_letters, digits

from core.tiling.moves import TURN_SHIFT, kind_of
from core.tiling.puzzle import Puzzle

NO_CELL = "."
UNCOVERED = "#"
RULE = "---"  # between two layers, as in a puzzle file
_LETTERS = (ascii_letters.swapcase() + digits).encode()
_USE = 1 << 16
_STEP = 4  # pieces between the states that are saved
_place = ((1 << TURN_SHIFT) - 1).__and__  # a move's y and x, which sort in reading order


def spots_of(puzzle: Puzzle, move: int) -> list[int]:
    """Its cells' places in a picture, which has a line of dashes between two layers."""
    return [(y + y // puzzle.depth) * (puzzle.width + 1) + x for x, y in puzzle.cells(move)]


def around(puzzle: Puzzle, spots: Sequence[int]) -> set[int]:
    """Those that touch one by a side or a corner, or lie right above or below it."""
    stride = puzzle.width + 1
    steps = [down + across for down in (-stride, 0, stride) for across in (-1, 0, 1)]
    if puzzle.is_solid:
        steps += [stride * (puzzle.depth + 1), -stride * (puzzle.depth + 1)]
    return {spot + step for spot in spots for step in steps} - set(spots)


def with_rules(text: str) -> str:
    """Each line of dashes, as short as a file's."""
    return re.sub("(?m)^-+$", RULE, text)


def as_json(puzzle: Puzzle, picture: str) -> list[str] | list[list[str]]:
    """Its rows; or for a solid, those of each layer."""
    if puzzle.is_solid:
        return [layer.split() for layer in with_rules(picture).split(RULE)]
    return picture.splitlines()


def json_picture(puzzle: Puzzle, picture: str = "") -> dict[str, object]:
    """Its `rows` as a file has them; and for a solid, its `layers`."""
    layers = {"layers": as_json(puzzle, picture) if picture else []} if puzzle.is_solid else {}
    return {"rows": with_rules(picture).splitlines(), **layers}


def _own_letters(name: str, supply: int) -> bytes:
    """The letter in a piece's name, then its other case; a mirror image's is small."""
    if not name[0].isdigit() or supply > 2:
        return b""
    letter = name[1].lower() if name[2:] else name[1]
    return (letter + letter.swapcase()).encode()


class Lettering:
    """Draws many tilings of one puzzle. It goes on from where the last one's pieces differ."""

    def __init__(self, puzzle: Puzzle) -> None:
        rows = [
            "".join(UNCOVERED if row >> x & 1 else NO_CELL for x in range(puzzle.width)) + "\n"
            for row in puzzle.rows
        ]
        layers = ["".join(rows[y : y + puzzle.depth]) for y in range(0, len(rows), puzzle.depth)]
        blank = ("-" * puzzle.width + "\n").join(layers)
        self._size = len(blank)
        # Places just outside the picture, before it too, fall in this margin.
        self._blank = (blank + " " * (len(layers[0]) + 2 * puzzle.width + 4)).encode()
        self._laid = list(puzzle.laid)
        self._spots = spots = cache(partial(spots_of, puzzle))
        self._near = cache(lambda move: itemgetter(*around(puzzle, spots(move))))
        self._own = [_own_letters(kind.name, kind.supply) for kind in puzzle.kinds]
        self._has_ties = False
        self._named: dict[int, int] = {}
        self._order: list[int] = []
        self._top: list[int] = []  # the start of `_order` that tilings keep coming with
        self._saved: list[tuple[bytearray, list[int]]] = []

    def _claims(self, moves: Sequence[int]) -> dict[int, int]:
        """The moves that get a letter from their name, by that letter."""
        named: dict[int, int] = {}
        for move in sorted(moves) if any(self._own) else ():
            for letter in self._own[kind_of(move)]:
                if letter not in named:
                    named[letter] = move
                    break
        return named

    def _sorted(self, moves: Sequence[int]) -> tuple[list[int], int]:
        """In reading order, and how many at the start are surely as they last were."""
        top = self._top
        if top and moves[: len(top)] == top:
            rest = sorted(moves[len(top) - 1 :], key=_place)
            if rest[0] == top[-1]:
                return top + rest[1:], len(top)
        order = sorted(moves, key=_place)
        self._top = []
        for move, in_order, last in zip(moves, order, self._order, strict=False):
            if not move == in_order == last:
                break
            self._top.append(move)
        return order, len(self._top)

    def _with_others(
        self, grid: bytearray, moves: Sequence[int], named: dict[int, int]
    ) -> bytearray:
        """In reading order, each gets the least used letter that is on no piece next to it."""
        if named or self._has_ties:
            self._top = []
            order, same = sorted(set(moves) - set(named.values()), key=_place), 0
        else:
            order, same = self._sorted(moves)
        saved = self._saved
        if named != self._named or not saved:
            # The letters by their uses, then by rank; the lowest byte is the letter itself.
            queue = [_USE * (each in named) | n << 8 | each for n, each in enumerate(_LETTERS)]
            saved[:] = [(grid, sorted(queue))]
            self._named, self._order, same = named, [], 0
        same -= same % _STEP
        last = self._order
        while same + _STEP < len(order) and order[same : same + _STEP] == last[same : same + _STEP]:
            same += _STEP
        changed = order[max(same - 1, 0) :]
        if not self._has_ties and len(set(map(_place, changed))) < len(changed):
            self._has_ties = True  # of pieces with one corner, a set's order says which is first
            return self._with_others(grid, moves, named)
        self._order = order
        del saved[same // _STEP + 1 :]
        grid, queue = saved[-1][0][:], saved[-1][1][:]
        near_of, own_spots = self._near, self._spots
        for start in range(same, len(order), _STEP):
            for move in order[start : start + _STEP]:
                choice = 0
                if queue[0] >= _USE:
                    near = near_of(move)(grid)
                    while queue[choice] & 255 in near:
                        choice += 1
                entry = queue.pop(choice) + _USE
                if entry > queue[-1]:
                    queue.append(entry)
                else:
                    insort(queue, entry)
                letter = entry & 255
                for spot in own_spots(move):
                    grid[spot] = letter
            saved.append((grid[:], queue[:]))
        return grid

    def picture(self, moves: Sequence[int]) -> str:
        """The lines of `letter_rows`, each with its line end."""
        grid = bytearray(self._blank)
        moves = self._laid + list(moves) if self._laid else moves
        named = self._claims(moves)
        for letter, move in named.items():
            for spot in self._spots(move):
                grid[spot] = letter
        if len(named) < len(moves):
            grid = self._with_others(grid, moves, named)
        return grid[: self._size].decode()


def letter_rows(puzzle: Puzzle, moves: Sequence[int]) -> list[str]:
    """One letter a piece, `#` for an uncovered cell and `.` for no cell.

    Letters and digits repeat only past 62 pieces, and never on pieces that touch.
    """
    return with_rules(Lettering(puzzle).picture(moves)).splitlines()
