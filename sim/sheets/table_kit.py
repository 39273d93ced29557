"""What is printed for a table game of two players."""

from dataclasses import replace

from core.table import number_contest
from core.table.grid import Grid
from core.table.pi_sum import DIGITS

from ..commands.match import GAMES, new_grid_game
from .cells import from_rows
from .drawing import counted, piece_strip, small_board
from .kit import Board, Kit, Piece, piece_of
from .page import SOFT, Page, Paper, Text
from .rules_page import add_heading, add_rules, below

_SEAT_COLOURS = (0x28B8E8, 0xFF8C28)
_TAKE_TURNS = "Take turns to lay one piece on free squares. A laid piece stays."
_STUCK_LOSES = "Whoever cannot move loses."
_RULES = {
    "domineering": (
        "Player 1 lays dominoes across, and player 2 lays them upright.",
        _TAKE_TURNS,
        _STUCK_LOSES,
    ),
    "tromino-duel": (
        "Player 1 lays the straight pieces, and player 2 the bent ones, turned any way.",
        _TAKE_TURNS,
        _STUCK_LOSES,
    ),
    "pi-sum": (
        "The board holds the first 64 digits of pi. Each player has five pieces, which may be "
        "turned and flipped.",
        "Take turns to lay one piece on free squares, and note the sum of the digits that it "
        "covers. A laid piece stays.",
        "The game ends when all ten are laid, or the player to move has no room. The larger "
        "total wins.",
    ),
    "number-contest": (
        "Each player has a grid with the same numbers, and 14 pieces. They may be turned but not "
        "flipped, and need not all be used.",
        "Agree on a time, such as three minutes, and fill your grids at once, out of each other's "
        "sight.",
        "Each full row and each full column scores its number. The highest total wins.",
        "For more than two players, print the pieces and the grid again.",
    ),
    "golomb": (
        "The twelve pieces are shared, and may be turned and flipped.",
        _TAKE_TURNS,
        _STUCK_LOSES,
        "For a draft, first pick pieces in turn until none is left. Play only your own; whoever "
        "picked last moves first.",
    ),
}


def _hand(game: Grid, seat: int) -> list[Piece]:
    """An endless supply is cut to the most turns that a player can have."""
    puzzle = game.puzzle
    hand = []
    for place, kind in enumerate(puzzle.kinds):
        most = -(-puzzle.width * puzzle.height // kind.size // 2)
        piece = piece_of(puzzle, place)._replace(colour=_SEAT_COLOURS[seat], seat=seat + 1)
        piece = piece._replace(flips=piece.flips or kind.size < 4)  # a flip changes none of those
        hand += [piece] * min(game.hands[seat][place], most)
    return hand


def _rules_page(id: str, board: Board, hands: list[list[Piece]], paper: Paper) -> Page:
    page = Page(paper, "rules", GAMES[id].name, board.advice)
    y = add_heading(page, add_rules(page, _RULES[id]), "Pieces")
    boxes = below(page, y + 1)._replace(height=26).split(len(hands), 1)
    for seat, (hand, box) in enumerate(zip(hands, boxes, strict=True), 1):
        if len(hands) > 1:
            page.add(Text((box.middle[0], box.top + 4), f"Player {seat}", 3, SOFT, "middle"))
            box = box._replace(top=box.top + 5, height=box.height - 5)
        page.add(*piece_strip(counted(hand), box.inset(5, 0), 3.4))
    y = add_heading(page, y + 25, "Or play with pencils")
    for box in below(page, y + 2).split(*((2, 2) if board.row_labels else (3, 2))):
        grid, marks = small_board(board, box.inset(2.5, 2), 9, washed=False)
        page.add(*marks)
        if board.digits:
            under = box.middle[0], 2 * box.middle[1] - grid.top + 7
            page.add(Text(under, "Totals  ________  ________", 3, SOFT, "middle"))
    return page


def table_kit(id: str, seed: int, paper: Paper) -> Kit:
    game = new_grid_game({"game": id, "seats": "2", "seed": str(seed)})
    name, side = GAMES[id].name, game.puzzle.width
    board = Board(name, from_rows(game.puzzle.rows), GAMES[id].get("about") + ".")
    boards = [board]
    if id == "golomb":
        hands = [[piece_of(game.puzzle, place) for place in range(len(game.puzzle.kinds))]]
    else:
        hands = [_hand(game, seat) for seat in range(2)]
    if id == "pi-sum":
        digits = enumerate(DIGITS)
        boards = [board := replace(board, digits={(n % side, n // side): d for n, d in digits})]
    elif isinstance(game, number_contest.Game):
        board = replace(
            board,
            advice=f"{board.advice} These numbers come from seed {seed}.",
            row_labels=list(map(str, game.row_numbers)),
            column_labels=list(map(str, game.column_numbers)),
        )
        boards = [replace(board, title=f"{name}: player {seat}") for seat in (1, 2)]
    pieces = [piece for hand in hands for piece in hand]
    return Kit(name, pieces, boards, [_rules_page(id, board, hands, paper)])
