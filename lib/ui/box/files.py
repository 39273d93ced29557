"""Reads a puzzle file of the player's own from the drive.

This takes heap that a hint needs. So a fresh shell does it, and sends the puzzle on the ticket. The
puzzle program reads only one that did not come that way.
"""

from __future__ import annotations

from core.tiling.puzzle import HANDHELD_LIMITS
from core.tiling.puzzle_file import MOST_FILE_BYTES, excess, read_puzzle
from core.tiling.reasons import obstacle
from core.typed_text import Mistake, decoded
from hal.ticket import OPTIONAL
from ui.box.job import FILES
from ui.kit.latin import title_for


def _hex(numbers: list[int]) -> str:
    return " ".join(["%x" % n for n in numbers])


def add_to_ticket(name: str, ticket: dict[str, str]) -> str:
    """Or else return why it cannot be played."""
    try:
        with open(FILES + "/" + name, "rb") as file:
            puzzle = read_puzzle(decoded(file, MOST_FILE_BYTES), *HANDHELD_LIMITS)
    except OSError:
        return "No such file can be read in the puzzles folder."
    except Mistake as error:
        line, cause = error.args
        return str(("Line %d: " % line if line else "") + cause)
    if reason := excess(puzzle):
        return reason
    if reason := obstacle(puzzle):
        return "No solution: " + reason
    numbers = _hex([int(puzzle.flips), puzzle.width] + puzzle.rows)
    rules = [puzzle.depth * puzzle.is_solid, puzzle.gaps] + [kind.least for kind in puzzle.kinds]
    if any(rules) or puzzle.laid:  # else left out, or every best time would lose its puzzle
        numbers += "/" + _hex(rules + list(puzzle.laid))
    supplies = [(kind.name, kind.supply) for kind in puzzle.kinds]
    puzzle.kinds = []  # their many small forms may have broken up every gap
    kinds = "".join(["%s*%d " % supply for supply in supplies])
    title = title_for(puzzle.title, name)
    ticket[OPTIONAL] = "\n".join((numbers, kinds.replace("*1 ", " "), title))
    return ""
