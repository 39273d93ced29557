"""What a puzzle file may ask besides: pieces that are laid already, or have to be used."""

from __future__ import annotations

from core.named_shapes import named
from core.tiling.kinds import ANY
from core.tiling.puzzle import area
from core.typed_list import read_list, uncommented_list
from core.typed_text import Mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.puzzle import Puzzle
    from core.typed_text import Line


def require(puzzle: Puzzle, line: int, text: str) -> None:
    """The `must` setting. A bare letter is whichever such piece the supply has."""
    make = type(puzzle.kinds[0])
    for name, number in read_list(uncommented_list(text, line, True), line, True):
        names = [n + name for n in "45" if named(n + name)] if name[0].isalpha() else [name]
        forms = [make(each, 1, puzzle.flips).forms[0] for each in names]
        found = [kind for kind in puzzle.kinds for form in forms if form in kind.forms]
        if len(found) > 1:
            raise Mistake(line, "is %s %s or %s? Write its size" % (name, names[0], names[1]))
        if not found:
            raise Mistake(line, "%s has to be used, but is not among the pieces" % name[:24])
        if number < 0:
            raise Mistake(line, "say how many have to be used, as in 2I*3")
        found[0].least += number
        if found[0].least > found[0].supply:
            cause = "%d of %s have to be used, but the pieces hold %d"
            raise Mistake(line, cause % (found[0].least, name[:24], found[0].supply))


def loosen(puzzle: Puzzle, line: int) -> None:
    """Every piece has to be used, and the cells that they leave stay bare."""
    spare = area(puzzle.rows)
    for kind in puzzle.kinds:
        if kind.supply >= ANY:
            raise Mistake(line, "loose uses every piece, so say how many, as in 2I*3")
        kind.least = kind.supply
        spare -= kind.size * kind.supply
    puzzle.gaps = max(0, spare)


def _joined(rows: list[Line], depth: int, x: int, y: int) -> list[tuple[int, int]]:
    """The cells with this one's mark that hang together with it; at most a few too many."""
    mark = rows[y][1][x]
    cells = [(x, y)]
    for x, y in cells:
        near = [(x - 1, y), (x + 1, y), (x, y - depth), (x, y + depth)]
        near += [(x, v) for v in (y - 1, y + 1) if v // depth == y // depth]
        for u, v in near if len(cells) < 9 else ():
            is_alike = u >= 0 and 0 <= v < len(rows) and rows[v][1][u : u + 1] == mark
            if is_alike and (u, v) not in cells:
                cells.append((u, v))
    return sorted(cells)


def _move_over(puzzle: Puzzle, cells: list[tuple[int, int]]) -> tuple[int, int]:
    """The kind and the move; -1 for both if no kind has that shape."""
    depth = puzzle.depth
    top = min([y // depth for _, y in cells]) * depth + min([y % depth for _, y in cells])
    for n, kind in enumerate(puzzle.kinds):
        for turn in kind.turns if kind.size == len(cells) else b"":
            move = puzzle.move(n, turn, cells[0][0], top)
            if sorted(puzzle.cells(move)) == cells and puzzle.fits(move, puzzle.rows):
                return n, move
    return -1, -1


def lay(puzzle: Puzzle, rows: list[Line]) -> None:
    """Takes the pieces that letters draw out of the board, and out of the supply."""
    laid: list[int] = []
    for y, (line, row) in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != "#" and puzzle.rows[y] >> x & 1:
                n, move = _move_over(puzzle, _joined(rows, puzzle.depth, x, y))
                kind = puzzle.kinds[n]
                if n < 0 and not laid and not y:
                    cause = "'%s' draws none of the pieces. A gap is a dot; a title needs title:"
                    raise Mistake(line, cause % mark)
                if n < 0:
                    raise Mistake(line, "'%s' draws none of the pieces. A gap is a dot" % mark)
                if not kind.supply:
                    raise Mistake(line, "'%s' draws %s, and none is left" % (mark, kind.name))
                kind.supply -= kind.supply < ANY
                kind.least -= kind.least > 0
                puzzle.toggle(move, puzzle.rows)
                laid.append(move)
    puzzle.laid = laid
