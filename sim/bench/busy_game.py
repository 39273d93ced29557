"""Writes the script of a fast player who stacks high for four-line clears."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from core.falling.game import new_game
from core.handling import DROP_LOCKOUT, FIRST_SIZE, SHIFT_PERIOD
from ui.kit.catalogue import find_entry
from ui.kit.listing import listing
from ui.kit.settings import defaults

from ..board.models import BUTTONS
from ..commands.play_options import option_words, options_of
from ..files.games import rules_of
from ..files.script_file import Step, parse_steps

SEED = 7  # six four-line clears in 100 pieces, the last under a stack of 18 rows
_TURNS = ("", "A", "AA", "B")
_CASH_IN_HEIGHT = 7
_DANGER_HEIGHT = 13
_COMBO_WIDTH = 4
_HOLD_EVERY = 7  # pieces
_SOFT_DROP_EVERY = 4


# A tap lasts two frames, so a shorter shift delay would make each a slide.
_FASTEST = "shift-delay=3 shift-rate=0 soft-drop=0 drop-lockout=0 live-figures=always"

# Each starts with its game, and has the words of its recipe that are not the defaults.
VARIANTS: dict[str, dict[str, object]] = {
    **{game: {} for game, *_ in listing("falling")},
    "sprint": {"racing": 1},
    "dig": {"racing": 1},
    "classic": {"level": 9},
    "drills": {"drill": 11},
    "custom": {"set": 1, "width": 14, "garbage": 104},
    "pentix of 29": {"set": 1},
    "versus expert": {"rival": 4},
    "sprint coached": {"coach": 1, "racing": 1},
}


def launch_for(name: str, is_fast: bool = False) -> dict[str, object]:
    """If it `is_fast`, it has the fastest handling, no clear delay, and live figures."""
    entry = find_entry(name.split()[0])
    options = _FASTEST.split() + ["clear-delay=0"] * ("clear-delay" in options_of(entry))
    fast = option_words(options * is_fast, entry, True)
    return {"game": entry.id, "prompts": 0, "seed": SEED, **VARIANTS[name], **fast}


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
    if well.width == _COMBO_WIDTH:
        return holes + bumps - 1000 * (lines > 0)
    if height >= _CASH_IN_HEIGHT and lines == 4:
        return cost - 100
    if height >= _DANGER_HEIGHT or well.width > 10 or game.referee:
        return cost - 15 * lines
    return cost + (60 if x + form.width == well.width else 0)  # keep the last column for the bar


def _places(game: Any, kind: int) -> list[tuple[float, int, int]]:
    return [
        (_cost(game, form, x), turn, x)
        for turn, form in enumerate(game.rules.pieces[kind].forms)
        for x in range(game.well.width - form.width + 1)
    ]


def _shift(game: Any, x: int) -> Iterator[str]:
    way = "LEFT" if x < game.x else "RIGHT"
    if not game.handling[SHIFT_PERIOD] and game.rules.is_modern and abs(x - game.x) > 2:
        yield from (f"down {way}", "wait 4", f"up {way}", "wait 1")
    yield from ["tap LEFT" if x < game.x else "tap RIGHT"] * abs(x - game.x)


def _moves(game: Any) -> Iterator[str]:
    pieces = game.pieces
    is_combo = game.well.width == _COMBO_WIDTH
    if min(_places(game, game.kind))[0] > 0 if is_combo else (pieces + 1) % _HOLD_EVERY == 0:
        yield "tap SELECT"
    cost, turn, x = min(_places(game, game.kind))
    if is_combo and cost > 0:  # this piece would end it
        return
    if hasattr(game.referee, "turn") and pieces % 3:  # the finesse trainer's target
        turn, x = game.referee.turn, game.referee.x
    yield from (f"tap {button}" for button in _TURNS[turn])
    yield from _shift(game, x)
    if game.pieces % _SOFT_DROP_EVERY == 0:
        yield from ("down DOWN", "wait 6", "up DOWN")
    yield "wait 2"
    yield "tap UP" if game.rules.has_drop else "down DOWN"
    while game.pieces == pieces and not game.over:
        yield "wait 1"
    if not game.rules.has_drop:
        yield "up DOWN"
    if game.handling[DROP_LOCKOUT]:
        yield "wait 19" if game.last_lock.lines else "wait 5"
    while game.kind < 0 and not game.over:
        yield "wait 1"


def _lines(game: Any, pieces: int) -> Iterator[str]:
    for _ in range(pieces):
        yield from () if game.over else _moves(game)
    if not game.rules.can_lose:
        yield from ("down SELECT", "wait 200", "up SELECT", "wait 20")  # undo


def busy_game(pieces: int, name: str = "marathon", is_fast: bool = False) -> tuple[list[Step], Any]:
    """The steps for this many pieces of one of the VARIANTS, and the game as they leave it."""
    launch = launch_for(name, is_fast)
    words = {word: str(value) for word, value in launch.items()}
    recipe = find_entry(words["game"]).recipe(defaults(), words) | words
    game = new_game(rules_of(recipe), recipe)
    lent = bytes.fromhex(words.get("options", ""))
    for place, value in zip(lent[::2], lent[1::2], strict=True):
        if place < FIRST_SIZE:
            game.handling[place] = value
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
