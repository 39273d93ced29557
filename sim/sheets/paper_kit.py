"""What is printed for paper blocks: a well with pieces, wells for a pencil, and the best play."""

from collections import Counter
from dataclasses import replace

from core.paper.best import Best
from core.paper.game import Game
from core.paper.well import LETTERS, ROW_POINTS
from ui.kit.colors import PIECES

from ..commands.match import GAMES
from .cells import Cells, from_form, rectangle
from .drawing import Grid, piece_strip, small_board, small_piece
from .frame import body
from .kit import Board, Kit, Piece
from .page import ACCENT, FAINT, INK, SOFT, Box, Lines, Page, Paper, Pen, Text
from .rules_page import add_heading, add_rules, below

_NAME = GAMES["paper"].name
_WIDTHS = (4, 16, 64, 256)  # of the search; a proof could take minutes
_COLUMNS = 4
_RULES = (
    "Take the pieces in the order of the queue. Turn each as you like, but do not flip it.",
    "Choose a column, and let it fall straight down. It never slides, and must rest wholly inside "
    "the well.",
    "A full row scores 10 and goes, and the rows above it move down. The game ends when the queue "
    "runs out, or a piece has no room.",
    "With a pencil, draw each move in a well of its own: first copy the stack, without its full "
    "rows. With cut-out pieces, rebuild what a full row leaves of them from single squares.",
)


def _piece(game: Game, letter: str) -> Piece:
    kind = LETTERS.index(letter)
    colour = PIECES[letter]
    return Piece(from_form(game.well.forms[kind][0]), colour, letter, flips=False)


def _add_well(page: Page, box: Box, well: Board, number: int, piece: Piece, score: str) -> Grid:
    """With its move's number and piece above it, and the score below."""
    room = Box(box.left, box.top + 10, box.width, box.height - 17).inset(3, 0)
    grid, marks = small_board(well, room, 7, washed=False)
    left, right = grid.left, 2 * room.middle[0] - grid.left
    page.add(*marks, Text((left, grid.top - 2.5), str(number), 4, ACCENT, bold=True))
    page.add(*piece_strip([(piece, "")], Box(left, grid.top - 8.5, right - left, 8), 2.6))
    bottom = 2 * room.middle[1] - grid.top
    page.add(Text((right, bottom + 4.8), score, 3, SOFT, "end"))
    return grid


def _places(first: Page, top: float, rows: int, count: int) -> list[tuple[Page, Box]]:
    """A box for each move: so many rows below `top`, and then on further pages."""
    places = [(first, box) for box in below(first, top).split(_COLUMNS, rows)]
    while len(places) < count:
        page = replace(first, marks=[])
        places += [(page, box) for box in body(page).split(_COLUMNS, 3)]
    return places[:count]


def _pages_of(places: list[tuple[Page, Box]]) -> list[Page]:
    return list({id(page): page for page, _ in places}.values())


def _pencil_pages(well: Board, queue: list[Piece], paper: Paper) -> list[Page]:
    first = Page(paper, "wells", _NAME, well.advice)
    y = add_heading(first, add_rules(first, _RULES), "Queue")
    strip = below(first, y + 1)._replace(height=14 if len(queue) <= 14 else 30)
    first.add(*piece_strip([(piece, "") for piece in queue], strip, 4))
    places = _places(first, add_heading(first, strip.bottom - 2, "Your moves"), 2, len(queue))
    for number, ((page, box), piece) in enumerate(zip(places, queue, strict=True), 1):
        _add_well(page, box, well, number, piece, "Score ______")
    return _pages_of(places)


def _solution_pages(game: Game, well: Board, queue: list[Piece], paper: Paper) -> list[Page]:
    search = Best(game.well, game.coming(0, len(queue)))
    for _ in search.find(_WIDTHS):
        pass
    best = search.rows * ROW_POINTS
    claim = "The best score is" if search.is_exact else "The best score found is"
    advice = f"{claim} {best}. Each well shows one move; a line strikes out a full row."
    first = Page(paper, "solutions", f"{_NAME}: solution", advice)
    width, height = game.well.width, game.well.height
    moves = iter(search.moves)
    places = _places(first, body(first).top, 3, len(queue))
    for number, ((page, box), piece) in enumerate(zip(places, queue, strict=True), 1):
        stack = game.sheets[0].stack
        old = [(x, y) for y, row in enumerate(stack) for x in range(width) if row >> x & 1]
        game.play(next(moves, next(game.legal_moves())))  # the last ones may score nothing
        grid = _add_well(page, box, well, number, piece, f"Score {game.scores()[0]}")
        if old:
            page.add(*small_piece(Piece(_upright(old, height), FAINT), grid))
        page.add(*small_piece(piece._replace(cells=_upright(game.landed, height)), grid))
        rows = [height - 0.5 - y for y in game.cleared]
        page.add(Lines(grid.place([(-0.3, y), (width + 0.3, y)] for y in rows), Pen(INK, 0.35)))
        if game.ending:
            return _pages_of(places[:number])
    return _pages_of(places)


def _upright(cells: list[tuple[int, int]], height: int) -> Cells:
    """The game counts rows from the floor."""
    return frozenset((x, height - 1 - y) for x, y in cells)


def paper_kit(letters: str, paper: Paper) -> Kit:
    game = Game({"seats": "1", "queue": letters})
    width, height = game.well.width, game.well.height
    queue = [_piece(game, letter) for letter in letters]
    well = Board(_NAME, rectangle(width, height), f"Queue: {' '.join(letters)}", queue=queue)
    most = width * height // 4
    pieces = [piece for piece, count in Counter(queue).items() for _ in range(min(count, most))]
    squares = min(4 * len(queue) - width, (width - 1) * height)  # what a cleared row can leave
    pieces += [Piece(rectangle(1, 1), FAINT)] * squares
    leaflet = _pencil_pages(well, queue, paper) + _solution_pages(game, well, queue, paper)
    return Kit(_NAME, pieces, [well], leaflet)
