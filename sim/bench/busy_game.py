"""Writes the script of a fast player who stacks high for four-line clears."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from core.falling.game import new_game
from ui.kit.catalogue import find_entry
from ui.kit.settings import defaults

from ..board.models import BUTTONS
from ..files.games import rules_of
from ..files.script_file import Step, parse_steps

SEED = 7  # six four-line clears in 100 pieces, the last under a stack of 18 rows
_TURNS = ("", "A", "AA", "B")
_CASH_IN_HEIGHT = 7
_DANGER_HEIGHT = 13
_HOLD_EVERY = 7  # pieces
_SOFT_DROP_EVERY = 4


class Variant(NamedTuple):
    words: dict[str, object]  # of its recipe, where they are not the defaults
    menu: tuple[str, str]  # its game, and the presses that choose the same on its set-up menu


VARIANTS = {
    **{g: Variant({}, (g, "")) for g in ("marathon", "sprint", "ultra", "dig", "zen", "plain")},
    "classic": Variant({"level": 9}, ("classic", "")),
    "pentix": Variant({}, ("pentix", "")),
    "pentix of 29": Variant({"set": 1}, ("pentix", "DOWN DOWN RIGHT UP UP")),
    "versus, hard": Variant({"rival": 2}, ("versus", "DOWN RIGHT UP")),
    "sprint, coached": Variant({"coach": 1}, ("sprint", "DOWN DOWN RIGHT UP UP")),
}


def launch_for(name: str) -> dict[str, object]:
    return {"game": VARIANTS[name].menu[0], "scripted": 1, "seed": SEED, **VARIANTS[name].words}


LAUNCH = launch_for("marathon")


def _cost(game: Any, form: Any, x: int) -> float:
    well = game.well
    y = well.landing(form, x, 0)
    full = (1 << well.width) - 1
    rows = [row & full for row in well.rows[: well.floor]]
    for cell in form.cells:
        rows[y + (cell >> 4)] |= 1 << x + (cell & 15)
    lines = rows.count(full)
    rows = [row for row in rows if row != full]
    columns = range(well.width)
    filled = [[n for n, row in enumerate(rows) if row >> column & 1] for column in columns]
    heights = [len(rows) - column[0] if column else 0 for column in filled]
    holes = sum(heights) - sum(map(len, filled))
    bumps = sum(abs(a - b) ** 1.5 for a, b in pairwise(heights[:-1]))
    cost: float = 40 * holes + bumps + 3 * (well.floor - y)
    height = well.floor - well.top
    if height >= _CASH_IN_HEIGHT and lines == 4:
        return cost - 100
    if height >= _DANGER_HEIGHT or well.width > 10 or hasattr(game.referee, "rival"):
        return cost - 15 * lines
    return cost + (60 if x + form.width == well.width else 0)  # keep the last column for the bar


def _moves(game: Any) -> Iterator[str]:
    pieces = game.pieces
    if game.pieces % _HOLD_EVERY == _HOLD_EVERY - 1:
        yield "tap SELECT"
    places = [
        (_cost(game, form, x), turn, x)
        for turn, form in enumerate(game.rules.pieces[game.kind].forms)
        for x in range(game.well.width - form.width + 1)
    ]
    _, turn, x = min(places)
    yield from (f"tap {button}" for button in _TURNS[turn])
    yield from ["tap LEFT" if x < game.x else "tap RIGHT"] * abs(x - game.x)
    if game.pieces % _SOFT_DROP_EVERY == 0:
        yield from ("down DOWN", "wait 6", "up DOWN")
    yield "wait 2"
    yield "tap UP" if game.rules.has_drop else "down DOWN"
    while game.pieces == pieces and not game.over:
        yield "wait 1"
    if not game.rules.has_drop:
        yield "up DOWN"
    yield "wait 19" if game.last_lock.lines else "wait 5"
    while game.kind < 0 and not game.over:
        yield "wait 1"


def _lines(game: Any, pieces: int) -> Iterator[str]:
    while game.pieces < pieces and not game.over:
        yield from _moves(game)
    if not game.rules.can_lose:
        yield from ("down SELECT", "wait 200", "up SELECT", "wait 20")  # undo


def busy_game(pieces: int, name: str = "marathon") -> tuple[list[Step], Any]:
    """The steps for this many pieces of one of the VARIANTS, and the game as they leave it."""
    launch = launch_for(name)
    words = {word: str(value) for word, value in launch.items()}
    recipe = find_entry(words["game"]).recipe(defaults(), words) | words
    game = new_game(rules_of(recipe), recipe)
    steps: list[Step] = []
    held = 0
    for line in _lines(game, pieces):
        for step in parse_steps(line):
            steps.append(step)
            if step.verb == "wait":
                for _ in range(int(step.what)):
                    game.step(held)
            else:
                held ^= 1 << BUTTONS.index(step.what)
    return steps, game
