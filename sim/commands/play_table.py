"""The turn-based games' side of the `play` command."""

from typing import Any

from ..board.importer import board_module
from ..errors import BadInput, printable

_PAPER_PIECES = "IOTLSZJ"
_MOST_QUEUED = 60


def is_table_game(name: str) -> bool:
    return name in board_module("core.table.games").NAMES


def table_launch(game: str, queue: str | None, is_scripted: bool) -> dict[str, object]:
    launch: dict[str, object] = {"game": game} | ({"scripted": 1} if is_scripted else {})
    if queue is not None:
        letters = queue.upper().replace(",", "").replace(" ", "")
        if not 0 < len(letters) <= _MOST_QUEUED or set(letters) - set(_PAPER_PIECES):
            raise BadInput(
                f"--queue takes 1 to {_MOST_QUEUED} of {_PAPER_PIECES}, not '{printable(queue)}'"
            )
        launch["queue"] = letters
    return launch


def table_figures(game: Any) -> dict[str, Any]:
    return {
        "game": game.recipe["game"],
        "turns": len(game.moves),
        "over": bool(game.ending),
        "scores": list(game.scores()),
        "winners": [seat + 1 for seat in game.winners()] if game.ending else [],
    }
