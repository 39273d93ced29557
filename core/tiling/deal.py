"""Makes the puzzle that a card and a deal name. What a code means must never change."""

from __future__ import annotations

from core.tiling.cards import RECIPE
from core.tiling.kinds import kinds_of
from core.tiling.puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.cards import Card
    from core.tiling.deal_table import Reader

    Cell = tuple[int, int]

AS_DRAWN = "="  # on a small drive, a card's solution that its picture shows


class Unsolvable(ValueError):
    """The chosen holes leave no solution."""

    puzzle: Puzzle


def make_puzzle(card: Card, deal: str, read: Reader) -> Puzzle:
    """`deal` is "", a code such as 0427, holes such as a1-h8, or a date.

    `read(name, offset, length)` gives bytes of a file in the box. Four chosen holes give a puzzle
    that can be solved but has no `solution`, as that takes a search.
    """
    if card.is_folder:
        raise ValueError("That is a folder")
    dealer = card.dealer
    if dealer == "dates":
        from core.tiling.deal_dates import deal_date

        puzzle = _printed(card)
        deal_date(puzzle, deal, read)
        return puzzle
    if not deal:
        return _printed(card)
    if not dealer:
        raise ValueError("This puzzle has no deals")
    number = -1
    if len(deal) == 4 and not deal.strip("0123456789"):
        number = _shuffled(int(deal))
    if number >= 0 and dealer.endswith(".deals"):
        from core.tiling.deal_table import deal_from_table, read_record

        record = read_record(dealer, number, read)  # first: a packed table takes a large gap
        puzzle = _printed(card)
        deal_from_table(puzzle, record, number)
        return puzzle
    puzzle = _printed(card)
    holes = _chosen(deal, card.holes, puzzle.width) if number < 0 else _drawn(number, card, puzzle)
    for x, y in holes:
        puzzle.rows[y] ^= 1 << x
    reason = ""
    if dealer == "quarters":
        from core.tiling.deal_trominoes import by_quarters

        puzzle.solution = by_quarters(puzzle.width, holes[0])
    elif dealer != "loop":
        from core.tiling.deal_holes import obstacle

        reason = obstacle(puzzle.rows, holes)
    elif (sum(holes[0]) + sum(holes[1])) % 2:
        from core.tiling.deal_dominoes import along_loop

        puzzle.solution = along_loop(holes)
    else:
        reason = "The holes are of one colour"
    if reason:
        error = Unsolvable(reason)
        error.puzzle = puzzle
        raise error
    return puzzle


def holes_name(cells: list[Cell]) -> str:
    return "-".join([chr(97 + x) + str(y + 1) for x, y in sorted(cells)])


def _printed(card: Card) -> Puzzle:
    """The puzzle as it stands on its card; a dealt one has a whole board and no solution."""
    pieces, flips, gaps, book, banned, solution = [card.field(RECIPE + n) for n in range(6)]
    layers = card.picture.count("/") + 1
    picture = card.picture.replace("/", "|").split("|")
    width = len(picture[0])
    top = 1 << width - 1  # 1 << 30 would make the rows of 30x3 long integers on CircuitPython 9
    rows = [top - 1 + top] * len(picture)
    for y, marks in enumerate([] if card.is_dealt else picture):
        x = marks.find(".")
        while x >= 0:
            rows[y] ^= 1 << x
            x = marks.find(".", x + 1)
    if layers > 1:
        from core.tiling.solid import solid_of

        puzzle = solid_of(rows, width, pieces, len(rows) // layers)
    else:
        puzzle = Puzzle(rows, width, kinds_of(pieces, bool(flips)), bool(flips))
    puzzle.title = card.title
    puzzle.gaps = int(gaps or 0)
    puzzle.book = book
    puzzle.banned = [int(move, 16) for move in banned.split()]
    if solution == AS_DRAWN:
        from core.tiling.picture import moves_drawn

        puzzle.solution = moves_drawn(puzzle, card.picture)
    else:
        puzzle.solution = [int(move, 16) for move in solution.split()]
    return puzzle


def _shuffled(code: int) -> int:
    """Another number below 10,000 for each code, by a Feistel network on its two halves."""
    high, low = divmod(code, 100)
    for key in (211, 457, 619, 887):
        high, low = low, (high + (low + key) * (low + key) * key % 1009) % 100
    return high * 100 + low


def _drawn(number: int, card: Card, puzzle: Puzzle) -> list[Cell]:
    """One hole anywhere, or one on each colour of the chessboard."""
    side = puzzle.width
    if card.holes == 1:
        return [(number % side, number // side % side)]
    light = number >> 2 & 7
    dark = number >> 7 & 7
    return [(number % 4 * 2 + light % 2, light), ((number >> 5) % 4 * 2 + 1 - dark % 2, dark)]


def _chosen(deal: str, wanted: int, side: int) -> list[Cell]:
    holes = []
    for word in deal.lower().split("-"):
        if not wanted or not 1 < len(word) < 4 or word[0] < "a" or word[1:].strip("0123456789"):
            raise ValueError("Not 4 digits or holes like a1" if wanted else "A code has 4 digits")
        hole = (ord(word[0]) - 97, int(word[1:]) - 1)
        if hole[0] >= side or not 0 <= hole[1] < side:
            raise ValueError("Holes go from a1 to " + holes_name([(side - 1, side - 1)]))
        if hole in holes:
            raise ValueError("A hole is named twice")
        holes.append(hole)
    if len(holes) != wanted:
        raise ValueError("It needs %d holes" % wanted if wanted > 1 else "It needs 1 hole")
    return holes
