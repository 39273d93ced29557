"""How long a player waits for a screen, on real firmware."""

from functools import partial
from pathlib import Path

from ui.kit.listing import listing

from ..errors import BadInput
from .app_runs import FRAME_MS, follow, measure
from .busy_game import SEED
from .emulator import Emulator
from .figures import Figure
from .guide import Route, Walk

_START = "Start of code.py to the menu"
_TARGETS = {  # in milliseconds
    _START: 600,
    "Choosing it to its first move": 800,
    "Start to the pause": 100,
    "Continue to its first move": 800,
    "Leaving to the home menu": 600,
}
_PUZZLES = {
    "10x6": "Rectangles, > 10x6",
    "10x9": "One-sided, > 10x9",
    "3x4x5": "Solids, > Boxes, > 3x4x5",
    "four-holes": "Holed squares, > Four holes",
}


def _visit(title: str, path: str, start: str, move: str) -> str:
    return (
        f"= Opening its list, > {title}, > {path}, = Choosing it to its first move, {start},"
        f"{move}, = Start to the pause, START, = Leaving to its list, > Quit, until Home: B,"
        "= Continue to its first move, > Continue, START, = Leaving to the home menu, > Quit"
    )


def _routes() -> dict[str, str]:
    found = {}
    for game, title, *_ in listing("falling"):
        found[game] = _visit("Falling blocks", title, "A", "LEFT" if game == "combo" else "UP")
    for name, path in _PUZZLES.items():
        found[name] = _visit("Puzzle box", path, "A", "START, > Hint, think")
    for game, title, *_ in listing("table"):
        found[game] = _visit("Table games", title, "A", "START, think, hint, hint")  # it skips
    return found


def _waits(name: str, walk: Walk, is_first: bool, emulator: Emulator) -> list[Figure]:
    took = [ms for _, ms, _ in follow(emulator, walk)["screen"]]
    # A press may come just after the buttons were read, and then waits a frame.
    figures = [
        Figure(f"{name}: {what}", took[place] + FRAME_MS, "ms", _TARGETS.get(what))
        for what, place in walk.waits.items()
    ]
    return [Figure(_START, took[0], "ms", _TARGETS[_START])] * is_first + figures


def waits(drive: Path, command: str, game: str | None) -> list[Figure]:
    routes = _routes()
    if game is not None and game not in routes:
        raise BadInput(f"bench waits has no '{game}'; use {', '.join(routes)}")
    parts = [
        partial(_waits, name, Walk(Route({"seed": SEED}, routes[name])), number == 0)
        for number, name in enumerate([game] if game else routes)
    ]
    return measure(parts, Emulator(command, drive))
