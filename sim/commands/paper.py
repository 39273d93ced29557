"""The `paper` command: the exact best play of a queue in the 6x8 well, without flips."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from core.paper.best import Best
from core.paper.game import Game
from core.paper.judge import Judge
from core.paper.well import CLEARED, KIND_SHIFT, LETTERS, PLACE, ROW_POINTS, Well, kind_of, x_of
from core.shapes import picture

from ..errors import BadInput, GaveUp, printable
from .progress import progress_line

LONGEST_QUEUE = 60
MOST_STACKS = 2_000_000  # a proof gives up after so many

_LONGEST_COUNTED = 7  # pieces
_STACKS_FOR_A_COUNT = 250_000  # the count is an extra, so it is soon given up
_WIDTHS = (4, 16, 64, 256, 1024, 4096)


class Play(NamedTuple):
    rows: int
    moves: list[int]
    sequences: int | None  # that clear as many


def _points(rows: int) -> int:
    return rows * ROW_POINTS


def parse_queue(text: str) -> str:
    """Letters in any case, with or without commas and spaces."""
    letters = "".join(text.replace(",", " ").split())
    for letter in letters:
        if letter.upper() not in set(LETTERS):
            raise BadInput(
                f"no piece '{printable(letter)}' in paper blocks; use {', '.join(LETTERS)}"
            )
    if not letters:
        raise BadInput("the queue is empty; give its letters, as in IOTLSTO")
    if len(letters) > LONGEST_QUEUE:
        raise BadInput(f"a queue has at most {LONGEST_QUEUE} pieces, not {len(letters)}")
    return letters.upper()


def _sweep(
    well: Well, pieces: bytes, least: int, most: int, show: Callable[[str], None]
) -> Play | None:
    """Every play that might clear at least so many rows, piece by piece. The best, if any does.

    Plays that leave the same stack have cleared as many rows, so they merge and their counts add.
    """
    most_rows = Judge(well).most_rows
    layer = {b"": (0, 1, b"")}  # for each stack: rows cleared, sequences, and the first of them
    best = Play(least, [], 0)
    seen = 0
    for depth in range(len(pieces) + 1):
        following: dict[bytes, tuple[int, int, bytes]] = {}
        while layer:
            stack, (cleared, sequences, path) = layer.popitem()
            rows = well.spread(stack)
            is_over = True
            for outcome in well.outcomes(stack, pieces[depth], rows) if pieces[depth:] else ():
                is_over = False
                after = well.settled(rows)
                total = cleared + (outcome >> CLEARED)
                if known := following.get(after):
                    following[after] = (total, known[1] + sequences, known[2])
                elif total + most_rows(after, len(pieces) - depth - 1) >= best.rows:
                    following[after] = (total, sequences, path + bytes([outcome & PLACE]))
                    seen += 1
                    if seen % 10_000 == 0:
                        show(f"piece {depth + 1} of {len(pieces)}: {seen:,} stacks")
                    if seen > most:
                        raise GaveUp(f"gave up after {most:,} stacks")
            if is_over and cleared >= best.rows:
                earlier = best.sequences or 0 if cleared == best.rows else 0
                moves = [
                    kind << KIND_SHIFT | move for kind, move in zip(pieces, path, strict=False)
                ]
                best = Play(cleared, moves, earlier + sequences)
        layer = following
    return best if best.sequences else None


def best_play(game: Game, show: Callable[[str], None] = lambda _: None) -> Play:
    """The board's search, made wider, finds a play; where it cannot prove it best, a sweep does."""
    pieces = game.coming(0, LONGEST_QUEUE)
    search = Best(game.well, pieces)
    for step, _ in enumerate(search.find(_WIDTHS)):
        if step % 500 == 499:
            show(f"searching: {_points(search.rows)} points so far")
    found = Play(search.rows, search.moves, None)
    if len(pieces) <= _LONGEST_COUNTED:
        with suppress(GaveUp):
            return _sweep(game.well, pieces, found.rows, _STACKS_FOR_A_COUNT, show) or found
    if search.is_exact:
        return found
    try:
        better = _sweep(game.well, pieces, found.rows + 1, MOST_STACKS, show)
    except GaveUp as error:
        raise GaveUp(
            f"{error}: {_points(found.rows)} points can be had, and perhaps more"
        ) from None
    return better._replace(sequences=None) if better else found


def _describe(game: Game, move: int) -> dict[str, Any]:
    """Plays it."""
    form = game.well.form(move)
    cells = tuple(sorted((cell & 15, cell >> 4) for cell in form))
    game.play(move)
    return {
        "piece": LETTERS[kind_of(move)],
        "shape": picture(cells),
        "column": x_of(move) + 1,
        "cleared": len(game.cleared),
    }


def paper(args: Namespace) -> tuple[dict[str, Any], list[str]]:
    queue = parse_queue(args.queue)
    game = Game({"seats": "1", "queue": queue})
    with progress_line() as show:
        play = best_play(game, show)
    moves = [_describe(game, move) for move in play.moves]
    while not game.ending:  # the rest score nothing, however they fall
        moves.append(_describe(game, next(game.legal_moves())))
    score = game.scores()[0]
    lines = [f"{queue}: the best score is {score}"]
    if play.sequences:
        lines[0] += f", by {play.sequences:,} sequence{'s' * (play.sequences > 1)} of moves"
    for number, move in enumerate(moves, 1):
        line = f"{number:2}. {move['piece']}  {move['shape']:8}  column {move['column']}"
        lines.append(line + f"  +{_points(move['cleared'])}" * (move["cleared"] > 0))
    if len(moves) < len(queue):
        lines.append(f"piece {len(moves) + 1}, {queue[len(moves)]}, then has no room")
    return {"queue": queue, "score": score, "sequences": play.sequences, "moves": moves}, lines
