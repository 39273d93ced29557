"""What is printed for tiling puzzles: one set of pieces for them all, boards and cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core.tiling.deal import make_puzzle
from core.tiling.deal_dates import MONTHS, day_cell, month_cell
from core.tiling.kinds import ANY, Kind
from core.tiling.moves import kind_of
from core.tiling.puzzle import Puzzle

from ..commands.solve import why_unsolvable
from ..commands.solve_terminal import watching
from ..errors import BadInput, GaveUp
from ..files.box import TOP_FOLDER, cards_below, find_card, find_puzzle, read
from ..files.puzzle_input import named_puzzle
from ..solver.problem import TooLarge
from ..solver.search import find
from .cards import Card, card_pages
from .cells import Cell, Cells, from_rows, shifted
from .kit import Board, Kit, Piece, piece_of
from .leaflet import leaflet_pages
from .lettering import plain
from .page import Paper
from .solid_kit import bodies_of, build_of
from .stl import Body

_DATE_RULES = "Cover all but the month and the day of any date. Pieces may be flipped."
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
        laid = sum(kind_of(move) == n for move in puzzle.laid)
        counts.append(min(kind.supply, max(1, area // kind.size), wanted) + laid)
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
    elif puzzle.gaps and all(kind.least == kind.supply for kind in puzzle.kinds):
        goal = f"Fit every piece in; {puzzle.gaps} squares stay bare."
    elif puzzle.gaps:
        goal = f"Cover every square but {puzzle.gaps}."
    rules = [goal, "Pieces may be flipped." if puzzle.flips else "Do not flip the pieces."]
    if all(map(_is_endless, puzzle.kinds)):
        rules.append("Take as many as you need.")
    elif sum(kind.size * kind.supply for kind in puzzle.kinds) > area:
        rules.append("Some stay unused.")
    if puzzle.laid:
        rules.append("First lay the outlined pieces.")
    if puzzle.banned:
        rules.append("The I may not fill a whole end.")
    return " ".join(rules)


def _title(entry: _Entry) -> str:
    return plain(entry.puzzle.title) or plain(Path(entry.name).stem)


def _calendar(entry: _Entry) -> Puzzle | None:
    """The whole of it, if that is a date's puzzle."""
    found = find_card(entry.name.partition(":")[0])
    return make_puzzle(found[1], "", read) if found and found[1].dealer == "dates" else None


def _date_labels() -> dict[Cell, str]:
    months = {month_cell(n + 1): MONTHS[n * 3 : n * 3 + 3] for n in range(12)}
    return months | {day_cell(n): str(n) for n in range(1, 32)}


def _note(kind: Kind, has_spares: bool) -> str:
    number = " any" if _is_endless(kind) else f"×{kind.supply}" * (kind.supply > 1)
    return number + " must" * bool(kind.least and has_spares)


def _card(entry: _Entry, moves: Sequence[int]) -> Card:
    name, puzzle, _ = entry
    id, _, deal = name.lower().partition(":")
    found = find_card(id)
    listed = found[1] if found and found[1].slots and not found[1].is_folder else None
    title = _title(entry)
    code = id if listed and id != title.lower() else ""
    calendar = _calendar(entry)
    if calendar:
        title, code = f"{calendar.title}, {title}", name.lower()
    elif listed and listed.is_dealt:
        title, code = f"{title} {deal or '0000'}", f"{id}:{deal or '0000'}"
    mode = listed.mode if listed else ""
    given = [frozenset(puzzle.cells(move)) for move in puzzle.laid]
    cells = from_rows((calendar or puzzle).rows).union(*given)
    left, top = min(x for x, _ in cells), min(y for _, y in cells)

    def on_board(some: Cells) -> Cells:
        return shifted(some, -left, -top)

    solution = [
        piece_of(puzzle, kind_of(move))._replace(cells=on_board(frozenset(puzzle.cells(move))))
        for move in (*puzzle.laid, *moves)
    ]
    board = Board(
        title,
        on_board(cells),
        _DATE_RULES if calendar else _rules(puzzle, mode),
        digits=_date_labels() if calendar else {},
        dots=on_board(from_rows(puzzle.dots)),
        guides=[piece.cells for piece in solution]
        if mode == "copy"
        else list(map(on_board, given)),
    )
    supplies = [
        (piece_of(puzzle, n), _note(k, not puzzle.gaps)) for n, k in enumerate(puzzle.kinds)
    ]
    return Card(board, code, supplies, solution)


def puzzle_kit(names: Sequence[str], paper: Paper, timeout: float) -> Kit:
    """A puzzle gets a board only if it is named itself, and not just its folder."""
    entries = list(_entries(names))
    cards, boards, builds = [], [], []
    pieces: dict[Cells, Piece] = {}
    counts: Counter[Cells] = Counter()
    for entry in entries:
        moves = _solved(entry, timeout)
        if entry.puzzle.is_solid:
            builds.append(
                build_of(entry.puzzle, _title(entry), moves, _enough(entry.puzzle, moves))
            )
            continue
        cards.append(card := _card(entry, moves))
        boards += [card.board] * entry.has_board
        for (piece, _), count in zip(card.supplies, _enough(entry.puzzle, moves), strict=True):
            known = pieces.get(piece.cells, piece)
            pieces[piece.cells] = known._replace(flips=known.flips or piece.flips)
            counts[piece.cells] = max(counts[piece.cells], count)
    title = "Puzzles"
    if len(names) == 1:
        title = folder[1] if (folder := _folder(names[0])) else _title(entries[0])
        title = cards[0].board.title if cards and not folder else title
    every_piece = [pieces[shape] for shape in counts.elements()]
    leaflet = card_pages(title, cards, paper) + leaflet_pages(title, builds, paper)
    return Kit(title, every_piece, boards, leaflet)


def puzzle_bodies(name: str, timeout: float, cell: float, clearance: float) -> list[Body]:
    """For a 3D printer: the tray, and then the pieces."""
    if _folder(name):
        raise BadInput(f"{name} is a folder; an STL file holds one puzzle")
    entry = _Entry(name, named_puzzle(name), True)
    counts = _enough(entry.puzzle, _solved(entry, timeout))
    return bodies_of(entry.puzzle, _calendar(entry) or entry.puzzle, counts, cell, clearance)
