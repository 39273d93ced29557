"""Writes the script of a fast player who stacks high for four-line clears."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ..boards import BUTTONS
from ..importer import board_module
from ..script import Step, parse_step

SEED = 7  # six four-line clears in 100 pieces, the last under a stack of 18 rows
LAUNCH: dict[str, object] = {"game": "marathon", "scripted": 1, "seed": SEED}
_TURNS = ("", "A", "AA", "B")
_CASH_IN_HEIGHT = 7
_DANGER_HEIGHT = 13
_HOLD_EVERY = 7  # pieces
_SOFT_DROP_EVERY = 4


def _cost(well: Any, form: Any, x: int) -> float:
    y = well.landing(form, x, 0)
    rows = [row & 0x3FF for row in well.rows[: well.floor]]
    for cell in form.cells:
        rows[y + (cell >> 4)] |= 1 << x + (cell & 15)
    lines = rows.count(0x3FF)
    rows = [row for row in rows if row != 0x3FF]
    filled = [[n for n, row in enumerate(rows) if row >> column & 1] for column in range(10)]
    heights = [len(rows) - column[0] if column else 0 for column in filled]
    holes = sum(heights) - sum(map(len, filled))
    bumps = sum(abs(a - b) ** 1.5 for a, b in pairwise(heights[:9]))
    cost: float = 40 * holes + bumps + 3 * (well.floor - y)
    height = well.floor - well.top
    if height >= _CASH_IN_HEIGHT and lines == 4:
        return cost - 100
    if height >= _DANGER_HEIGHT:
        return cost - 15 * lines
    return cost + (60 if x + form.width == 10 else 0)  # keep the last column for the bar


def _moves(game: Any) -> Iterator[str]:
    if game.pieces % _HOLD_EVERY == _HOLD_EVERY - 1:
        yield "tap SELECT"
    places = [
        (_cost(game.well, form, x), turn, x)
        for turn, form in enumerate(game.rules.pieces[game.kind].forms)
        for x in range(game.well.width - form.width + 1)
    ]
    _, turn, x = min(places)
    yield from (f"tap {button}" for button in _TURNS[turn])
    yield from ["tap LEFT" if x < game.x else "tap RIGHT"] * abs(x - game.x)
    if game.pieces % _SOFT_DROP_EVERY == 0:
        yield from ("down DOWN", "wait 6", "up DOWN")
    yield "wait 2"
    yield "tap UP"
    # Two frames to spare, because a board's frames do not line up with a script's.
    yield "wait 19" if game.last_lock.lines else "wait 5"


def busy_game(pieces: int, seed: int = SEED) -> tuple[list[Step], Any]:
    """The steps for a Marathon of this many pieces, and the game as they leave it."""
    rules = board_module("core.falling.rules").Rules(goal_lines=150)
    game = board_module("core.falling.game").Game(rules, seed)
    steps: list[Step] = []
    held = 0
    while game.pieces < pieces and not game.over:
        for line in _moves(game):
            for step in parse_step(line):
                steps.append(step)
                if step.verb == "wait":
                    for _ in range(int(step.what)):
                        game.step(held)
                else:
                    held ^= 1 << BUTTONS.index(step.what)
    return steps, game
