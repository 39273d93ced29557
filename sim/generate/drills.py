"""Searches for a solution to each drill of `art/drills.txt`, and writes their table."""

from collections.abc import Iterator
from typing import NamedTuple

from core.falling import presses
from core.falling.motion import Motion
from core.falling.pieces import Form
from core.falling.rules import Rules
from core.falling.well import FIRST_PIECE, GARBAGE

from .. import ROOT
from .finesse import literal
from .reach import Way, packed, reach

_GOALS = ("", "spin single", "spin double", "spin triple", "empty well", "no garbage")
_SHOWN_EARLY = (presses.TURN_RIGHT, presses.TURN_LEFT)
_ANY_PIECE = "+"
_TOO_LONG = ((0,) * 7,)  # a way of so many presses has no room on the screen


class Drill(NamedTuple):
    title: str
    goal: str
    queue: str
    guided_after: int
    picture: list[str]

    def stack(self) -> list[str]:
        rows = ["".join(m if m == "#" or m.isupper() else "." for m in row) for row in self.picture]
        return [row for row in rows if row.strip(".")]


def drills() -> Iterator[Drill]:
    for block in (ROOT / "sim/generate/art/drills.txt").read_text("ascii").split("\n\n")[1:]:
        head, *picture = block.splitlines()
        title, goal, queue, guided_after = head.split("; ")
        yield Drill(title, goal, queue, int(guided_after), picture)


def _shown(way: Way) -> Way:
    """Nothing of a straight drop. Else the turns before the soft drop, and all from there."""
    if presses.SOFT_DROP not in way:
        return ()
    at = way.index(presses.SOFT_DROP)
    return (*(press for press in way[:at] if press in _SHOWN_EARLY), *way[at:])


def _solve(goal: str, queue: str, before: Motion, marks: list[str]) -> bytes | None:
    """Depth first. `marks` has a row for each of the well's, and says what may lie where."""
    rules = before.rules
    kind = rules.letters.index(queue[0])
    allowed = (_ANY_PIECE, queue[0].lower())
    places: dict[tuple[int, int, Form, bool], tuple[Way, int, int]] = {}
    for way in reach(before, kind, may_soft_drop=True):
        form, x, y = before.form, before.x, before.y
        if all(marks[y + (cell >> 4)][x + (cell & 15)] in allowed for cell in form.cells):
            place = (-y - form.height, x, form, before.spin(False) > 0)  # the lowest first
            if len(shown := _shown(way)) < len(places.get(place, _TOO_LONG)[0]):
                places[place] = (shown, before.turn, y)
    for (_, x, form, is_spin), (way, turn, y) in sorted(places.items()):
        step = bytes((turn << 4 | x, y)) + packed(way, 3)
        after = Motion(rules)
        well = after.well
        well.copy(before.well)
        well.place(form, x, y, FIRST_PIECE + kind)
        full = well.full_rows(y, form.height)
        lines = well.remove_rows(y, full)
        is_reached = {
            "empty well": well.is_empty(),
            "no garbage": not any(GARBAGE in row for row in well.colors),
        }.get(goal, is_spin and lines == _GOALS.index(goal))
        if is_reached:
            return step
        left = [row for n, row in enumerate(marks) if n < y or not full >> n - y & 1]
        rest = queue[1:] and _solve(goal, queue[1:], after, marks[:1] * lines + left)
        if rest:
            return step + rest
    return None


def solution(drill: Drill) -> bytes:
    motion = Motion(Rules())
    motion.well.set_up(drill.stack(), motion.rules.letters)
    sky = ["." * motion.well.width] * (motion.well.floor - len(drill.picture))
    found = _solve(drill.goal, drill.queue, motion, sky + drill.picture)
    if not found or len(found) != 5 * len(drill.queue):
        raise ValueError(f"the drill {drill.title} has no solution with just its pieces")
    return found


def drills_module() -> bytes:
    lines = [
        '"""The drills, from `python -m sim.generate.tables`."""',
        "",
        "# The pieces, the well, the goal, the misses before the way is shown, and a solution.",
        "# fmt: off",
        "DRILLS = (",
    ]
    for drill in drills():
        found = solution(drill)
        lines += [
            f"    (  # {drill.title}",
            f'        "{drill.queue}", "{"|".join(drill.stack())}",',
            f"        {_GOALS.index(drill.goal)}, {drill.guided_after},",
            *(f"        {literal(found[at : at + 20])}" for at in range(0, len(found), 20)),
            "    ),",
        ]
    return "\n".join([*lines, ")", ""]).encode()
