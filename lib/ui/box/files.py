"""Reads a puzzle file of the player's own from the drive.

This takes 11 KB of heap, which a hint needs. So the shell does it, and sends the puzzle on the
ticket. The puzzle program reads only one that did not come that way.
"""

from __future__ import annotations

from core.piece_file import PieceError
from core.tiling.puzzle import HANDHELD_HEIGHT, HANDHELD_WIDTH
from core.tiling.puzzle_file import MOST_FILE_BYTES, read_puzzle
from core.tiling.reasons import obstacle
from hal.ticket import OPTIONAL
from ui.box.job import FILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from core.tiling.puzzle import Puzzle

_MOST_KINDS = 64
_LINE_BYTES = 1024


def _lines(file: BinaryIO) -> Iterator[str]:
    if file.seek(0, 2) > MOST_FILE_BYTES:
        raise PieceError(0, "larger than the limit of 64 KB")
    file.seek(0)
    number = 0
    while line := file.readline(_LINE_BYTES + 1):
        number += 1
        if len(line) > _LINE_BYTES:
            raise PieceError(number, "longer than the limit of 1,024 bytes")
        yield line.decode()


def fetch(name: str) -> Puzzle | str:
    """The puzzle, or why there is none."""
    try:
        with open(FILES + "/" + name, "rb") as file:
            puzzle = read_puzzle(_lines(file), HANDHELD_WIDTH, HANDHELD_HEIGHT)
        if len(puzzle.kinds) > _MOST_KINDS:
            return "%d kinds of piece; the limit is %d" % (len(puzzle.kinds), _MOST_KINDS)
        reason = obstacle(puzzle)
    except OSError:
        return "No such file can be read in the puzzles folder."
    except UnicodeError:
        return "Save it as UTF-8 text."
    except PieceError as error:
        line, cause = error.args
        return str(("Line %d: " % line if line else "") + cause)
    puzzle.title = puzzle.title or name.rsplit(".", 1)[0]
    return "No solution: " + reason if reason else puzzle


def add_to_ticket(name: str, ticket: dict[str, str]) -> None:
    """If it cannot be played, the puzzle program says why."""
    puzzle = fetch(name)
    if not isinstance(puzzle, str):
        numbers = " ".join(["%x" % n for n in [int(puzzle.flips), puzzle.width] + puzzle.rows])
        kinds = "".join(["%s*%d " % (kind.name, kind.supply) for kind in puzzle.kinds])
        title = puzzle.title.replace("\t", " ")
        ticket[OPTIONAL] = "\n".join((numbers, kinds.replace("*1 ", " "), title))
