"""Turns the `pieces` line of a puzzle file into kinds of piece."""

from __future__ import annotations

from core.named_shapes import named, names
from core.tiling.kinds import ANY, Kind
from core.tiling.sums import sums
from core.typed_list import ANY_NUMBER, read_list
from core.typed_text import Mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.tiling.kinds import Maker


def read_supplies(text: str, line: int, cells: int) -> list[tuple[str, int]]:
    """Each name or picture with its number. The board's `cells` decide what bare letters mean."""
    listed = read_list(text, line, True)
    found = [(name, ANY if supply == ANY_NUMBER else supply) for name, supply in listed]
    if not found:
        raise Mistake(line, "no pieces are listed")
    readings = []
    for size in "54":
        reading = [(size * name[0].isalpha() + name, supply) for name, supply in found]
        if all(name[0] in "#." or named(name) for name, _ in reading):
            sizes = [(name.count("#") or int(name[0]), supply) for name, supply in reading]
            if sums(sizes, cells)[cells]:
                return reading
            readings.append(reading)
    if not readings:
        raise Mistake(line, "the letters mix pentominoes and tetrominoes; write 5F or 4O")
    return readings[0]


def merged_kinds(supplies: list[tuple[str, int]], flips: bool, make: Maker = Kind) -> list[Kind]:
    """One kind for each shape, under its name if it has one."""
    kinds: list[Kind] = []
    places: dict[bytes, int] = {}
    for name, supply in supplies:
        kind = make(name, supply, flips)
        key = min(kind.forms)
        if key in places:
            kind = kinds[places[key]]
            kind.supply = min(ANY, kind.supply + supply)
            continue
        if name[0] in "#." or name[2:]:
            for other in names(kind.size):
                twin = make(other, supply, flips)
                if key in twin.forms:
                    kind = twin
                    break
        places[key] = len(kinds)
        kinds.append(kind)
    return kinds
