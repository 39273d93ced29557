"""What is printed for tiling puzzles: one set of pieces for them all, boards and cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core.tiling.kinds import ANY, Kind
from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

from ..commands.solve import why_unsolvable
from ..commands.solve_terminal import watching
from ..errors import BadInput, GaveUp
from ..files.box import TOP_FOLDER, cards_below, find_card, find_puzzle
from ..files.puzzle_input import named_puzzle
from ..solver.problem import TooLarge
from ..solver.search import find
from .cards import Card, card_pages
from .cells import Cells, from_rows, shifted
from .kit import Board, Kit, Piece, piece_of
from .lettering import plain
from .page import Paper

_WHOLE_BOX = "puzzles"  # as `play` calls it
_ALWAYS_GIVEN = 12  # of a kind whose number is stated


class NoSolution(Exception):
    """Its message names the puzzle, and says why."""


class _Entry(NamedTuple):
    name: str  # as typed
    puzzle: Puzzle
    has_board: bool


def _folder(name: str) -> tuple[str, str] | None:
    """Its id and title."""
    if name.lower() == _WHOLE_BOX:
        return TOP_FOLDER, "The puzzle box"
    found = find_card(name)
    return (found[1].id, found[1].title) if found and found[1].is_folder else None


def _entries(names: Sequence[str]) -> Iterator[_Entry]:
    for name in names:
        if folder := _folder(name):
            for _, card in cards_below(folder[0]).values():
                if card.slots and (puzzle := find_puzzle(card.id)):
                    yield _Entry(card.id, puzzle, False)
        else:
            yield _Entry(name, named_puzzle(name), True)


def _solved(entry: _Entry, timeout: float) -> Sequence[int]:
    name, puzzle, _ = entry
    if puzzle.solution:
        return puzzle.solution
    try:
        with watching("Searching", timeout, has_total=False) as watch:
            moves = find(puzzle, watch)
    except GaveUp as error:
        raise GaveUp(f"Gave up on {name}: {error}; --timeout allows more.") from error
    except TooLarge as error:
        raise BadInput(f"{name}: {error}") from error
    if moves is None:
        raise NoSolution(f"{name} has no solution. {why_unsolvable(puzzle)}")
    return moves


def _enough(puzzle: Puzzle, moves: Sequence[int]) -> list[int]:
    """How many of each kind to print. Endless kinds share twice the board's area, for choice."""
    area = len(from_rows(puzzle.rows)) - puzzle.gaps
    used = Counter(kind_of(move) for move in moves)
    counts = []
    for n, kind in enumerate(puzzle.kinds):
        share = 2 * area // (kind.size * len(puzzle.kinds))
        wanted = max(used[n], share, 2 if _is_endless(kind) else _ALWAYS_GIVEN)
        counts.append(min(kind.supply, max(1, area // kind.size), wanted))
    return counts


def _is_endless(kind: Kind) -> bool:
    return kind.supply >= ANY


def _rules(puzzle: Puzzle, mode: str) -> str:
    area = len(from_rows(puzzle.rows))
    goal = {
        "copy": "Lay each piece on its outline.",
        "rebuild": "Look at the solution, hide it, and build it again.",
    }.get(mode, "Cover every square.")
    if puzzle.dots:
        goal = f"Cover {area - puzzle.gaps} squares, with exactly one dot under each piece."
    elif puzzle.gaps:
        goal = f"Cover every square but {puzzle.gaps}."
    rules = [goal, "Pieces may be flipped." if puzzle.flips else "Do not flip the pieces."]
    if all(map(_is_endless, puzzle.kinds)):
        rules.append("Take as many as you need.")
    elif sum(kind.size * kind.supply for kind in puzzle.kinds) > area:
        rules.append("Some stay unused.")
    if puzzle.banned:
        rules.append("The I may not fill a whole end.")
    return " ".join(rules)


def _card(entry: _Entry, moves: Sequence[int]) -> Card:
    name, puzzle, _ = entry
    id, _, deal = name.lower().partition(":")
    found = find_card(id)
    listed = found[1] if found and found[1].slots and not found[1].is_folder else None
    title = plain(puzzle.title) or plain(Path(name).stem)
    code = id if listed and id != title.lower() else ""
    if listed and listed.is_dealt:
        title, code = f"{title} {deal or '0000'}", f"{id}:{deal or '0000'}"
    mode = listed.mode if listed else ""
    cells = from_rows(puzzle.rows)
    left, top = min(x for x, _ in cells), min(y for _, y in cells)

    def on_board(some: Cells) -> Cells:
        return shifted(some, -left, -top)

    solution = [
        piece_of(puzzle, kind_of(move))._replace(cells=on_board(frozenset(puzzle.cells(move))))
        for move in moves
    ]
    board = Board(
        title,
        on_board(cells),
        _rules(puzzle, mode),
        dots=on_board(from_rows(puzzle.dots)),
        guides=[piece.cells for piece in solution] if mode == "copy" else (),
    )
    supplies = [
        (
            piece_of(puzzle, n),
            " any" if _is_endless(kind) else f"×{kind.supply}" * (kind.supply > 1),
        )
        for n, kind in enumerate(puzzle.kinds)
    ]
    return Card(board, code, supplies, solution)


def puzzle_kit(names: Sequence[str], paper: Paper, timeout: float) -> Kit:
    """A puzzle gets a board only if it is named itself, and not just its folder."""
    entries = list(_entries(names))
    cards, boards = [], []
    pieces: dict[Cells, Piece] = {}
    counts: Counter[Cells] = Counter()
    for entry in entries:
        moves = _solved(entry, timeout)
        cards.append(card := _card(entry, moves))
        boards += [card.board] * entry.has_board
        for (piece, _), count in zip(card.supplies, _enough(entry.puzzle, moves), strict=True):
            known = pieces.get(piece.cells, piece)
            pieces[piece.cells] = known._replace(flips=known.flips or piece.flips)
            counts[piece.cells] = max(counts[piece.cells], count)
    title = "Puzzles"
    if len(names) == 1:
        title = folder[1] if (folder := _folder(names[0])) else cards[0].board.title
    every_piece = [pieces[shape] for shape in counts.elements()]
    return Kit(title, every_piece, boards, card_pages(title, cards, paper))
