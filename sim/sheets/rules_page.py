"""The top of a game's own page: its rules, and the pieces that it takes."""

from collections.abc import Sequence

from .frame import body
from .lettering import wrapped
from .page import ACCENT, Box, Disc, Lines, Page, Pen, Text

_SIZE, _LEADING = 3.6, 4.9


def add_heading(page: Page, y: float, words: str) -> float:
    """Returns where the space below it starts."""
    room = body(page)
    page.add(
        Text((room.left, y + 7), words, 4, ACCENT, bold=True),
        Lines([[(room.left, y + 8.8), (room.right, y + 8.8)]], Pen(ACCENT, 0.25)),
    )
    return y + 10


def add_rules(page: Page, rules: Sequence[str]) -> float:
    """Returns where the space below them starts."""
    room = body(page)
    y = add_heading(page, room.top - 2, "Rules")
    for rule in rules:
        y += 1
        page.add(Disc((room.left + 1, y + _LEADING - 1.1), 0.6, None, ACCENT))
        for line in wrapped(rule, _SIZE, room.width - 4):
            y += _LEADING
            page.add(Text((room.left + 4, y), line, _SIZE))
    return y + 2


def below(page: Page, y: float) -> Box:
    room = body(page)
    return Box(room.left, y, room.width, room.bottom - y)
