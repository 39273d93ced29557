"""Finds the fewest presses that bring a piece to each place, for `core/falling/tables.py`."""

from core.falling.pieces import TETROMINOES, Piece
from core.falling.rotation import SuperRotation

WIDTH = 10


def _places(piece: Piece) -> dict[tuple[int, int], int]:
    """Presses by (turn, x), in an empty well. A press is a tap, a slide to the wall or a turn."""
    forms = piece.forms
    found = {(0, (WIDTH - forms[0].width) // 2): 0}
    frontier = list(found)
    for turn, x in frontier:
        right = WIDTH - forms[turn].width
        moves = [(turn, to) for to in (max(0, x - 1), min(right, x + 1), 0, right)]
        for direction in (1, -1):
            new = (turn + direction) % 4
            unkicked = x - piece.corners[2 * turn] + piece.corners[2 * new]
            kicks = piece.kicks[turn if direction > 0 else new]
            columns = (unkicked + dx * direction for dx, _ in kicks)
            moves.append((new, next(c for c in columns if 0 <= c <= WIDTH - forms[new].width)))
        for move in moves:
            if move not in found:
                found[move] = found[turn, x] + 1
                frontier.append(move)
    return found


def finesse_lines() -> list[str]:
    rotation = SuperRotation()
    lines = [
        "# Before a straight drop: for each piece, each turn, and each column of its left edge.",
        "FEWEST_PRESSES = (",
    ]
    for letter, picture in TETROMINOES:
        piece = rotation.piece(letter, picture)
        places = _places(piece)
        row = ""
        for form in piece.forms:
            alike = [turn for turn, other in enumerate(piece.forms) if other is form]
            for x in range(WIDTH):
                row += f"\\{min(places.get((turn, x), 0) for turn in alike)}"
        lines.append(f'    b"{row}"  # {letter}')
    return [*lines, ")"]
